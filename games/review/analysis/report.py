"""An analysis, arranged for its page."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.review.analysis.findings import DealFindings, Decision
from games.review.deals import PlayedDeal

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
class Report:
    deals: list[DealReport]
    decisions: int
    agreed: int
    mistakes: int
    cost: int
    costliest: list[tuple[PlayedDeal, Decision]]
    lead: int  # gained on the others' mean score
    luck: int

    @property
    def play(self) -> int:
        return self.lead - self.luck


def report(deals: Sequence[PlayedDeal], findings: Sequence[DealFindings], seat: int) -> Report:
    decisions = [decision for found in findings for decision in found.decisions]
    mistakes = sorted((one for one in decisions if one.mistake), key=lambda one: -one.cost)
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
        lead=round(deals[-1].end.lead(seat) - deals[0].dealt.lead(seat)),
        luck=sum(found.luck for found in findings),
    )
