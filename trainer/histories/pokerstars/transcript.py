"""What the lines of one hand say, before any rule of the game is applied.

A name can hold anything, so a line is read from its end, which is fixed wording, and counts only if
what is left is the name of a seated player. Every other line is noise.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from trainer.histories.pokerstars.splitting import SUMMARY
from trainer.histories.pokerstars.values import read_cards
from trainer.stud.cards import Card
from trainer.stud.errors import MalformedHand
from trainer.stud.stakes import SEVENTH, THIRD
from trainer.text import InputError, msg
from trainer.text.errors import excerpt

_SEAT = re.compile(
    r"Seat ([0-9]{1,2}): (.+) \((\S+) in chips(?:, [^()]*)?\)"
    r"( is sitting out| out of hand(?: \([^()]*\))?)?"
)
_ACTION = re.compile(
    r"(?P<verb>folds|checks|mucks hand|doesn't show hand)(?: \[(?P<cards>[^][]*)\])?"
    r"|(?P<paying>posts the ante|brings in for|calls|bets|raises) (?:(?P<step>\S+) to )?"
    r"(?P<amount>\S+)(?P<all_in> and is all-in)?"
)
_STREET = re.compile(
    r"\*\*\* (3rd STREET|4th STREET|5th STREET|6th STREET|RIVER) \*\*\*(?: \[(.*)\])?"
)
_STREETS = ("3rd STREET", "4th STREET", "5th STREET", "6th STREET", "RIVER")
_SHOWS = re.compile(r"(.+): shows \[([^][]*)\](?: \([^][]*\))?")
_COLLECTED = re.compile(r"(.+) collected (\S+) from (?:(?:main )?pot|(side) pot(?:-([1-9]))?)")
_RETURNED = re.compile(r"Uncalled bet \((\S+)\) returned to (.+)")
_TOTAL = re.compile(r"Total pot (\S+) .*?\| Rake (\S+).*")
_SEAT_SUMMARY = re.compile(r"Seat [0-9]+: (.+) (?:mucked|showed) \[([^][]*)\](?: and [^][]*)?")
_DEALT = "Dealt to "
_PRESENCE = re.compile(
    r"(?P<name>.+?):? (?:(?P<away>is sitting out|sits out)|(?P<late>has timed out.*)|has returned)"
)
_FOR_THE_ABSENT = ("folds", "checks", "brings in for")  # all that a room does in a player's place
_MEANT_AS_PLAY = re.compile(
    r"^(?:Dealt|Seat|Uncalled)\b|^\*+ ?(?!SHOW DOWN \*)\w|\]$|\bcollected\b|\bfrom (?:\w+ )?pot\b"
    r"|\bin chips\b|\breturned to\b|\b(?:posts|brings|folds?|checks?|calls?|bets?|raises?|shows?)\b"
)


@dataclass(eq=False, slots=True)
class Seated:
    number: int
    name: str
    stack: str
    ante: str = "0"
    cards: list[Card | None] = field(default_factory=list)  # in deal order, as far as ever known
    sees_own_cards: bool = False
    has_folded: bool = False
    is_away: bool = False  # sitting out
    is_late: bool = False  # has timed out, at the turn in hand


class Act(NamedTuple):
    """What follows `name: `."""

    verb: str
    amount: str  # for a raise, the street's total; otherwise what is added
    step: str | None  # of a raise, over the amount faced
    is_all_in: bool
    cards: tuple[Card, ...]  # shown on folding


class BetLine(NamedTuple):
    line: str
    player: Seated
    act: Act
    is_automatic: bool  # made by the room, for a player who was not there


class StreetText(NamedTuple):
    line: str
    community: Card | None
    bets: list[BetLine]


class Collected(NamedTuple):
    player: Seated
    amount: str
    pot: int  # 0 is the main pot


class Transcript:
    """Amounts stay as text, because the size of a chip is known only once all are in."""

    def __init__(self) -> None:
        self.seated: dict[str, Seated] = {}
        self.streets: list[StreetText] = []
        self.shows: dict[Seated, list[Card] | None] = {}  # in order; None is a muck
        self.collected: list[Collected] = []
        self.returned: list[tuple[Seated, str]] = []
        self.total_and_rake: tuple[str, str] | None = None
        self.is_cancelled = False
        self.first_unread: str | None = None  # may be noise, but is the likely cause of a failure
        self._numbers: set[int] = set()

    def read(self, lines: list[str]) -> None:
        remaining = iter(lines)
        line = ""
        try:
            for line in remaining:
                if line == SUMMARY:
                    break
                if not self.streets and (found := _SEAT.fullmatch(line)):
                    self._seat(
                        Seated(int(found[1]), found[2].strip(), found[3], is_away=bool(found[4]))
                    )
                    continue
                if line[-1] == "]" and self._deal(line):
                    continue
                if not (self._action(line) or self._other(line)):
                    self._note_unread(line)
            for line in remaining:
                if "[" in line or self.total_and_rake is None:
                    self._summary(line)
        except InputError as error:
            raise at_line(line, error) from None

    def _player(self, name: str) -> Seated | None:
        return self.seated.get(name.strip())

    def _action(self, line: str) -> bool:
        name, _, words = line.rpartition(": ")
        player = self.seated.get(name.strip())
        if player is None or (act := _read_act(words)) is None:
            return False
        if act.cards:
            _learn(player, act.cards)
        if act.verb == "posts the ante":
            player.ante = act.amount
        elif act.verb in ("mucks hand", "doesn't show hand"):
            self.shows.setdefault(player, None)
        elif self.streets:
            is_automatic = (player.is_away or player.is_late) and act.verb in _FOR_THE_ABSENT
            self.streets[-1].bets.append(BetLine(line, player, act, is_automatic))
            player.is_away, player.is_late = player.is_away and is_automatic, False
            player.has_folded = act.verb == "folds"
        return True

    def _deal(self, line: str) -> bool:
        if not (line.startswith(_DEALT) and self.streets):
            return False
        street = THIRD + len(self.streets) - 1
        name, _, new = line.removeprefix(_DEALT)[:-1].rpartition(" [")
        known = ""
        if street > THIRD:
            name, _, known = name.removesuffix("]").rpartition(" [")
        player = self.seated.get(name.strip())
        if player is None:
            return False
        cards, held = read_cards(new), player.cards
        if street == THIRD and not held and len(cards) in (1, THIRD):
            player.sees_own_cards = len(cards) == THIRD
            held += cards if player.sees_own_cards else (None, None, *cards)
        elif len(cards) != 1 or not _lists_cards_so_far(read_cards(known), held):
            raise _disagreement(player)
        elif street == len(held) == SEVENTH and held[-1] is None:
            held[-1] = cards[0]
        elif THIRD < street == len(held) + 1 < SEVENTH and not player.has_folded:
            held.append(cards[0])
        else:
            raise _disagreement(player)
        return True

    def _other(self, line: str) -> bool:
        if found := _STREET.fullmatch(line):
            self._street(line, found[1], found[2])
        elif (found := _RETURNED.fullmatch(line)) and (player := self._player(found[2])):
            self.returned.append((player, found[1]))
        elif (found := _COLLECTED.fullmatch(line)) and (player := self._player(found[1])):
            pot = int(found[4] or 1) if found[3] else 0
            self.collected.append(Collected(player, found[2], pot))
        elif (found := _SHOWS.fullmatch(line)) and (player := self._player(found[1])):
            self.shows[player] = self._shown(player, found[2])
        elif (found := _PRESENCE.fullmatch(line)) and (player := self._player(found["name"])):
            player.is_late = bool(found["late"])
            player.is_away = bool(found["away"] or (found["late"] and player.is_away))
        elif line in ("Hand cancelled", "Hand canceled"):
            self.is_cancelled = True
        else:
            return False
        return True

    def _seat(self, new: Seated) -> None:
        if new.name in self.seated or new.number in self._numbers:
            raise MalformedHand("bad-seat", msg("This seat or name is already taken."))
        self.seated[new.name] = new
        self._numbers.add(new.number)

    def _street(self, line: str, name: str, board: str | None) -> None:
        street = THIRD + _STREETS.index(name)
        if street != THIRD + len(self.streets):
            raise MalformedHand("bad-street", msg("The streets are out of order."))
        community = read_cards(board or "")
        if len(community) > (street == SEVENTH):
            raise MalformedHand("card-count", msg("A community card is one known card."))
        self.streets.append(StreetText(line, community[0] if community else None, []))
        if street == SEVENTH and not community:
            for player in self.seated.values():
                if player.cards and not player.has_folded:
                    player.cards.append(None)

    def _shown(self, player: Seated, text: str) -> list[Card]:
        community = self.streets[-1].community if self.streets else None
        cards = list(read_cards(text))
        if len(cards) == SEVENTH and community in cards:
            cards.remove(community)
        _learn(player, cards)
        return cards

    def _summary(self, line: str) -> None:
        if found := _SEAT_SUMMARY.fullmatch(line):
            if player := self._player(found[1]):
                self._shown(player, found[2])
        elif self.total_and_rake is None and (found := _TOTAL.fullmatch(line)):
            self.total_and_rake = found[1], found[2]

    def _note_unread(self, line: str) -> None:
        is_a_players = self._player(line.rpartition(": ")[0])
        if self.first_unread is None and (is_a_players or _MEANT_AS_PLAY.search(line)):
            self.first_unread = line


def at_line(line: str, error: InputError) -> InputError:
    message = msg("At “{text}”: {reason}", text=excerpt(line), reason=error.message)
    return type(error)(error.code, message)


@lru_cache(maxsize=1024)  # a file has the same few over and over
def _read_act(words: str) -> Act | None:
    found = _ACTION.fullmatch(words)
    if found is None:
        return None
    verb, cards, paying, step, amount, all_in = found.groups()
    return Act(verb or paying, amount or "0", step, bool(all_in), read_cards(cards or ""))


def _lists_cards_so_far(listed: tuple[Card, ...], held: list[Card | None]) -> bool:
    """The up cards, or all that are known."""
    return listed == tuple(held[2:]) or listed == tuple(filter(None, held))


def _learn(player: Seated, cards: Sequence[Card]) -> None:
    """Fill in down cards. A whole hand is in deal order; of part of one, the order is not known."""
    held = player.cards
    if len(cards) > len(held) or len(set(cards)) < len(cards):
        raise _disagreement(player)
    for place, card in enumerate(cards):
        if card not in held:
            if None not in held:
                raise _disagreement(player)
            held[place if held[place] is None else held.index(None)] = card


def _disagreement(player: Seated) -> MalformedHand:
    message = msg("These are not the cards that seat {seat} was dealt.", seat=player.number)
    return MalformedHand("wrong-cards-shown", message)
