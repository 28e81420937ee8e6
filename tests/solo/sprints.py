"""Short cuts through a sprint, for tests that are not about how the experts play."""

from datetime import timedelta

from games.solo.models import DealSet, Sprint
from games.solo.sprints import finishing
from games.table.change import changing
from tests.cast import fresh, play_deals, table_of

PARS = [-70, 35, 0, 111, -23, 7]


def begin(person, path="/ladder/", rules="classic"):
    return table_of(person.post(path, {"rules": rules}))


def work_out_par():
    DealSet.objects.update(pars=PARS, due_at=None)
    finishing.tend()


def finish(table):
    """Cautious moves in every seat."""
    play_deals(table, 6)
    work_out_par()
    return Sprint.objects.get(table=table)


def finish_badly(table):
    """The player's first deal is a contract that nobody could make."""
    with changing(table.id) as change:
        change.play(change.seats[0], change.match.legal()[0])
        for seat in change.seats[1:]:
            change.play(seat, next(action for action in change.match.legal() if str(action) == "pass"))
        while change.match.phase != "play":
            legal = [action for action in change.match.legal() if str(action) != "bomb"]
            change.play(change.seats[0], legal[-1])
    return finish(table)


def resign(person, table):
    person.post(f"/tables/{table.id}/resign/")
    return finish(table)


def pass_until(time, moment, *people, **later):
    """The tables are left alone, for the experts would move."""
    time.machine.move_to(moment + timedelta(**later), tick=False)
    for person in people:
        person.cookies.clear()
        person.force_login(person.user)
    finishing.tend()


def has_left(table):
    return fresh(table).seats.get(number=0).forfeited
