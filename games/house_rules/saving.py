"""Keeping a set among its owner's."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.database.advisory_lock import advisory_lock
from accounts.names import name_key
from games.house_rules.models import RuleSet
from games.refusals import RefusedError

MOST_SETS = 20


def save(rule_set: RuleSet) -> None:
    with advisory_lock(f"rule sets of {rule_set.owner_id}"):
        names = dict(rule_set.owner.rule_sets.values_list("id", "name"))
        # Signing in can bring more sets than the cap, or two of one name. They stay editable.
        old_name = names.pop(rule_set.id, None)
        if old_name is None and len(names) >= MOST_SETS:
            message = ngettext(
                "You can keep %(most)s set of rules. Delete one to make room.",
                "You can keep %(most)s sets of rules. Delete one to make room.",
                MOST_SETS,
            )
            raise RefusedError("too_many", message % {"most": MOST_SETS})
        if rule_set.name != old_name and name_key(rule_set.name) in map(name_key, names.values()):
            raise RefusedError("name_taken", _("You already have rules with this name. Choose another."))
        rule_set.save()
