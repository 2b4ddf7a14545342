"""The stakes and stacks of a hand. The header has only the two bets; the rest is in the play."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from trainer.histories.pokerstars.header import Header
from trainer.histories.pokerstars.transcript import Act, Seated, Transcript
from trainer.histories.pokerstars.values import read_amount
from trainer.stud.errors import MalformedHand
from trainer.stud.rules import CARDROOM
from trainer.stud.stakes import Chips, Setup, Stakes, check_stacks
from trainer.text import msg

# Hands at one table share their stakes, which the engine then finds in its caches at once.
_stakes = lru_cache(maxsize=64)(Stakes.fixed)


def setup_of(
    header: Header, players: Sequence[Seated], transcript: Transcript
) -> tuple[Setup, bool]:
    """Also whether the file tells the size of the bring-in."""
    cents = header.is_money or _has_decimals(header, players, transcript)
    stacks = tuple([read_amount(player.stack, cents) for player in players])
    check_stacks(stacks)
    antes = [read_amount(player.ante, cents) for player in players]
    ante = max(antes)
    if antes != [min(ante, stack) for stack in stacks]:
        raise MalformedHand("bad-stakes", msg("In stud everyone antes the same amount."))
    small, big = read_amount(header.small_bet, cents), read_amount(header.big_bet, cents)
    bring_in, is_known = _bring_in((bet.act for bet in transcript.streets[0].bets), small, cents)
    stakes = _stakes(ante, bring_in, small, big, cents=cents)
    return Setup(header.game, CARDROOM, stakes, stacks), is_known


def _has_decimals(header: Header, players: Sequence[Seated], transcript: Transcript) -> bool:
    amounts = [header.small_bet, *(each.stack + each.ante for each in players)]
    return "." in "".join([*amounts, *(transcript.total_and_rake or ())])


def _bring_in(bets: Iterable[Act], small_bet: Chips, cents: bool) -> tuple[Chips, bool]:
    """After one that is all-in, and so perhaps short, the size shows in what others face."""
    most_posted = 0
    for bet in bets:
        amount = read_amount(bet.amount, cents)
        if bet.verb in ("bets", "raises") or amount >= small_bet:
            faced = amount - read_amount(bet.step, cents) if bet.step else 0
            if most_posted:
                return max(most_posted, faced), faced > most_posted
            return max(1, min(small_bet // 2, amount - 1)), False
        if amount and not bet.is_all_in:
            return amount, True
        most_posted = max(most_posted, amount)
    return most_posted or small_bet // 2, False
