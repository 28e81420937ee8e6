"""What the engine refuses. Each error has an English message; the site translates by code."""

from enum import StrEnum


class ThousandError(Exception):
    """Something that the rules, or the notation, do not allow."""


class MalformedError(ThousandError):
    """Text that is not a card or an action at all."""


class RulesError(ThousandError):
    """An option that does not exist, or options that cannot go together. The latter have a code."""

    def __init__(self, message: str = "", code: str = "", **details: object) -> None:
        super().__init__(message)
        self.code, self.details = code, details


class RecordError(ThousandError):
    """A record that cannot be read or replayed. The message names the place and the cause."""


class Breach(StrEnum):
    """Why a well-formed action is not allowed now."""

    MATCH_OVER = "match_over"
    DEAL_OVER = "deal_over"
    DEAL_UNFINISHED = "deal_unfinished"
    WRONG_PHASE = "wrong_phase"
    MUST_OPEN = "must_open"
    OPENING_FIXED = "opening_fixed"
    TOO_LOW = "too_low"
    OFF_STEP = "off_step"
    OVER_CEILING = "over_ceiling"
    NO_REDEAL = "no_redeal"
    NO_SUCH_TALON = "no_such_talon"
    NOT_IN_HAND = "not_in_hand"
    SAME_CARD_TWICE = "same_card_twice"
    GIFT_TOO_HIGH = "gift_too_high"
    NO_BOMB = "no_bomb"
    MUST_FOLLOW = "must_follow"
    MUST_TRUMP = "must_trump"
    MUST_BEAT = "must_beat"
    NO_MARRIAGE = "no_marriage"
    MARRIAGE_NOT_LED = "marriage_not_led"
    MARRIAGE_TOO_EARLY = "marriage_too_early"


_MESSAGES = {
    Breach.MATCH_OVER: "the match is over",
    Breach.DEAL_OVER: "the deal is over",
    Breach.DEAL_UNFINISHED: "the deal before it is not finished",
    Breach.WRONG_PHASE: "seat {seat} must {task} now, not '{action}'",
    Breach.MUST_OPEN: "seat {seat} opens the auction and may not pass",
    Breach.OPENING_FIXED: "seat {seat} must open with exactly {amount}",
    Breach.TOO_LOW: "seat {seat} must name at least {amount}",
    Breach.OFF_STEP: "seat {seat} must name a multiple of {amount}",
    Breach.OVER_CEILING: "seat {seat} may not go above {amount}",
    Breach.NO_REDEAL: "seat {seat} may not ask for a redeal: that takes four nines, on the first turn of "
    "the auction, under rules that allow it",
    Breach.NO_SUCH_TALON: "seat {seat} must take talon 1 or talon 2",
    Breach.NOT_IN_HAND: "seat {seat} does not hold {card}",
    Breach.SAME_CARD_TWICE: "seat {seat} must give two different cards",
    Breach.GIFT_TOO_HIGH: "seat {seat} may not give an ace or a ten",
    Breach.NO_BOMB: "seat {seat} has no bomb to throw",
    Breach.MUST_FOLLOW: "seat {seat} must follow {suit.word}",
    Breach.MUST_TRUMP: "seat {seat} must play a trump ({suit.word})",
    Breach.MUST_BEAT: "seat {seat} must beat {card}",
    Breach.NO_MARRIAGE: "seat {seat} has no marriage to announce with {card}",
    Breach.MARRIAGE_NOT_LED: "seat {seat} may announce a marriage only when leading",
    Breach.MARRIAGE_TOO_EARLY: "seat {seat} may not announce a marriage on the first trick",
}


class IllegalError(ThousandError):
    """An action that the rules forbid in this position. The details hold only what the actor knows."""

    def __init__(self, breach: Breach, **details: object) -> None:
        super().__init__(_MESSAGES[breach].format(**details))
        self.breach = breach
        self.details = details
