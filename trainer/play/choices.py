"""What a learner chooses before a session, as typed."""

from decimal import Decimal
from typing import NamedTuple

from trainer.coach.spots import in_small_bets
from trainer.drills.dealing import ALL_GAMES
from trainer.play.played import Record
from trainer.stud.amounts import read_amount
from trainer.stud.cards import MAX_SEATS, MIN_SEATS
from trainer.stud.rules import Game, game_named
from trainer.stud.stakes import Stakes, to_chips
from trainer.text import InputError, msg

SEAT_COUNTS = [str(count) for count in range(MIN_SEATS, MAX_SEATS + 1)]
_LARGEST_BET = 1_000_000


class Choices(NamedTuple):
    table: str  # a TableKind
    game: str = Game.STUD.value  # or ALL_GAMES, for each in turn
    players: str = "6"
    questions: str = "off"
    ante: str = "0.20"
    bring_in: str = "1"
    small_bet: str = "2"
    big_bet: str = "4"

    @classmethod
    def of(cls, record: Record) -> "Choices":
        game = ALL_GAMES if record.rotates else record.game
        amounts = map(record.setup.stakes.amount, record.stakes)
        typed = (f"{amount:f}".removesuffix(".00") for amount in amounts)
        questions = "on" if record.questions else "off"
        return cls(record.opponents, game, str(record.players), questions, *typed)

    @property
    def rotates(self) -> bool:
        return self.game == ALL_GAMES

    def first_game(self) -> Game:
        return Game.STUD if self.rotates else game_named(self.game)

    def seats(self) -> int:
        if self.players not in SEAT_COUNTS:
            raise InputError("seat-count", msg("Choose from two to eight players."))
        return int(self.players)

    def asks_questions(self) -> bool:
        if self.questions not in ("on", "off"):
            raise InputError("bad-setting", msg("Choose whether the questions are on or off."))
        return self.questions == "on"

    def stakes(self) -> Stakes:
        """Raises `Untrained` for stakes at which the coach could value no decision."""
        typed = self.ante, self.bring_in, self.small_bet, self.big_bet
        amounts: list[Decimal] = [read_amount(each, _LARGEST_BET) for each in typed]
        cents = any(amount % 1 for amount in amounts)
        ante, bring_in, small, big = (to_chips(amount, cents=cents) for amount in amounts)
        stakes = Stakes.fixed(ante, bring_in, small, big, cents=cents)
        in_small_bets(stakes)
        return stakes
