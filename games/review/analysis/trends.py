"""What each kind of mistake has cost a player, match by match."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean, stdev

from accounts.models import User
from games.bots.explaining.facts import Kind
from games.engine.plain import from_plain
from games.review.analysis.findings import ByKind
from games.review.models import Analysis
from games.review.wording.reasons import KIND_NAMES

MATCHES = 30  # the latest
FEWEST = 3  # matches in each half, for a change to be told from chance
WIDTH, HEIGHT, WIDEST_BAR = 300, 60, 30


@dataclass(frozen=True, slots=True)
class Analysed:
    table_id: str
    ended_at: datetime
    by_kind: ByKind

    def cost(self, kind: Kind) -> float:
        """For each deal."""
        return self.by_kind.kinds[kind].cost / self.by_kind.deals

    @property
    def costs(self) -> list[float]:
        return [self.cost(kind) for kind in Kind]


@dataclass(frozen=True, slots=True)
class Bar:
    match: Analysed
    cost: float
    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True, slots=True)
class Trend:
    name: str
    mistakes: int
    decisions: int
    cost: float  # for each deal, as are the next two
    earlier: float | None  # in the first half of the matches
    lately: float
    direction: int  # of the cost: 1 or -1 where the halves differ by over two standard errors
    top: int  # of the chart
    bars: list[Bar]


def analysed_matches(player: User) -> list[Analysed]:
    """The oldest first. A deal played again is left out, since its cards were known."""
    own = Analysis.objects.filter(seat__player=player, for_moderators=False, seat__table__set_deal="")
    latest = own.filter(by_kind__deals__gt=0).order_by("-seat__table__ended_at")[:MATCHES]
    rows = latest.values_list("seat__table", "seat__table__ended_at", "by_kind")
    return [Analysed(table, ended, from_plain(ByKind, plain)) for table, ended, plain in rows if ended][::-1]


def trends(matches: Sequence[Analysed]) -> list[Trend]:
    """The costliest kind first. All charts have one scale."""
    if not matches:
        return []
    top = (int(max(max(match.costs) for match in matches)) // 5 + 1) * 5
    return sorted((_trend(matches, kind, top) for kind in Kind), key=lambda trend: -trend.cost)


def _trend(matches: Sequence[Analysed], kind: Kind, top: int) -> Trend:
    earlier, lately = matches[: len(matches) // 2], matches[len(matches) // 2 :]
    step, bars = min(WIDTH // len(matches), WIDEST_BAR), []
    for number, match in enumerate(matches):
        height = max(round(HEIGHT * match.cost(kind) / top), 1)
        bars.append(Bar(match, match.cost(kind), number * step, HEIGHT - height, step - 2, height))
    return Trend(
        name=str(KIND_NAMES[kind]),
        mistakes=sum(match.by_kind.kinds[kind].mistakes for match in matches),
        decisions=sum(match.by_kind.kinds[kind].decisions for match in matches),
        cost=_cost(matches, kind),
        earlier=_cost(earlier, kind) if earlier else None,
        lately=_cost(lately, kind),
        direction=_direction(earlier, lately, kind),
        top=top,
        bars=bars,
    )


def _cost(matches: Sequence[Analysed], kind: Kind) -> float:
    return fmean([match.cost(kind) for match in matches], [match.by_kind.deals for match in matches])


def _direction(earlier: Sequence[Analysed], lately: Sequence[Analysed], kind: Kind) -> int:
    if len(earlier) < FEWEST:
        return 0
    change = _cost(lately, kind) - _cost(earlier, kind)
    variance = sum(stdev(match.cost(kind) for match in half) ** 2 / len(half) for half in (earlier, lately))
    return 0 if change**2 <= 4 * variance else 1 if change > 0 else -1
