"""A ladder sprint, the day's change and a tournament, for the long fault run to interrupt."""

import asyncio

import psycopg

from tests.servers import wait_for
from tests.stack.crowd import Crowd

PATIENCE = 600  # the bots have par and their own entries to work out
MOVES_A_FAULT = 3  # at each table, so that it outlasts all the faults


class Programme:
    def __init__(self, site):
        self.site, self.laid = site, site.backstage("lay_programme")
        self.crowds, self._playing = [], []
        for table in (self.laid["ladder"], *self._round()):
            self._sit_at(table, allowed=0)

    def go_on(self):
        """As a fault begins."""
        for crowd, playing in zip(self.crowds, self._playing, strict=True):
            assert not playing.done(), "A table of the programme ended before the last fault"
            crowd.allowed = len(crowd.acknowledged) + MOVES_A_FAULT

    def reach_an_experts_turn(self):
        """A declarer can use up a fault's moves before any expert has a choice to make."""
        with psycopg.connect(self.site.postgres.url) as database:
            (own_turn,) = database.execute(
                "SELECT player_id IS NOT NULL FROM games_table JOIN games_seat"
                " ON table_id = games_table.id AND number = to_act WHERE games_table.id = %s",
                [self.laid["ladder"]["id"]],
            ).fetchone() or (False,)
        if own_turn:
            climber = self.crowds[0]
            climber.allowed = len(climber.acknowledged) + 1

    def end_the_day(self):
        """In a second the day is over, its grace too, and its one player has not finished."""
        table = self.laid["daily"]
        with psycopg.connect(self.site.postgres.url) as database:
            (day,) = database.execute(
                "UPDATE games_sprint SET due_at = now() + interval '1 s'"
                " WHERE table_id = %s RETURNING day_id",
                [table],
            ).fetchone()
            database.execute(
                "UPDATE games_day SET closes_at = now() - interval '899 s',"
                " date = (SELECT min(date) - 1 FROM games_day) WHERE id = %s",
                [day],
            )

    async def finish(self):
        for crowd in self.crowds:
            crowd.allowed = None
        await asyncio.wait_for(asyncio.gather(*self._playing), PATIENCE)
        await self._until("SELECT count(*) = 2 FROM games_round WHERE tournament_id = %(tournament)s")
        for table in await asyncio.to_thread(self._round):
            self._sit_at(table, allowed=None)
        await asyncio.wait_for(asyncio.gather(*self._playing), PATIENCE)
        await self._until("SELECT status = 'finished' FROM games_tournament WHERE id = %(tournament)s")
        await self._until(
            "SELECT bool_and(settled AND (day_id IS NULL OR percentile >= 0) IS TRUE) FROM games_sprint"
        )
        await self._until("SELECT count(due_at) = 0 FROM games_dealset")

    def _round(self):
        return self.site.backstage("tables_of_round", tournament=self.laid["tournament"])

    def _sit_at(self, table, allowed):
        crowd = Crowd(self.site.ports.values())
        crowd.allowed = allowed
        self.crowds.append(crowd)
        self._playing.append(asyncio.create_task(crowd.play([table])))

    async def _until(self, question):
        def ask():
            return database.execute(question, {"tournament": self.laid["tournament"]}).fetchone()[0]

        with psycopg.connect(self.site.postgres.url, autocommit=True) as database:
            await asyncio.to_thread(wait_for, ask, question, PATIENCE)
