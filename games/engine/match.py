"""A match as a value: every method that changes it returns the next one."""

from dataclasses import dataclass, replace

from games.engine import auction, talon, tricks
from games.engine.actions import Action, Bid, Bomb, Contract, Give, Marry, Pass, Play, Redeal, TakeTalon
from games.engine.deal import Deal, Ending, Layout, Phase
from games.engine.errors import Breach, IllegalError
from games.engine.events import DealScored, Event, Redealt, TrickTaken
from games.engine.places import places, winners
from games.engine.rules import Rules
from games.engine.settlement import DealResult, Standing, settle

_TASKS = {
    Phase.AUCTION: "bid or pass",
    Phase.TALON: "take a talon",
    Phase.GIVE: "give two cards",
    Phase.CONTRACT: "name the contract",
    Phase.PLAY: "play a card",
}


@dataclass(frozen=True, slots=True)
class Match:
    """Holds the current deal and the totals, never the history, so that it does not grow."""

    rules: Rules
    standings: tuple[Standing, ...]
    dealer: int  # of the deal in play, else of the next
    deal: Deal | None = None  # a finished deal stays until the next is dealt
    deals_dealt: int = 0  # redeals included
    last_result: DealResult | None = None
    forfeits: tuple[int, ...] = ()
    over: bool = False

    @classmethod
    def begin(cls, rules: Rules) -> "Match":
        return cls(rules, (Standing(),) * rules.players, dealer=rules.players - 1)

    @property
    def phase(self) -> Phase:
        if self.over:
            return Phase.OVER
        return self.deal.phase if self.deal else Phase.DEAL

    @property
    def in_play(self) -> Deal | None:
        """The deal, while someone has to act in it."""
        return None if self.phase in (Phase.DEAL, Phase.OVER) else self.deal

    @property
    def to_act(self) -> int | None:
        return deal.to_act if (deal := self.in_play) else None

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(standing.score for standing in self.standings)

    @property
    def deals_scored(self) -> int:
        return self.last_result.number if self.last_result else 0

    @property
    def places(self) -> tuple[int, ...] | None:
        if not self.over:
            return None
        return places(self.scores, winners(self.last_result) if self.last_result else (), self.forfeits)

    def lead(self, seat: int) -> float:
        """Over the mean of the others' scores."""
        return self.scores[seat] - (sum(self.scores) - self.scores[seat]) / (self.rules.players - 1)

    def legal(self) -> list[Action]:
        """Every action that the seat to act may take."""
        if not (deal := self.in_play):
            return []
        match deal.phase:
            case Phase.AUCTION:
                actions = auction.legal(self.rules, deal)
            case Phase.TALON:
                actions = talon.legal_talons(deal)
            case Phase.GIVE:
                actions = [*talon.legal_gifts(self.rules, deal.hand)]
            case Phase.CONTRACT:
                actions = talon.legal_contracts(self.rules, deal)
            case _:
                actions = tricks.legal(self.rules, deal)
        if talon.bomb_moment(deal) and talon.has_bomb(self.rules, self.standings[deal.to_act].bombs):
            actions.append(Bomb())
        return actions

    def check_awaits_cards(self) -> None:
        if self.phase is not Phase.DEAL:
            raise IllegalError(Breach.MATCH_OVER if self.over else Breach.DEAL_UNFINISHED)

    def deal_cards(self, layout: Layout) -> "Match":
        self.check_awaits_cards()
        return replace(self, deal=Deal.begin(self.dealer, layout), deals_dealt=self.deals_dealt + 1)

    def apply(self, action: Action) -> tuple["Match", list[Event]]:
        """The seat to act takes this action, or `IllegalError` says why it may not."""
        if not (before := self.in_play):
            raise IllegalError(Breach.MATCH_OVER if self.over else Breach.DEAL_OVER)
        deal = self._step(before, action)
        events: list[Event] = [TrickTaken(trick) for trick in deal.tricks[len(before.tricks) :]]
        if deal.ending is None:
            return replace(self, deal=deal), events
        if deal.ending is Ending.REDEALT:
            return replace(self, deal=deal), [Redealt(before.to_act)]
        result = settle(self.rules, deal, self.standings, self.deals_scored + 1)
        scored = replace(
            self,
            deal=deal,
            dealer=(self.dealer + 1) % self.rules.players,
            standings=tuple(entry.standing for entry in result.entries),
            last_result=result,
            over=bool(winners(result)) or result.number == self.rules.deal_limit,
        )
        return scored, [*events, DealScored(result)]

    def forfeit(self, seat: int) -> "Match":
        """The seat will be placed last. Its cards still have to be played, unless the match is stopped."""
        return self if seat in self.forfeits else replace(self, forfeits=(*self.forfeits, seat))

    def stop(self) -> "Match":
        return replace(self, over=True)

    def _step(self, deal: Deal, action: Action) -> Deal:
        rules = self.rules
        match deal.phase, action:
            case Phase.AUCTION, Bid(amount):
                return auction.bid(rules, deal, amount)
            case Phase.AUCTION, Pass():
                return auction.pass_(rules, deal)
            case Phase.AUCTION, Redeal():
                return auction.redeal(rules, deal)
            case Phase.TALON, TakeTalon(number):
                return talon.take(rules, deal, number)
            case Phase.GIVE, Give(first, second):
                return talon.give(rules, deal, (first, second))
            case Phase.CONTRACT, Contract(amount):
                return talon.name_contract(rules, deal, amount)
            case Phase.PLAY, Play(card):
                return tricks.play(rules, deal, card)
            case Phase.PLAY, Marry(card):
                return tricks.marry(rules, deal, card)
            case _, Bomb() if talon.bomb_moment(deal):
                return talon.bomb(rules, deal, self.standings[deal.to_act].bombs)
        raise deal.breach(Breach.WRONG_PHASE, task=_TASKS[deal.phase], action=action)
