from collections import Counter
from collections.abc import Collection

from django.db import models
from django.utils import timezone

from accounts.database.prepared import prepared
from accounts.models import User
from games.table.models import Table
from ratings.pools import Pool


class Tickets(models.QuerySet["Ticket"]):
    def waiting(self) -> "Tickets":
        return self.filter(table=None)


class Ticket(models.Model):
    """A player's place in one pool's queue."""

    player = models.ForeignKey(User, models.CASCADE, related_name="tickets")
    pool = models.CharField(max_length=16, choices=Pool)
    address = models.CharField(max_length=64)  # a keyed hash
    joined_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now)
    announced = models.BooleanField(default=False, db_default=False)  # to those who asked to be called
    # Out of the queue while this table's ready check runs, and back in its old place if others miss that.
    table = models.ForeignKey(Table, models.CASCADE, null=True, related_name="+")

    objects = Tickets.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "pool"], name="one_ticket_a_pool")]

    def __str__(self) -> str:
        return f"{self.player} in {self.pool}"


def queue_lengths() -> Counter[str]:
    return Counter(dict(_lengths()))


@prepared
def _lengths() -> models.QuerySet[Ticket, tuple[str, int]]:
    return Ticket.objects.waiting().values_list("pool").annotate(models.Count("id"))


@prepared
def queues_of(player_ids: Collection[int]) -> models.QuerySet[Ticket, tuple[int, str]]:
    """Players with the pools that they wait in, in the order of joining."""
    tickets = Ticket.objects.waiting().filter(player__in=player_ids)
    return tickets.order_by("joined_at").values_list("player", "pool")
