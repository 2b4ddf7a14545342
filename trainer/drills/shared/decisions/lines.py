"""Lines of betting as a table's own players take them, sorted by the skills that they can test."""

from collections import defaultdict
from functools import cache
from random import Random
from typing import NamedTuple

from trainer.coach.entrants import chosen_turns, is_first_choice
from trainer.coach.lines import played_spots
from trainer.coach.spots import MAX_BETS, Choice, Spot, in_small_bets
from trainer.drills.shared.decisions import skills
from trainer.drills.shared.decisions.scene import Scene
from trainer.stud.conditions import Conditions, Opponents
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
SESSIONS = 2 * len(STAKES)  # each is played when it is first needed
_HANDS_BY_SEATS = {8: 70, 6: 60}  # in a session
_MOST_LINES = 100  # kept from a session for each skill


class Session(NamedTuple):
    stakes: Stakes
    lines: dict[str, list[Spot]]  # by skill; each is a seat's first choice in a hand


def table_of(spot: Spot, stakes: Stakes) -> Table:
    """Written from the seat to act."""
    holdings = [
        face_up(board, folded=seat not in spot.live)
        for seat, board in enumerate(spot.boards, start=1)
    ]
    first = spot.seat - 1
    holdings[first] = as_dealt([*spot.hole, *spot.boards[first]])
    bet = Act.COMPLETE
    for turn in (spot.turns[at] for at in chosen_turns(spot)):
        if turn.choice is not Choice.FOLD:
            act = Act.CALL if turn.choice is Choice.CALL else bet
            holdings[turn.seat - 1] = holdings[turn.seat - 1]._replace(acts=(act,))
            bet = Act.RAISE if act is bet else bet
    table = Table((*holdings[first:], *holdings[:first]), stakes=stakes)
    return table.with_conditions(spot.conditions)


@cache
def session(number: int, game: Game, opponents: Opponents) -> Session:
    """From fixed seeds, so that a question's own seed always deals the same."""
    stakes, spots = STAKES[number % len(STAKES)], []
    for seats, hands in _HANDS_BY_SEATS.items():
        played = played_spots(
            game,
            10 * number + seats,
            hands,
            seats=seats,
            stakes=in_small_bets(stakes),
            conditions=Conditions(opponents),
        )
        spots += [spot for spot, _ in played if spot.turns and is_first_choice(spot)]
    Random(number).shuffle(spots)
    lines: dict[str, list[Spot]] = defaultdict(list)
    for spot in spots:
        for skill in _skills_possible(Scene.of(spot)):
            if len(lines[skill]) < _MOST_LINES and spot.bets_made < MAX_BETS:
                lines[skill].append(spot)
    return Session(stakes, dict(lines))


def _skills_possible(scene: Scene) -> list[str]:
    possible = {
        skills.betting_skill(scene).id: True,
        skills.DEAD_CARDS.id: scene.bets == 1 and len(scene.showing) > 5,
        skills.HIGH_AMONG_LOWS.id: len(scene.low_doors) >= 2 and bool(scene.entered),
        skills.ROUGH_LOWS.id: is_low(scene.start.door.rank) and bool(scene.bets),
    }
    return [skill for skill, fits in possible.items() if fits]
