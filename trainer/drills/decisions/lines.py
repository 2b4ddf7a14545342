"""Lines of betting from the coach's own play, sorted by the skills that they can test."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from trainer.coach.entrants import chosen_turns
from trainer.coach.lines import played_spots
from trainer.coach.spots import MAX_BETS, Choice, Spot, in_small_bets
from trainer.drills.decisions import skills
from trainer.drills.decisions.scene import Scene
from trainer.stud.cards import Card
from trainer.stud.low import is_low
from trainer.stud.rules import Game
from trainer.stud.stakes import Stakes
from trainer.stud.table import Act, Table, as_dealt, face_up

# Structures that card rooms spread, from a small ante to a large one.
STAKES = (
    Stakes.fixed(ante=1, bring_in=5, small=10, big=20),
    Stakes.fixed(ante=2, bring_in=5, small=15, big=30),
    Stakes.fixed(ante=3, bring_in=5, small=20, big=40),
    Stakes.fixed(ante=5, bring_in=10, small=30, big=60),
    Stakes.fixed(ante=10, bring_in=10, small=40, big=80),
)
_HANDS_BY_SEATS = {8: 90, 6: 60, 4: 15}  # at each of the stakes


class Line(NamedTuple):
    """A seat's first choice in a hand. Its hole cards are to be dealt afresh."""

    spot: Spot
    scene: Scene
    stakes: Stakes

    def table(self, hole: tuple[Card, Card]) -> Table:
        """Written from the seat to act."""
        spot = self.spot
        holdings = [
            face_up(board, folded=seat not in spot.live)
            for seat, board in enumerate(spot.boards, start=1)
        ]
        holdings[spot.seat - 1] = as_dealt([*hole, self.scene.start.door])
        bet = Act.COMPLETE
        for turn in (spot.turns[at] for at in chosen_turns(spot)):
            if turn.choice is not Choice.FOLD:
                act = Act.CALL if turn.choice is Choice.CALL else bet
                held = holdings[turn.seat - 1]
                holdings[turn.seat - 1] = held._replace(acts=(*held.acts, act))
                bet = Act.RAISE if act is bet else bet
        first = spot.seat - 1
        table = Table((*holdings[first:], *holdings[:first]), stakes=self.stakes)
        return table.with_conditions(spot.conditions)


@cache
def lines_by_skill(game: Game, stakes: Stakes) -> dict[str, list[Line]]:
    """Played once, from fixed seeds, so that a question's own seed always deals the same."""
    lines, sizes = defaultdict(list), in_small_bets(stakes)
    for seats, hands in _HANDS_BY_SEATS.items():
        seed = 10 * STAKES.index(stakes) + seats
        for spot, _ in played_spots(game, seed, hands, seats=seats, stakes=sizes):
            if _is_first_choice(spot) and spot.bets_made < MAX_BETS:
                line = Line(replace(spot, hole=()), Scene.of(spot), stakes)
                for skill in _skills_possible(line.scene):
                    lines[skill].append(line)
    return dict(lines)


def _is_first_choice(spot: Spot) -> bool:
    """The notation has no way to ask the bring-in how to open."""
    return bool(spot.turns) and all(spot.turns[at].seat != spot.seat for at in chosen_turns(spot))


def _skills_possible(scene: Scene) -> list[str]:
    possible = {
        skills.betting_skill(scene).id: True,
        skills.DEAD_CARDS.id: scene.bets == 1 and len(scene.showing) >= 5,
        skills.HIGH_AMONG_LOWS.id: len(scene.low_doors) >= 2,
        skills.ROUGH_LOWS.id: is_low(scene.start.door.rank)
        and bool(scene.bets and scene.low_doors),
    }
    return [skill for skill, fits in possible.items() if fits]
