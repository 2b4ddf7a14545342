"""Lines of betting as a table's own players take them, sorted by the topics that they can raise."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from random import Random
from typing import NamedTuple

from trainer.coach.entrants import chosen_turns, is_first_choice
from trainer.coach.lines import played_spots
from trainer.coach.spots import MAX_BETS, Choice, Spot, Turn, in_small_bets
from trainer.drills.shared.decisions.books import BOOKS, book_for
from trainer.drills.shared.decisions.scene import FEW_RIVALS, Scene
from trainer.drills.shared.decisions.skills import Topic
from trainer.drills.shared.decisions.what_if import swapped
from trainer.stud.cards import DECK, Card
from trainer.stud.conditions import Conditions, Opponents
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
_MOST_LINES = 100  # kept from a session for each topic


class Session(NamedTuple):
    stakes: Stakes
    lines: dict[Topic, list[Spot]]  # each is a seat's first choice in a hand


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
    lines: dict[Topic, list[Spot]] = defaultdict(list)
    for spot in spots:
        for topic, fits in book_for(Scene.of(spot)).possible_topics().items():
            if fits and len(lines[topic]) < _MOST_LINES and spot.bets_made < MAX_BETS:
                lines[topic].append(spot)
    return Session(stakes, dict(lines))


def some_lines(
    topic: Topic, game: Game, conditions: Conditions, count: int, rng: Random, *, is_hard: bool
) -> tuple[Stakes, list[Spot]]:
    """At most so many lines for a topic, and their stakes.

    Hard lines favour a fold. A hard steal has the smallest ante, and better door cards to get
    past. In a hard line for dead cards, those that the seat may need have been folded.
    """
    is_steal = topic is Topic.STEALING
    number = rng.randrange(0, SESSIONS, len(STAKES) if is_steal and is_hard else 1)
    stakes, by_topic = session(number, game, conditions.opponents)
    played = by_topic.get(Topic.FIRST_IN if is_steal else topic, [])
    lines = rng.sample(played, min(count, len(played)))
    if is_steal:
        lines = [_folded_to(line, rng, is_hard=is_hard) for line in lines]
    elif topic is Topic.DEAD_CARDS:
        lines = [_with_other_folds(line, rng, is_hard=is_hard) for line in lines]
    elif topic in BOOKS[game].rare_topics:
        lines = [_with_other_doors(line, rng) for line in lines]
    return stakes, [replace(line, conditions=conditions) for line in lines]


def _folded_to(line: Spot, rng: Random, *, is_hard: bool) -> Spot:
    """New cards at the same table, with few left to act. Real play seldom gets that far."""
    book, merit = BOOKS[line.game], line.game.opener.ranking.merit
    first, second, *doors = rng.sample(DECK, 2 + len(line.boards))
    doors.remove(bring_in := min(doors, key=merit))
    rivals = FEW_RIVALS if is_hard else rng.choice(book.rivals_in_a_steal)
    doors = book.seated_for_steal(doors, rivals, is_hard=is_hard)
    if is_hard:
        doors[-rivals:] = sorted(doors[-rivals:], key=merit)
    boards = tuple([(door,) for door in (bring_in, *doors)])
    seat = len(boards) + 1 - rivals
    turns = (Turn(1, Choice.CALL), *(Turn(early, Choice.FOLD) for early in range(2, seat)))
    return replace(line, seat=seat, hole=(first, second), boards=boards, turns=turns)


def _with_other_folds(line: Spot, rng: Random, *, is_hard: bool) -> Spot:
    """The same betting, with new door cards for the seats that have folded."""
    scene, unseen = Scene.of(line), _possible_doors(line, rng)
    if telling := book_for(scene).telling_folds(unseen, hurting=is_hard):
        unseen.sort(key=rng.choice(telling).__contains__, reverse=True)
    folded = scene.folded
    rng.shuffle(folded)
    return swapped(line, dict(zip(folded, unseen, strict=False)))


def _with_other_doors(line: Spot, rng: Random) -> Spot:
    """The same betting, with new door cards for those who have folded and for the seat to act."""
    scene, unseen = Scene.of(line), _possible_doors(line, rng)
    bring_in = line.boards[line.turns[0].seat - 1]
    # The seat gets the better of two, since a poor one would make every hand a fold.
    unseen[:2] = sorted(unseen[:2], key=line.game.opener.ranking.merit, reverse=True)
    old = [door for door in (scene.start.door, *scene.folded) if door not in bring_in]
    return swapped(line, dict(zip(old, unseen, strict=False)))


def _possible_doors(line: Spot, rng: Random) -> list[Card]:
    """The unseen cards that would not bring it in, shuffled."""
    merit, seen = line.game.opener.ranking.merit, set(line.seen)
    worst = min(merit(board[0]) for board in line.boards)
    unseen = [card for card in DECK if merit(card) > worst and card not in seen]
    rng.shuffle(unseen)
    return unseen
