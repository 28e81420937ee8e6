"""In a guided deal every action is laid down: they are those of the table's set deal."""

from django.utils.translation import gettext as _

from games.engine.actions import Action
from games.engine.deal import Deal
from games.engine.match import Match
from games.refusals import RefusedError
from games.table.models import Table, read_set_deal


def script(table: Table) -> tuple[Action, ...]:
    """Empty at any other table."""
    return read_set_deal(table.set_deal).deals[0].actions if table.set_deal else ()


def next_action(table: Table, match: Match) -> Action | None:
    actions = script(table)
    return actions[actions_taken(match.in_play)] if actions and match.in_play else None


def check_follows(table: Table, match: Match, action: Action | None) -> None:
    """None is a claim or an order, which would skip the lesson."""
    if script(table) and (action is None or action != next_action(table, match)):
        if action:
            match.apply(action)  # if it breaks a rule, that is the better lesson
        raise RefusedError("guided", _("You could do that in a match. For now, follow the lesson."))


def actions_taken(deal: Deal) -> int:
    """With three players."""
    plays = sum(len(trick.plays) for trick in deal.tricks) + len(deal.trick)
    return len(deal.calls) + (deal.contract is not None) + bool(deal.gifts) + plays
