"""A site with a history, written in SQL. All of it grows with the players, but for the viewer's own share.

Every finished match is rated. Each player keeps to two of the five pools. No moves or score sheets are
written: only a table's own pages read them.
"""

from contextlib import contextmanager

from django.core.management import call_command
from django.db import connection
from psycopg.types.json import Jsonb

from accounts.models import Block, Report, User
from accounts.notices.models import Delivery, Notice
from games.engine.match import Match
from games.engine.options import write_rules
from games.engine.plain import to_plain
from games.lobby.models import Ticket
from games.lobby.terms import POOLS
from games.review.models import Analysis
from games.table.models import Seat, Table
from ratings.leaderboards import histogram
from ratings.models import GAMES_TO_BE_RANKED, Placing, Rating, Result, Section

VIEWER = "Viewer"
OWN_FINISHED, OWN_PLAYING = 100, 5
OPEN_REPORTS = 5


def fill(players):
    call_command("migrate", verbosity=0)
    run("SET session_replication_role = replica")  # no checking of foreign keys
    run("SET work_mem = '256MB'; SET maintenance_work_mem = '512MB'; SELECT setseed(0)")
    with indexed_afterwards():
        _players(players)
        _plan(players)
        _tables()
        _ledger()
        _notices()
    _tickets()
    _moderation(players)
    run("DISCARD TEMP; RESET ALL")
    run("VACUUM ANALYZE")
    run("CHECKPOINT")


def run(sql, values=None):
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return cursor.fetchall() if cursor.description else None


def insert(model, source, **columns):
    """A row for each of the source's. Columns are SQL, and those left out get the model's defaults."""
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    defaults = {
        field.column: field.get_db_prep_save(field.get_default(), connection)
        for field in fields
        if field.column not in columns and (field.has_default() or not field.has_db_default())
    }
    names = ", ".join(f'"{name}"' for name in [*columns, *defaults])
    values = ", ".join([*columns.values(), *["%s"] * len(defaults)])
    run(f"INSERT INTO {model._meta.db_table} ({names}) SELECT {values} FROM {source}", [*defaults.values()])


@contextmanager
def indexed_afterwards():
    """Building an index is much faster than keeping it up."""
    indexes = run("""
        SELECT indexname, indexdef FROM pg_indexes
        WHERE schemaname = 'public' AND indexname NOT IN (SELECT conname FROM pg_constraint)""")
    constraints = run("""
        SELECT conrelid::regclass, conname, pg_get_constraintdef(oid) FROM pg_constraint
        WHERE contype = 'u' AND connamespace = 'public'::regnamespace""")
    for name, _ in indexes:
        run(f'DROP INDEX "{name}"')
    for table, name, _ in constraints:
        run(f'ALTER TABLE {table} DROP CONSTRAINT "{name}"')
    yield
    for table, name, definition in constraints:
        run(f'ALTER TABLE {table} ADD CONSTRAINT "{name}" {definition}')
    for _, definition in indexes:
        run(definition)


def _players(players):
    """The viewer is number 1. One in fifty is suspended or deleted, and one in a hundred on vacation."""
    name = f"CASE n WHEN 1 THEN '{VIEWER}' ELSE 'player' || n END"
    insert(
        User,
        f"generate_series(1, {players}) n",
        username=name,
        name_key=f"lower({name})",
        email="'player' || n || '@example.org'",
        is_active="mod(n, 50) <> 0",
        vacation_until="CASE WHEN mod(n, 100) = 7 THEN now() + interval '7 days' END",
    )


def _plan(players):
    """Who sits where, and when. A tenth of the finished matches are from this month, whatever the date."""
    run("""
        CREATE TEMP TABLE terms
        (k int, pool text, preset text, pace text, size int, rules jsonb, snapshot jsonb)""")
    for k, terms in enumerate(POOLS.values()):
        rules, snapshot = Jsonb(write_rules(terms.rules)), Jsonb(to_plain(Match.begin(terms.rules)))
        row = [k, str(terms.pool), terms.preset, str(terms.pace), terms.rules.players, rules, snapshot]
        run("INSERT INTO terms VALUES (%s, %s, %s, %s, %s, %s, %s)", row)
    finished = players * 10
    earlier = finished * 9 // 10
    playing = finished + players // 10
    open_ = playing + players // 50
    ready_check = open_ + players // 500
    field = players * 2 // 5  # of one pool
    run(f"""
        CREATE TEMP TABLE matches AS
        SELECT n, left(md5(n::text), 14) AS id, mod(n, 5) AS k,
            CASE WHEN n <= {finished} THEN 'finished' WHEN n <= {playing} THEN 'playing'
                WHEN n <= {open_} THEN 'open' ELSE 'ready_check' END AS status,
            CASE WHEN n <= {earlier} THEN month - interval '300 days' * (1 - n / {earlier + 1}.0)
                WHEN n <= {finished} THEN month + (now() - month) * ((n - {earlier}) / {finished - earlier}.0)
                ELSE now() - interval '10 minutes' * random() END AS at,
            n <= {finished} AND mod(n - 1, {finished * 5 // OWN_FINISHED}) < 5
                OR n - {finished} BETWEEN 1 AND {OWN_PLAYING} AS own,
            mod((n - 1) / {finished * 5 // OWN_FINISHED}, 2) = 0 AS own_win,
            floor(random() * {field})::int AS first, 1 + floor(random() * {field // 4})::int AS stride
        FROM generate_series(1, {ready_check}) n, date_trunc('month', now()) month""")
    # A change stands in for Elo's: so much for the place, and up to 15 either way for the opponents.
    # The viewer wins and loses 20 points in turn, and so is in the middle of every board.
    run(f"""
        CREATE TEMP TABLE sitting AS
        SELECT n, id, pool, status, at, number, place,
            20 * (size + 1 - 2 * place) / (size - 1)
                + CASE WHEN own THEN 0 ELSE 30 * (random() - 0.5) END AS change,
            CASE WHEN own AND number = 0 THEN 1
                WHEN status <> 'open' OR number = 0
                THEN 2 + mod(k * {players // 5} + mod(first + number * stride, {field}), {players - 1})
            END AS player
        FROM matches JOIN terms USING (k) JOIN generate_series(0, 2) number ON number < size,
            LATERAL (SELECT CASE WHEN own_win THEN number + 1 ELSE size - number END AS place) placed
        ORDER BY n""")


