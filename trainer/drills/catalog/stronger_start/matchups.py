"""Two starts against each other, and their equity."""

from functools import lru_cache
from typing import NamedTuple

from trainer.drills.base import Question
from trainer.drills.shared.deck import Deck, require
from trainer.stud.cards import Card, Seat
from trainer.stud.rules import Game
from trainer.stud.starts import Start
from trainer.stud.table import Table, as_dealt

# Exact equity is too slow to deal with. At this many deals the standard error is at most 0.36
# points, so an estimate of 53% is more than eight standard errors above an even contest.
SAMPLE = 20_000
DEALT_LEAD = 0.55
LEAST_LEAD = 0.53  # of an exact table
EVEN = 0.52


class Matchup(NamedTuple):
    first: Start
    second: Start
    dead: tuple[Card, ...] = ()
    game: Game = Game.STUD

    @property
    def table(self) -> Table:
        return Table((as_dealt(self.first), as_dealt(self.second)), self.dead)

    @property
    def share(self) -> float:
        """The first start's equity. The same cards always give the same estimate."""
        if self.first > self.second:
            return 1 - self.swapped().share
        return _sampled_share(self._replace(dead=tuple(sorted(self.dead))))

    def swapped(self) -> "Matchup":
        return self._replace(first=self.second, second=self.first)

    def all_live(self) -> "Matchup":
        return self._replace(dead=())


@lru_cache(maxsize=4096)
def _sampled_share(matchup: Matchup) -> float:
    from trainer.odds.equity import equity

    return equity(matchup.table, matchup.game, deals=SAMPLE).shares[0]


def with_random_dead_cards(deck: Deck, first: Start, second: Start) -> Matchup:
    """Dead cards turn up in every deal, so that having some gives nothing away."""
    return Matchup(first, second, tuple([deck.draw() for _ in range(deck.rng.randint(2, 5))]))


def table_of(matchup: Matchup, deck: Deck) -> Table:
    """With the starts in either order. It is a misdeal unless the first is clearly ahead."""
    require(matchup.share >= DEALT_LEAD)
    return (matchup if deck.chance(0.5) else matchup.swapped()).table


def matchup_of(question: Question) -> Matchup:
    table = question.table
    first, second = (Start(*holding.known) for holding in table.live.values())
    dead = tuple([card for card in table.cards() if card not in (*first, *second)])
    return Matchup(first, second, dead, question.game)


def leader_first(question: Question) -> tuple[Matchup, Seat, Seat]:
    matchup, (one, other) = matchup_of(question), question.table.live
    return (matchup, one, other) if matchup.share > 0.5 else (matchup.swapped(), other, one)
