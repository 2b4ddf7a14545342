"""Recorded hands to step through. An upload is never stored: a signed token carries it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from trainer.files.decoding import naming_encoding
from trainer.histories.phh import History, decode_phh, load_hands, read_hand, read_phh, write_phh
from trainer.histories.phh.read import check_length
from trainer.resources import DATA
from trainer.services.context import Context
from trainer.stud.errors import MalformedHand
from trainer.stud.hand import Hand
from trainer.stud.rules import Rules
from trainer.stud.stakes import THIRD
from trainer.stud.turns import Need
from trainer.text import InputError, Message, msg
from trainer.text.errors import excerpt

_PURPOSE = "uploaded hand"


class Replay(NamedTuple):
    hand: Hand
    names: Sequence[str]
    notices: Sequence[Message]


class Upload(NamedTuple):
    token: str
    notices: Sequence[Message]


def worked_hand() -> Hand:
    return read_phh((DATA / "hands" / "worked-hand.phh").read_text(encoding="utf-8")).hand


def read_upload(
    ctx: Context, data: bytes, encoding: str | None, rules: Rules | None, place: int = 1
) -> Upload:
    """`place` counts from 1, among the hands of the file."""
    text, used = decode_phh(data, encoding)
    with naming_encoding(used):
        hands = list(load_hands(text).values())
        if not 1 <= place <= len(hands):
            message = msg("The hands of this file are numbered from 1 to {last}.", last=len(hands))
            raise InputError("no-such-hand", message)
        hand, names, recorded = _read(hands[place - 1], rules)
    stacks = hand.settlement and tuple(map(hand.setup.stakes.amount, hand.settlement.stacks))
    disputed = bool(stacks and recorded and recorded != stacks)
    token = ctx.sign(_PURPOSE, [write_phh(hand, [excerpt(name) for name in names]), disputed])
    notices = []
    if len(hands) > 1:
        notices.append(
            msg("This is hand {place} of {last} in the file.", place=place, last=len(hands))
        )
    if not "".join(names).isascii():  # only names can be misread unnoticed
        notice = msg(
            "Read as {encoding}. If any letters look wrong, go back and choose another encoding.",
            encoding=used,
        )
        notices.append(notice)
    return Upload(token, notices)


def from_token(ctx: Context, token: str) -> Replay:
    text, disputed = ctx.read_signed(_PURPOSE, token)
    hand, names, _ = read_phh(text, allow_unfinished=True)
    notices = []
    if hand.settlement is None:
        notices.append(msg("The file stops before the hand is over. {next}", next=hand.waiting_for))
    if disputed:
        notices.append(msg("The file records other finishing stacks than these rules give."))
    return Replay(hand, names, notices)


def _read(values: Mapping[str, object], rules: Rules | None) -> History:
    """A hand that was downloaded before its end can be stepped through as far as it goes."""
    try:
        history = read_hand(values, rules)
    except MalformedHand as error:
        if error.code != "unfinished-hand":
            raise
        history = read_hand(values, rules, allow_unfinished=True)
        if history.hand.street == THIRD and history.hand.need is Need.DEAL:
            raise
    check_length(history.hand)
    return history
