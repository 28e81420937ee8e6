"""Celery's tasks. None holds anything that the database does not, so any may be lost or run twice."""

import logging

from celery import shared_task

from games.bots import precompile
from games.competitions.tournaments.running import rounds, stages
from games.lobby.calls import calling
from games.lobby.online import attendance
from games.lobby.ranked import matchmaker
from games.lobby.rooms import housekeeping
from games.people.friends import friendships
from games.people.personal_data import expiry
from games.review import uploads
from games.review.analysis import jobs
from games.scorepad import keeping
from games.solo import challenges
from games.solo.daily import reminders
from games.solo.puzzles import jobs as puzzles
from games.solo.sprints import finishing, par
from games.table.automatic import bot_turns
from games.table.timing import scheduler, uptime

logger = logging.getLogger(__name__)


@shared_task(name="games.advance")
def advance(table_id: str, version: int) -> None:
    scheduler.advance(table_id, version)


@shared_task(name="games.sweep")
def sweep() -> None:
    uptime.beat("sweep")
    for table_id, version in scheduler.claim():
        if (table_id, version) not in bot_turns.with_the_expert:
            advance.delay(table_id, version)
    if precompile.expert_ready():  # this is also what has a new worker compile it
        jobs.work_in_background()


@shared_task(name="games.make_matches")
def make_matches() -> None:
    matchmaker.make_matches()
    calling.make_calls()


@shared_task(name="games.tend_sprints")
def tend_sprints() -> None:
    if precompile.expert_ready():
        par.work_in_background()
    finishing.tend()


@shared_task(name="games.tend_tournaments")
def tend_tournaments() -> None:
    rounds.tend()


@shared_task(name="games.make_puzzles")
def make_puzzles() -> None:
    if precompile.expert_ready():
        puzzles.work_in_background()


@shared_task(name="games.remind_of_sprints")
def remind_of_sprints() -> None:
    challenges.end_stale_invitations()
    reminders.send_due()


@shared_task(name="games.analyse_reported")
def analyse_reported() -> None:
    jobs.queue_for_reports()


@shared_task(name="games.clean_up")
def clean_up() -> None:
    for chore in (
        housekeeping,
        calling,
        attendance,
        friendships,
        uploads,
        keeping,
        expiry,
        finishing,
        stages,
    ):
        try:
            chore.clean_up()
        except Exception:
            logger.exception("%s failed, and is tried again in an hour", chore.__name__)
