"""The reader of PokerStars text: playing each hand, and checking its result."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from operator import attrgetter
from typing import NamedTuple

from trainer.histories.awards import check_awards
from trainer.histories.games import CANCELLED, skipped_label
from trainer.histories.pokerstars.header import Header, read_header
from trainer.histories.pokerstars.playing import Playing
from trainer.histories.pokerstars.setups import setup_of
from trainer.histories.pokerstars.splitting import HAND_NUMBER, HandText, split_hands
from trainer.histories.pokerstars.transcript import Transcript
from trainer.histories.pokerstars.values import read_amount
from trainer.histories.records import Failed, Played, Reader, Recorded, Result, Skipped, players_of
from trainer.histories.seat_numbers import with_seat_numbers
from trainer.stud.cards import Seat
from trainer.stud.errors import MalformedHand
from trainer.stud.hand import Hand
from trainer.stud.rules import Rules
from trainer.stud.stakes import Chips
from trainer.text import InputError, msg
from trainer.text.errors import excerpt


class PokerStarsHand(NamedTuple):
    text: HandText
    heading: str  # its number, or else its place in the file

    def result(self) -> Result:
        try:
            return _read(self.text)
        except InputError as error:
            return Failed.by(error, self.heading)

    def play(self, rules: Rules | None = None, *, allow_unfinished: bool = False) -> Played:
        """A hand that is cut off is refused in any case, since its stakes may be unknown."""
        recorded = _read(self.text)
        if isinstance(recorded, Skipped):
            message = msg(
                "This hand cannot be played here ({game}).", game=skipped_label(recorded.game)
            )
            raise MalformedHand("unknown-variant", message)
        hand, setup = recorded.hand, recorded.hand.setup
        if rules and rules != setup.rules:
            hand = Hand(replace(setup, rules=rules), hand.log)
        seats = zip(setup.stacks, recorded.players, strict=True)
        stacks = tuple(setup.stakes.amount(stack + player.net) for stack, player in seats)
        return Played(hand, tuple(player.name for player in recorded.players), stacks)


def _split(lines: Iterable[str]) -> Iterator[PokerStarsHand]:
    for place, text in enumerate(split_hands(lines), start=1):
        yield PokerStarsHand(text, text.number or str(place))


POKERSTARS = Reader(
    begins=lambda start: bool(HAND_NUMBER.match(start.lstrip())),
    appears_in=lambda start: bool(HAND_NUMBER.search(start)),
    split=_split,
)


def _read(text: HandText) -> Recorded | Skipped:
    if text.number is None:
        message = msg("The hand’s first line, with its number, is missing.")
        raise MalformedHand("bad-header", message)
    if not text.lines:
        raise _cut_off()
    header, played_at = read_header(text.header)
    if not isinstance(header, Header):
        return Skipped(text.number, header)
    if not text.is_over:
        raise _cut_off()
    transcript = Transcript()
    try:
        transcript.read(header.with_plain_amounts(text.lines))
        if transcript.is_cancelled:
            return Skipped(text.number, CANCELLED)
        return _record(text.number, header, played_at, transcript)
    except InputError:
        if transcript.first_unread is None:
            raise
        message = msg("The line “{text}” cannot be read.", text=excerpt(transcript.first_unread))
        raise MalformedHand("bad-action", message) from None


def _record(
    number: str, header: Header, played_at: datetime | None, transcript: Transcript
) -> Recorded:
    if transcript.total_and_rake is None:
        raise _cut_off()
    dealt_in = [player for player in transcript.seated.values() if player.cards]
    dealt_in.sort(key=attrgetter("number"))
    numbers = [player.number for player in dealt_in]
    try:
        setup, is_bring_in_known = setup_of(header, dealt_in, transcript)
        playing = Playing(setup, dealt_in)
        hand = playing.play(transcript)
        total, rake = [read_amount(each, setup.stakes.cents) for each in transcript.total_and_rake]
        _check_pot(playing, transcript, total)
        won, raked_pots = _awards(playing, transcript)
        check_awards(hand, won, rake, raked_pots)
    except InputError as error:
        raise with_seat_numbers(error, numbers) from None
    seen = tuple(seat for seat, player in enumerate(dealt_in, start=1) if player.sees_own_cards)
    return Recorded(
        number=number,
        identity=f"pokerstars:{int(number)}",
        hand=hand,
        players=players_of(hand, numbers, [player.name for player in dealt_in], won),
        hero=seen[0] if len(seen) == 1 else None,  # with all cards face up, it could be anyone
        rake=rake,
        played_at=played_at,
        currency=header.currency,
        is_tournament=header.is_tournament,
        is_bring_in_known=is_bring_in_known,
        seen=seen,
        automatic=tuple(playing.automatic),
    )


def _check_pot(playing: Playing, transcript: Transcript, total: Chips) -> None:
    hand, stakes = playing.hand, playing.hand.setup.stakes
    if total != hand.pot:
        message = msg(
            "The bets come to {pot}, but the file’s total is {total}.",
            pot=stakes.amount(hand.pot),
            total=stakes.amount(total),
        )
        raise MalformedHand("wrong-total", message)
    returned = sum(read_amount(amount, stakes.cents) for _, amount in transcript.returned)
    if transcript.returned and returned != playing.uncalled:
        message = msg(
            "The uncalled bet is {uncalled}, but the file returns {returned}.",
            uncalled=stakes.amount(playing.uncalled),
            returned=stakes.amount(returned),
        )
        raise MalformedHand("wrong-total", message)


def _awards(playing: Playing, transcript: Transcript) -> tuple[dict[Seat, Chips], list[Chips]]:
    """Return what each seat collects, and what each pot pays, from the main pot on."""
    won = dict.fromkeys(playing.hand.stacks, 0)
    pots: dict[int, Chips] = defaultdict(int)
    for player, text, pot in transcript.collected:
        amount = read_amount(text, playing.hand.setup.stakes.cents)
        won[playing.seat_of(player)] += amount
        pots[pot] += amount
    return won, [pots[pot] for pot in sorted(pots)]


def _cut_off() -> MalformedHand:
    return MalformedHand("cut-off", msg("The hand is cut off before its result."))
