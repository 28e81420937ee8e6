"""An explanation in words. Every sentence states something that was counted, or a rule."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import accumulate

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.bots.explaining.facts import WORTH_SAYING, Explanation, Kind, Option, Stake, beyond_noise
from games.engine.actions import Bid, Bomb, Contract, Dark, Look, Pass, Redeal, TakeTalon, parse_action
from games.engine.rules import Rules
from games.review.wording.contrasts import contrasts
from games.review.wording.phrases import Phrase, in_a_line, odds, phrase

KIND_NAMES = {
    Kind.BIDDING: pgettext_lazy("a kind of decision", "Bidding"),
    Kind.GIFTS: pgettext_lazy("a kind of decision", "Gifts"),
    Kind.CONTRACT: pgettext_lazy("a kind of decision", "Contract"),
    Kind.LEADS: pgettext_lazy("a kind of decision", "Leads"),
    Kind.DEFENCE: pgettext_lazy("a kind of decision", "Defence"),
}
_GAINS = {
    Stake.WINS: gettext_lazy("Making %(amount)s wins the match."),
    Stake.ONTO_BARREL: gettext_lazy("Making %(amount)s puts you on the barrel."),
    Stake.KNOCKS_OFF: gettext_lazy("Making %(amount)s puts you on the barrel, and knocks your opponent off."),
    Stake.LIFTED: gettext_lazy("If %(amount)s fails, the dump truck lifts your score to 0."),
    Stake.NEEDS_CONTRACT: gettext_lazy("At your score, only a contract of your own gains anything."),
    Stake.CLEARS_BOLTS: gettext_lazy("A bid of your own clears your bolts."),
    Stake.OPPONENT_NEEDS_CONTRACT: gettext_lazy(
        "An opponent needs a contract to win, so do not let it go cheaply."
    ),
    Stake.MAY_BOMB: gettext_lazy("If the talon is poor, you still have a bomb."),
}
OFTEN, EVEN = 30, 50  # percent
LINE = 120  # characters


@dataclass(frozen=True, slots=True)
class Row:
    phrase: Phrase
    value: int  # against the first row
    noise: int
    made: int | None  # the chance of the contract, whoever's it is
    theirs: bool  # that contract, where other rows have one's own
    points: int | None
    played: bool

    @property
    def unclear(self) -> bool:
        """The two pricings disagree about it, which is not the same as being level."""
        return self.value == 0 and self.noise >= WORTH_SAYING


@dataclass(frozen=True, slots=True)
class Worded:
    sentences: list[str]  # the weightiest first
    rows: list[Row]

    @property
    def briefly(self) -> str:
        """As many whole sentences as fit the line under the cards, and at least one."""
        texts = [*accumulate(self.sentences, "{} {}".format)]
        return max([texts[0], *(text for text in texts if len(text) <= LINE)], key=len)


def worded(explanation: Explanation, rules: Rules, played: str | None = None) -> Worded:
    """Why the first option is better than the one played, or else than the best that is clearly worse."""
    best, *others = explanation.options
    rows = [
        Row(
            phrase(parse_action(option.action), rules.bomb_costs),
            -option.behind,
            option.noise,
            option.made if option.contract else None,
            option.action == str(Pass()),
            option.points if option.contract else None,
            option.action == played,
        )
        for option in explanation.options
    ]
    if not others:
        return Worded([_("You have no other choice.")], [])
    if isinstance(parse_action(best.action), TakeTalon):
        return Worded([_("Nobody knows what is in either, so they are equally good.")], [])
    rivals = [option for option in others if option.action == played] or others
    # Of the calls, a pass is the one that a player wonders about.
    worse = sorted(filter(_is_worse, rivals), key=lambda one: (one.action != str(Pass()), not _is_sure(one)))
    ahead = [option for option in rivals if beyond_noise(-option.behind, option.noise)]
    subtle = [option for option in rivals if option.subtle]
    if ahead:
        sentences = [_for_the_match(ahead[0], rules), *_gains(best, ahead[0]), *_alone(best)]
    elif worse:
        sentences = [*_against(best, worse[0], rules)] or [*_alone(best), _by_value(worse[0], rules)]
    elif subtle and (sentences := [*_against(best, subtle[0], rules)]):
        text = _("That takes the expert's play from here on. With plain play, “%(action)s” does no worse.")
        sentences.append(text % {"action": _named(subtle[0], rules)})
    else:
        sentences = [*_alone(best), _as_good(rivals[0], rules)]
    return Worded(sentences, rows)


def _is_worse(option: Option) -> bool:
    return option.behind > max(option.noise, 1)


def _is_sure(option: Option) -> bool:
    return beyond_noise(option.behind, option.noise)


def _against(best: Option, other: Option, rules: Rules) -> Iterator[str]:
    if Stake.ONTO_TRUCK in other.stakes:
        yield _("Making %(amount)s would put you on the dump truck.") % {"amount": other.contract}
    match parse_action(best.action), parse_action(other.action):
        case Look(), _:
            yield from _alone(other)
        case Dark(), _:
            yield from _alone(best)
            yield _by_value(other, rules)
        case Redeal(), _:
            yield from _alone(other)
            text = _("Going on loses about %(points)s on average, and a redeal loses nothing.")
            yield text % {"points": other.behind}
        case _, Redeal():
            yield from _alone(best)
            text = _("Going on gains about %(points)s on average, and a redeal gains nothing.")
            yield text % {"points": other.behind}
        case Bomb(), _:
            yield from _truck_after_bomb(best)
            yield from _instead_of_bomb(other, best)
            yield from _alone(best)
        case _, Bomb():
            yield from _instead_of_bomb(best, other)
            yield from _gains(best, other)
            yield from _alone(other)
        case Bid(), Pass():
            # A bid that seldom makes is made for some other reason, which then comes first.
            yield from _alone(best) if best.made >= EVEN else ()
            yield from _gains(best, other)
            if best.outbid >= OFTEN:
                yield _outbid(rules, best, *odds(best.outbid), *odds(best.higher_made))
            yield from _alone(best) if best.made < EVEN else ()
            yield from _alone(other)
        case Pass(), _:
            yield from _alone(other)
            yield from _alone(best)
        case (Bid(), Bid()) | (Contract(), Contract()):
            yield from _amounts(best, other, rules)
        case _:
            yield from contrasts(best, other, rules)


def _amounts(best: Option, other: Option, rules: Rules) -> Iterator[str]:
    chance, other_chance = odds(best.made, other.made)
    blanks = {"best": best.contract, "chance": chance, "other": other.contract, "other_chance": other_chance}
    bidding, higher = isinstance(parse_action(best.action), Bid), best.contract > other.contract
    gains = [*_gains(best, other)]
    yield from gains
    if bidding and higher:
        yield from _pushing(best, other, rules)
        yield from _alone(best)
    elif best.made == other.made:
        yield _("%(best)s and %(other)s both make %(chance)s.") % blanks
    else:
        yield _("%(other)s makes %(other_chance)s, and %(best)s makes %(chance)s.") % blanks
    if bidding and not higher:
        yield _("You can still raise once you have seen the talon.")
    elif higher and not bidding and not gains and Stake.ONTO_TRUCK not in other.stakes:
        more = (best.contract - other.contract) * (2 if Stake.DOUBLED in best.stakes else 1)
        yield _("You score only what you name, so the higher contract brings %(points)s more.") % {
            "points": more
        }


def _alone(option: Option) -> Iterator[str]:
    """What comes of one action."""
    (chance,) = odds(option.made)
    blanks = {"amount": option.contract, "chance": chance, "points": option.points}
    match parse_action(option.action):
        case Dark():
            yield (
                _("With cards unseen, %(amount)s makes %(chance)s, and a dark bid counts double.") % blanks
            )
        case Bid():
            yield _("With your cards and the talon, %(amount)s makes %(chance)s.") % blanks
        case Pass():
            yield (
                _("If you defend, their %(amount)s makes %(chance)s, and you take about %(points)s.") % blanks
            )
            if Stake.DOUBLED in option.stakes:
                yield _("If the dark bid fails, it costs double.")
        case Bomb():
            blanks = {"own": f"{option.points}".replace("-", "−"), "each": option.defenders}
            yield _("Giving the deal up scores %(own)s for you, and %(each)s for each defender.") % blanks
        case _ if option.contract and option.declaring:
            yield _("Played out, %(amount)s makes %(chance)s.") % blanks
        case _ if option.contract:
            yield _("The declarer's %(amount)s makes %(chance)s.") % blanks


def _gains(best: Option, other: Option) -> Iterator[str]:
    for stake in best.stakes:
        if stake is Stake.MAY_BOMB and best.made >= 100 - OFTEN:  # it will hardly be needed
            continue
        if stake in _GAINS and stake not in other.stakes and best.contract:
            yield _GAINS[stake] % {"amount": best.contract}


def _pushing(best: Option, other: Option, rules: Rules) -> Iterator[str]:
    """A jump is made to keep the others out, or to push them too high."""
    if best.outbid >= OFTEN and best.higher_made < other.higher_made:
        outbid, made = odds(best.outbid, other.outbid), odds(best.higher_made, other.higher_made)
        yield from map(partial(_outbid, rules), (best, other), outbid, made)
    elif best.outbid < other.outbid:
        chance, other_chance = odds(best.outbid, other.outbid)
        blanks = {
            "best": best.contract,
            "chance": chance,
            "other": other.contract,
            "other_chance": other_chance,
        }
        yield _("%(best)s is outbid %(chance)s, and %(other)s is outbid %(other_chance)s.") % blanks
    else:
        yield _by_value(other, rules)


def _outbid(rules: Rules, bid: Option, chance: str, made: str) -> str:
    blanks = {"amount": bid.contract, "chance": chance, "higher": bid.contract + rules.bid_step, "made": made}
    return _("%(amount)s is outbid %(chance)s, and their %(higher)s then makes %(made)s.") % blanks


def _instead_of_bomb(playing: Option, bomb: Option) -> Iterator[str]:
    yield from _alone(playing)
    if playing.contract and bomb.defenders:
        yield _("On average the defence takes %(points)s.") % {"points": playing.defenders}


def _truck_after_bomb(bomb: Option) -> Iterator[str]:
    if Stake.LIFTED in bomb.stakes:
        yield _("The dump truck then lifts your score to 0.")
    if Stake.TRUCKS_OPPONENT in bomb.stakes:
        yield _("The points that it gives put an opponent on the dump truck.")


def _as_good(option: Option, rules: Rules) -> str:
    blanks = {"action": _named(option, rules)}
    if -option.behind >= WORTH_SAYING:
        return _("“%(action)s” is as good, and may be better.") % blanks
    return _("“%(action)s” is about as good.") % blanks


def _by_value(option: Option, rules: Rules) -> str:
    blanks = {"action": _named(option, rules), "points": option.behind}
    return (
        _("Over all the ways that the cards can lie, “%(action)s” is worth about %(points)s less.") % blanks
    )


def _for_the_match(option: Option, rules: Rules) -> str:
    blanks = {"action": _named(option, rules), "points": -option.behind}
    return (
        _("“%(action)s” brings about %(points)s more, but at this score the expert plays for the match.")
        % blanks
    )


def _named(option: Option, rules: Rules) -> str:
    return in_a_line(phrase(parse_action(option.action), rules.bomb_costs))
