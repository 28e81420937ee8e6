"""How two cards, or two pairs of gifts, turn out differently. Only what speaks for the better one is told."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from games.bots.explaining.facts import ACES, Catch, Option, Side
from games.engine.actions import Give, Marry, Play, parse_action
from games.engine.cards import Card, Suit
from games.engine.rules import ACE_MARRIAGE, DUMP_TRUCK, Rules
from games.review.wording.phrases import SIGNS, card_text, odds

NOTICEABLE, CLEAR = 2, 10  # differences of chance in percent: where much is at stake, and anywhere else
CAUSES = 2  # that are told
USUAL_MARRIAGE, TRICK, HIGH_CARD = 50, 8, 20  # rough points, which only put the causes in order

_CAUGHT = {
    Side.LEFT: gettext_lazy("%(card)s is beaten %(chance)s, most often by %(catcher)s on your left."),
    Side.RIGHT: gettext_lazy("%(card)s is beaten %(chance)s, most often by %(catcher)s on your right."),
    Side.OPPOSITE: gettext_lazy("%(card)s is beaten %(chance)s, most often by %(catcher)s."),
}


class Cause(NamedTuple):
    weight: float
    sentences: tuple[str, ...]

    @classmethod
    def of(cls, weight: float, *sentences: str) -> "Cause":
        return cls(weight, sentences)


def contrasts(best: Option, other: Option, rules: Rules) -> list[str]:
    """What becomes of the contract or else of the points, and why."""
    pair = _Pair(best, other, rules)
    causes = [cause.sentences for cause in sorted(pair.causes(), reverse=True)[:CAUSES]]
    results = [*pair.contract()]
    if not results or not causes:
        results += pair.points(for_the_contract=bool(results))
    return [*chain(*causes[:1], results, *causes[1:])]


class _Pair:
    def __init__(self, best: Option, other: Option, rules: Rules) -> None:
        self.best, self.other, self.rules = best, other, rules
        self.card, self.other_card = _card_of(best), _card_of(other)
        # How much more often each ace and ten comes home. Saving one at another's cost is no reason.
        gaps = {Card(card): chance - other.kept[card] for card, chance in best.kept.items()}
        worthwhile = sum(gaps.values()) >= CLEAR
        self.saved = {card: gap for card, gap in gaps.items() if worthwhile and gap >= CLEAR}

    def contract(self) -> Iterator[str]:
        best, other = self.best, self.other
        blanks = {"amount": best.contract, "how_often": self._how_often(best.made, other.made)}
        if best.declaring and best.made - other.made >= NOTICEABLE:
            yield _("A contract of %(amount)s makes %(how_often)s.") % blanks
        elif not best.declaring and other.made - best.made >= NOTICEABLE:
            yield _("The declarer's %(amount)s makes %(how_often)s.") % blanks

    def points(self, *, for_the_contract: bool) -> Iterator[str]:
        best, other = self.best, self.other
        # A declarer's own points count only towards the contract, unless that is still to be named.
        named = self.card is not None or self.rules.contract_before_giving
        if best.points > other.points and (for_the_contract or not (best.declaring and named)):
            yield _("On average you take %(points)s.") % {"points": self._both(best.points, other.points)}
        elif not for_the_contract and best.defenders < other.defenders:
            blanks = {"points": self._both(best.defenders, other.defenders)}
            if best.declaring:
                yield _("On average the defence takes %(points)s.") % blanks
            else:
                yield _("The other defender is your rival too, and on average takes %(points)s.") % blanks

    def causes(self) -> Iterator[Cause]:
        best, other = self.best, self.other
        yield from self._marriages()
        for card, gap in self.saved.items():
            yield Cause.of(gap * HIGH_CARD, *self._fate(card))
        if self.card and self.other_card:
            yield from self._trick(self.card, self.other_card)
        theirs = best.their_marriage, other.their_marriage
        dangers = (
            (_("An opponent announces a marriage %(how_often)s."), theirs, USUAL_MARRIAGE, CLEAR),
            (_("You get a bolt %(how_often)s."), (best.bolt, other.bolt), self.rules.bolt_penalty / 3, CLEAR),
            (
                _("You land on the dump truck %(how_often)s."),
                (best.truck, other.truck),
                DUMP_TRUCK,
                NOTICEABLE,
            ),
        )
        for text, (less, more), points, least in dangers:
            if more - less >= least:
                yield Cause.of((more - less) * points, text % {"how_often": self._how_often(less, more)})
        yield from self._their_bolts()
        redeals, welcome = best.redealt - other.redealt, best.made < 50
        if abs(redeals) >= CLEAR and (redeals > 0) == welcome:
            blanks = {"how_often": self._how_often(best.redealt, other.redealt)}
            yield Cause.of(
                abs(redeals) * best.contract, _("A fourth nine forces a redeal %(how_often)s.") % blanks
            )

    def _their_bolts(self) -> Iterator[Cause]:
        best, other, penalty = self.best, self.other, self.rules.bolt_penalty
        if (gap := best.their_third_bolt - other.their_third_bolt) >= CLEAR:
            blanks = {"how_often": self._how_often(best.their_third_bolt, other.their_third_bolt)}
            yield Cause.of(gap * penalty / 3, _("An opponent gets a third bolt %(how_often)s.") % blanks)
        elif (gap := best.their_bolt - other.their_bolt) >= CLEAR:
            blanks = {"how_often": self._how_often(best.their_bolt, other.their_bolt)}
            yield Cause.of(gap * penalty / 6, _("An opponent gets a bolt %(how_often)s.") % blanks)

    def _marriages(self) -> Iterator[Cause]:
        def value(name: str) -> int:
            return ACE_MARRIAGE if name == ACES else self.rules.marriage_values[Suit(name)]

        def expected(option: Option) -> int:
            return sum(chance * value(name) for name, chance in option.marriages.items())

        if expected(self.best) <= expected(self.other):  # one marriage may only have replaced a better one
            return
        for name, chance in self.best.marriages.items():
            if (gap := chance - self.other.marriages.get(name, 0)) < CLEAR:
                continue
            if name == ACES:
                text = _("You get to announce your four aces %(how_often)s.")
            else:
                text = _("You get to announce your %(suit)s marriage %(how_often)s.")
            blanks = {"how_often": self._how_often(chance, chance - gap), "suit": SIGNS.get(name)}
            yield Cause.of(gap * value(name), text % blanks)

    def _fate(self, card: Card) -> list[str]:
        if card != self.other_card or card == self.card or not self.other.catch:
            return [self._saved(card)]
        blanks = {"card": card_text(card), "chance": odds(self.best.kept[card])[0]}
        later = _("If you keep %(card)s, it takes a trick %(chance)s.") % blanks
        return [*self._caught(card, self.other.catch), later]

    def _saved(self, card: Card) -> str:
        chances = self.best.kept[card], self.other.kept[card]
        chance, other = odds(*chances)
        blanks = {"card": card_text(card), "chance": chance, "other": other}
        given, given_instead = card in _gifts_of(self.best), card in _gifts_of(self.other)
        if given and not given_instead:
            return (
                _("If you give %(card)s away, you win it back %(chance)s. Kept, it wins %(other)s.") % blanks
            )
        if given_instead and not given:
            return (
                _("Kept, your %(card)s wins %(chance)s. If you give it away, you win it back %(other)s.")
                % blanks
            )
        if card == self.card != self.other_card:
            return _("Your %(card)s takes a trick %(chance)s if played now, and %(other)s if kept.") % blanks
        if card == self.other_card != self.card:
            return _("Your %(card)s takes a trick %(chance)s if kept, and %(other)s if played now.") % blanks
        blanks["how_often"] = self._how_often(*chances)
        if given:
            return _("You win %(card)s back %(how_often)s.") % blanks
        return _("Your %(card)s takes a trick %(how_often)s.") % blanks

    def _trick(self, card: Card, other_card: Card) -> Iterator[Cause]:
        best, other = self.best, self.other
        if card in self.saved or other_card in self.saved:  # that has been said
            return
        if (gap := best.trick - other.trick) >= CLEAR:
            if other.catch and other_card.points >= 10:
                yield Cause.of(gap * TRICK, *self._caught(other_card, other.catch))
            else:
                blanks = {"how_often": self._how_often(best.trick, other.trick)}
                yield Cause.of(gap * TRICK, _("You take this trick %(how_often)s.") % blanks)
        if best.declaring or best.trick > 50 or other.made - best.made < NOTICEABLE:
            return
        extra, partners = card.points - other_card.points, 100 - best.trick - best.declarers_trick
        blanks = {"card": card_text(card), "other": card_text(other_card)}
        if extra > 0 and partners > 50:
            text = _("The other defender takes this trick %(chance)s, so %(card)s escapes the declarer.")
            yield Cause.of(extra * partners, text % (blanks | {"chance": odds(partners)[0]}))
        elif extra < 0 and min(best.declarers_trick, other.declarers_trick) > 50:
            text = _("The declarer takes this trick %(chance)s, and %(card)s gives less away than %(other)s.")
            blanks["chance"] = odds(best.declarers_trick)[0]
            yield Cause.of(-extra * best.declarers_trick, text % blanks)

    def _caught(self, card: Card, catch: Catch) -> list[str]:
        (beaten,) = odds(100 - self.other.trick)
        text = _CAUGHT[catch.side] % {
            "card": card_text(card),
            "catcher": card_text(catch.card),
            "chance": beaten,
        }
        if catch.there - catch.unread < CLEAR:
            return [text]
        there, unread = odds(catch.there, catch.unread)
        read = _("The bidding and play so far put %(card)s there %(chance)s, and chance alone %(other)s.")
        return [text, read % {"card": card_text(catch.card), "chance": there, "other": unread}]

    def _how_often(self, chance: int, other: int) -> str:
        return self._both(*odds(chance, other))

    def _both(self, figure: object, other_figure: object) -> str:
        blanks = {
            "this": figure,
            "best": _after(self.best),
            "that": other_figure,
            "other": _after(self.other),
        }
        return _("%(this)s after %(best)s, and %(that)s after %(other)s") % blanks


def _card_of(option: Option) -> Card | None:
    action = parse_action(option.action)
    return action.card if isinstance(action, Play | Marry) else None


def _gifts_of(option: Option) -> tuple[Card, ...]:
    action = parse_action(option.action)
    return (action.first, action.second) if isinstance(action, Give) else ()


def _after(option: Option) -> str:
    """The action, in the form that follows "after"."""
    match parse_action(option.action):
        case Give(first, second):
            return pgettext("after …", "giving %(cards)s") % {
                "cards": f"{card_text(first)} {card_text(second)}"
            }
        case Marry(card):
            return pgettext("after …", "announcing with %(card)s") % {"card": card_text(card)}
        case Play(card):
            return card_text(card)
    raise ValueError(f"{option.action} is neither a card nor a pair of gifts")