def _tables():
    insert(
        Table,
        "matches JOIN terms USING (k)",
        id="id",
        origin="CASE status WHEN 'open' THEN 'lobby' ELSE 'queue' END",
        pool="CASE status WHEN 'open' THEN '' ELSE pool END",
        preset="preset",
        rules="rules",
        pace="pace",
        snapshot="snapshot",
        status="status",
        to_act="CASE status WHEN 'playing' THEN mod(n, 2) END",
        turn_started_at="at",
        due_at="CASE WHEN status IN ('playing', 'ready_check') THEN at + interval '1 day' END",
        created_at="at - interval '30 minutes'",
        started_at="CASE WHEN status IN ('playing', 'finished') THEN at - interval '30 minutes' END",
        ended_at="CASE status WHEN 'finished' THEN at END",
    )
    insert(
        Seat,
        "sitting",
        table_id="id",
        number="number",
        player_id="player",
        # Half of the hosts stay at their open tables for as long as the benchmark runs.
        seen_at="CASE WHEN status = 'open' AND mod(n, 2) = 0 THEN now() + interval '1 day' ELSE at END",
        place="CASE status WHEN 'finished' THEN place END",
        deals="12",
    )


def _ledger():
    """One result in a thousand is voided."""
    insert(
        Result,
        "matches JOIN terms USING (k) WHERE status = 'finished'",
        id="n",
        match="id",
        pool="pool",
        from_queue="true",
        played_at="at",
        voided="mod(n, 1000) = 999",
    )
    after = "1500 + sum(change) OVER (PARTITION BY player, pool ORDER BY n)"
    insert(
        Placing,
        "sitting WHERE status = 'finished' ORDER BY n",
        result_id="n",
        player_id="player",
        place="place",
        before=f"{after} - change",
        after=after,
    )
    counted = "sitting WHERE status = 'finished' AND mod(n, 1000) <> 999"
    of_month = "FILTER (WHERE month = last_month)"
    insert(
        Rating,
        f"""(SELECT *, max(month) OVER (PARTITION BY player, pool) AS last_month
            FROM (SELECT *, to_char(at, 'YYYY-MM') AS month FROM {counted}) counted) dated
        GROUP BY player, pool ORDER BY max(n)""",
        player_id="player",
        pool="pool",
        value="1500 + sum(change)",
        games="count(*)",
        queue_games="count(*)",
        section=f"""CASE WHEN mod(player, 50) = 0 THEN {Section.HIDDEN}
            WHEN count(*) >= {GAMES_TO_BE_RANKED} THEN {Section.RANKED} ELSE {Section.PROVISIONAL} END""",
        month="max(month)",
        month_gain=f"sum(change) {of_month}",
        month_games=f"count(*) {of_month}",
    )
    for pool in POOLS:
        histogram.recount(pool)


def _notices():
    """Of this month's results and of turns; the turns are unread, and their mail is not yet due."""
    insert(
        Notice,
        """sitting WHERE status = 'finished' AND at >= date_trunc('month', now())
            OR status = 'playing' AND number = mod(n, 2)""",
        player_id="player",
        kind="CASE status WHEN 'playing' THEN 'turn' ELSE 'result' END",
        occasion="CASE status WHEN 'playing' THEN 'turn' ELSE 'result' END",
        topic="id",
        version="1",
        url="'/tables/' || id || '/'",
        details="jsonb_build_object('names', jsonb_build_array('player2', 'player3'))",
        created_at="at",
        read="status = 'finished'",
    )
    insert(Delivery, "accounts_notice WHERE NOT read", notice_id="id", due_at="now() + interval '1 day'")


def _tickets():
    """Joining matches at once, so the tickets that pile up are those at a ready check or on vacation."""
    held = "DISTINCT ON (player, pool) * FROM sitting WHERE status = 'ready_check'"
    insert(Ticket, f"(SELECT {held}) held", player_id="player", pool="pool", table_id="id")
    insert(
        Ticket,
        """accounts_user player WHERE vacation_until IS NOT NULL
            AND NOT EXISTS (SELECT FROM games_ticket WHERE player_id = player.id)""",
        player_id="id",
        pool="CASE mod(id, 200) WHEN 7 THEN 'short-daily' ELSE 'duel-daily' END",
    )


def _moderation(players):
    insert(Block, f"generate_series(1, {players - 1}, 10) n", by_id="n", blocked_id="n + 1")
    insert(
        Report,
        f"generate_series(2, {players // 20}) n",
        by_id="n - 1",
        player_id="n",
        reason="'cheating'",
        created_at="now()",
        handled=f"n > {OPEN_REPORTS + 1}",
    )
    insert(Analysis, f"generate_series(1, {players * 25}, 100) n", seat_id="n", due_at="NULL")
