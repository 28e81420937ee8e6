from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string

from accounts.database.prepared import prepared
from accounts.models import User
from games.engine.options import read_rules, write_rules
from games.house_rules.stored import StoredRules
from games.rulebook import agreements
from games.rulebook.differences import Changed, changed_options
from games.table.models import Table

NAME_LENGTH = 40


def new_set_id() -> str:
    return get_random_string(14)  # 83 bits: only those who are sent the link can find the set


class RuleSet(StoredRules, models.Model):
    """Tables copy its options, so editing or deleting it changes no table."""

    id = models.CharField(primary_key=True, max_length=16, default=new_set_id)
    owner = models.ForeignKey(User, models.CASCADE, related_name="rule_sets")
    name = models.CharField(max_length=NAME_LENGTH)
    preset = models.CharField(max_length=16)  # what it is compared with; `options` decides
    options = models.JSONField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["created_at"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("rule_set", args=[self.id])

    @property
    def agreements(self) -> str:
        return agreements.in_a_line(self.rules)

    @property
    def changes(self) -> list[Changed]:
        return changed_options(self.preset, self.rules)


class RuleSetUse(models.Model):
    """A table was opened with this set. The name is not copied, so it goes when the set or its owner does."""

    table = models.OneToOneField(Table, models.CASCADE, primary_key=True, related_name="+")
    rule_set = models.ForeignKey(RuleSet, models.CASCADE, related_name="uses")

    def __str__(self) -> str:
        return f"{self.rule_set} at {self.table_id}"


def set_at(table: Table) -> RuleSet | None:
    """The one that the table was opened with, unless it has since been edited into other rules."""
    if not (found := _set_used_at(table.id)):
        return None
    played = write_rules(read_rules(table.rules))
    hosts_choice = {name: played[name] for name in ("players", "deal_limit")}
    return found[0] if write_rules(found[0].rules) | hosts_choice == played else None


@prepared
def _set_used_at(table_id: str) -> models.QuerySet[RuleSet]:
    return RuleSet.objects.filter(uses__table=table_id)


def find_set(set_id: str) -> RuleSet | None:
    """For an id from a form or a query, which may hold characters that the database refuses."""
    return RuleSet.objects.filter(pk=set_id).first() if set_id.isalnum() else None


def sets_of(player: User | None) -> list[RuleSet]:
    return list(player.rule_sets.all()) if player else []
