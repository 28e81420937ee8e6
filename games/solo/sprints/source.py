"""A sprint's table has the secret of its set of deals, and keeps it while others have yet to play them."""

from functools import cached_property

from accounts.models import User
from games.bots import sprint as bots
from games.engine.match import Match
from games.engine.options import read_rules
from games.solo.models import Kind, Sprint
from games.table.deal_source import DealSource


class SprintDeals(DealSource):
    duplicate = True

    @property
    def title(self) -> str:
        return str(Kind(self.table.deal_source).label)

    @cached_property
    def sprint(self) -> Sprint:
        return Sprint.objects.select_related("deals", "day", "challenge").get(table=self.table)

    def beginning(self) -> Match:
        return bots.beginning(read_rules(self.table.rules))

    def may_look(self, viewer: User | None) -> bool:
        sprint = self.sprint
        if sprint.contest is None or (viewer is not None and viewer.pk == sprint.player_id):
            return True
        # An attempt in progress has no spectators, for one who has finished could tell the player what to do.
        return sprint.finished and sprint.contest.shows_cards_to(viewer)

    def is_sealed(self) -> bool:
        return self.sprint.contest is not None and self.sprint.contest.is_sealed()
