"""An analysis, arranged for its page."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.bots.explaining.facts import Kind, beyond_noise
from games.review.analysis.findings import DealFindings, Decision, Totals, by_kind
from games.review.deals import PlayedDeal
from games.review.wording.reasons import KIND_NAMES

COSTLIEST = 3


@dataclass(frozen=True, slots=True)
class DealReport:
    deal: PlayedDeal
    findings: DealFindings
    change: int  # of the own score

    @property
    def mistakes(self) -> int:
        return sum(decision.mistake for decision in self.findings.decisions)


@dataclass(frozen=True, slots=True)
class Group:
    name: str
    totals: Totals
    mistakes: list[tuple[PlayedDeal, Decision]]  # the costliest first


@dataclass(frozen=True, slots=True)
class Report:
    deals: list[DealReport]
    decisions: int
    agreed: int
    mistakes: int
    cost: int
    costliest: list[tuple[PlayedDeal, Decision]]
    best_found: list[tuple[PlayedDeal, Decision]]  # where any other choice would have cost the most
    kinds: list[Group]  # none in an analysis without explanations
    lead: int  # gained on the others' mean score
    luck: int

    @property
    def play(self) -> int:
        return self.lead - self.luck

    @property
    def weightiest(self) -> list[tuple[PlayedDeal, Decision]]:
        return [*self.costliest, *self.best_found][:COSTLIEST]


def report(deals: Sequence[PlayedDeal], findings: Sequence[DealFindings], seat: int) -> Report:
    decisions = [decision for found in findings for decision in found.decisions]
    mistakes = sorted((one for one in decisions if one.mistake), key=lambda one: -one.cost)
    found_well = sorted(filter(_at_stake, decisions), key=_at_stake, reverse=True)
    totals = by_kind(findings)

    def group(kind: Kind, totals: Totals) -> Group:
        own = [one for one in mistakes if one.explanation and one.explanation.kind is kind]
        return Group(str(KIND_NAMES[kind]), totals, [(deals[one.deal - 1], one) for one in own])

    return Report(
        deals=[
            DealReport(deal, found, deal.end.scores[seat] - deal.dealt.scores[seat])
            for deal, found in zip(deals, findings, strict=True)
        ],
        decisions=len(decisions),
        agreed=sum(decision.agreed for decision in decisions),
        mistakes=len(mistakes),
        cost=sum(mistake.cost for mistake in mistakes),
        costliest=[(deals[mistake.deal - 1], mistake) for mistake in mistakes[:COSTLIEST]],
        best_found=[(deals[one.deal - 1], one) for one in found_well[:COSTLIEST]],
        kinds=[group(*entry) for entry in totals.kinds.items()] if totals else [],
        lead=round(deals[-1].end.lead(seat) - deals[0].dealt.lead(seat)),
        luck=sum(found.luck for found in findings),
    )


def _at_stake(decision: Decision) -> int:
    """What the next best choice would have cost a player who found the only good one."""
    if not decision.agreed or not decision.explanation or len(decision.explanation.options) < 2:
        return 0
    runner_up = decision.explanation.options[1]
    return runner_up.behind if beyond_noise(runner_up.behind, runner_up.noise) else 0
