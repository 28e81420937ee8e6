"""Reading what a client sends on a table's socket."""

from functools import lru_cache
from typing import Annotated

import msgspec
from django.utils.translation import gettext as _

from accounts.models import User
from games.engine.actions import parse_action
from games.engine.errors import MalformedError
from games.engine.view import seat_view
from games.refusals import RefusedError
from games.table.actions import moves, own_pace, unrated_actions
from games.table.change import Change
from games.table.chat import moderation, writing
from games.table.models import seat_of
from games.table.socket import messages
from games.table.socket.state import own_automatic, own_orders
from games.table.timing.speeds import Speed

MAX_BYTES = 1024

_parse_action = lru_cache(1024)(parse_action)  # players keep sending the same few hundred


class Act(msgspec.Struct, tag="act"):
    version: int
    action: str


class Claim(msgspec.Struct, tag="claim"):
    version: int


class Order(msgspec.Struct, tag="order"):
    deal: int
    when: str
    do: str | None


class Seen(msgspec.Struct, tag="seen"):
    version: int


class TakeSeatBack(msgspec.Struct, tag="take_seat_back"):
    pass


class Pause(msgspec.Struct, tag="pause"):
    pass


class Resume(msgspec.Struct, tag="resume"):
    pass


class HandToBot(msgspec.Struct, tag="hand_to_bot"):
    seat: int


class CallOff(msgspec.Struct, tag="call_off"):
    pass


class SetSpeed(msgspec.Struct, tag="speed"):
    speed: Speed


class Skip(msgspec.Struct, tag="skip"):
    version: int


class NextDeal(msgspec.Struct, tag="next_deal"):
    deal: int


class SetAutomatic(msgspec.Struct, tag="automatic"):
    only_card: bool | None = None
    last_trick: bool | None = None


class Chat(msgspec.Struct, tag="chat"):
    text: str | None = None
    phrase: str | None = None

    def __post_init__(self) -> None:
        if (self.text is None) == (self.phrase is None):
            raise ValueError("Expected either `text` or `phrase`")


LineId = Annotated[int, msgspec.Meta(ge=0, le=2**53)]


class Mute(msgspec.Struct, tag="mute"):
    line: LineId
    muted: bool = True


class Report(msgspec.Struct, tag="report"):
    line: LineId


_OfPace = SetSpeed | Skip | NextDeal | SetAutomatic
Message = Act | Claim | Order | Seen | TakeSeatBack | Pause | Resume | HandToBot | CallOff | _OfPace
Reply = messages.Orders | messages.Automatic
ChatMessage = Chat | Mute | Report
_decoder: msgspec.json.Decoder[Message | ChatMessage] = msgspec.json.Decoder(Message | ChatMessage)


def read(data: bytes) -> Message | ChatMessage:
    if len(data) > MAX_BYTES:
        raise RefusedError("too_large", _("A message may not be over %(size)s bytes.") % {"size": MAX_BYTES})
    try:
        return _decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise _malformed(error) from None


def is_return(message: Message, change: Change, player: User | None) -> bool:
    """Whether it would have seats hold their players to this match again. A move takes a seat back too."""
    if isinstance(message, Act | Claim):
        return (seat := seat_of(player, change.seats)) is not None and bool(seat.covered_by)
    return isinstance(message, Resume | TakeSeatBack)


def carry_out(message: Message, change: Change, player: User | None) -> None:
    match message:
        case Act(version, text):
            try:
                action = _parse_action(text)
            except MalformedError as error:
                raise _malformed(error) from None
            moves.act(change, player, version, action)
        case Claim(version):
            moves.claim(change, player, version)
        case Order(deal, occasion, wanted):
            moves.order(change, player, deal, occasion, wanted)
        case Seen(version):
            moves.seen(change, player, version)
        case TakeSeatBack():
            moves.take_seat_back(change, player)
        case Pause():
            unrated_actions.pause(change, player)
        case Resume():
            unrated_actions.resume(change, player)
        case HandToBot(seat):
            unrated_actions.hand_to_bot(change, player, seat)
        case CallOff():
            unrated_actions.call_off(change, player)
        case SetSpeed(speed):
            own_pace.set_speed(change, player, speed)
        case Skip(version):
            own_pace.skip(change, player, version)
        case NextDeal(deal):
            own_pace.ask_for_next_deal(change, player, deal)
        case SetAutomatic(only_card, last_trick):
            own_pace.set_automatic(change, player, only_card, last_trick)


def carry_out_chat(message: ChatMessage, table_id: str, player: User | None) -> int:
    """Gives the id of the line that it made, or that it was about."""
    if player is None:
        raise RefusedError("read_only", _("Sign in to chat."))
    match message:
        case Chat(text, phrase):
            line = writing.say(table_id, player, text, phrase)
        case Mute(line, muted):
            moderation.mute(table_id, player, line, muted)
        case Report(line):
            moderation.report(table_id, player, line)
    return line


def private_reply(message: Message, change: Change, player: User | None) -> Reply | None:
    """An order or a choice of automatic cards makes no new version, so no state would tell of it."""
    if isinstance(message, SetAutomatic):
        return own_automatic(change.own_seat(player))
    if not isinstance(message, Order):
        return None
    seat = change.own_seat(player)
    return own_orders(change.table, seat, seat_view(change.match, seat.number))


def _malformed(error: Exception) -> RefusedError:
    return RefusedError("malformed", _("That message cannot be read: %(why)s") % {"why": error})
