"""The ranked queues as a page offers them to one player."""

from dataclasses import dataclass

from accounts.models import User
from games.lobby.models import queue_lengths, queues_of
from games.lobby.ranked.prospects import why_waiting
from games.lobby.terms import LIVE_POOLS, POOLS, Terms
from games.rulebook.presets import usual_preset
from ratings.ledger import ratings_of
from ratings.models import Rating
from ratings.pools import LADDERS, Pool


@dataclass(frozen=True, slots=True)
class Queue:
    pool: Pool
    terms: Terms
    others: int
    rating: Rating | None
    why_waiting: str  # blank unless the player is in it

    @property
    def joined(self) -> bool:
        return bool(self.why_waiting)

    @property
    def live(self) -> bool:
        return self.pool in LIVE_POOLS

    @property
    def ladder_rules(self) -> str:
        """Those of the sprint that is offered meanwhile."""
        return self.terms.preset if self.terms.preset in LADDERS else usual_preset()


def usual_pool() -> Pool:
    """The live pool for three with the rules of the reader's language."""
    return Pool(usual_preset())


def queues_for(player: User | None) -> dict[str, Queue]:
    lengths = queue_lengths()
    joined = {pool for _, pool in queues_of([player.pk])} if player else set()
    ratings = {rating.pool: rating for rating in ratings_of([player.pk])} if player else {}
    queues = {}
    for pool, terms in POOLS.items():
        others = max(0, lengths[pool] - (pool in joined))
        why = why_waiting(player, pool, others) if player and pool in joined else ""
        queues[pool] = Queue(Pool(pool), terms, others, ratings.get(pool), why)
    return queues
