"""Fills the banks: `python -m trainer.drills.catalog.later_street.mining GAME`.

Hands are played in batches from fixed seeds. Rollouts are spent only on a spot whose skills still
lack the answer that the good player gives at a glance.
"""

from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple

import click

from trainer.coach.forecasting import forecast
from trainer.coach.forecasts import Forecast
from trainer.coach.hands import action_for
from trainer.coach.lines import Glance, learners_spots
from trainer.coach.spots import FLAGS_A_STREET, Choice, Spot, in_small_bets
from trainer.coach.strategy import estimates_so_far
from trainer.coach.values import CLOSE_WITHIN, Values
from trainer.drills.catalog.later_street import bank as banks
from trainer.drills.catalog.later_street.bank import Bank, Entry
from trainer.drills.catalog.later_street.judging import has_one_answer, spot_at
from trainer.drills.catalog.later_street.points import PLAIN, Point, points_of
from trainer.drills.catalog.later_street.scene import Scene
from trainer.drills.catalog.later_street.skills import BET_OR_CHECK
from trainer.drills.catalog.later_street.sorting import may_bluff, skills_of
from trainer.drills.shared.decisions.lines import STAKES
from trainer.stud.actions import Deal
from trainer.stud.conditions import Opponents
from trainer.stud.hand import Hand
from trainer.stud.notation import format_table, parse_table
from trainer.stud.rules import STANDARD, Game
from trainer.stud.stakes import FOURTH, SEVENTH, THIRD, Setup, Stakes, Street
from trainer.stud.written_seats import table_at

_HANDS = 2500  # in a batch
_SEATS = (8, 6, 7)
_MOST_IN, _MOST_BETS = 4, 2  # players, and bets on this street
# The good player's chance of a choice that is worth trying. With fourth street's small bet, only
# its surest calls and raises are clear. It mixes its bluffs, even those that clearly pay.
_DECIDED, _DECIDED_ON_FOURTH, _BLUFFS = 0.6, 0.9, 0.25
_WEAK, _MONSTER = 0.25, 0.93  # shares against the boards with which anyone would check, or bet
_FROM_A_BATCH = 8  # tries for one skill and answer, so that stakes and seats vary
_PROMISING = CLOSE_WITHIN + 0.05  # the gap to the second choice, after a round of rollouts


class Cell(NamedTuple):
    """Each is filled by itself, so that the rare kinds of spot are not crowded out."""

    skill: str
    answer: Choice
    is_bluff: bool  # whether a bet would be
    street: Street | None  # where a skill is split by street

    def has_room(self, found: int, each: int) -> bool:
        return found < (each // 2 if self.street else each)


@click.command()
@click.argument("game", type=click.Choice(Game, case_sensitive=False))
@click.option("--batches", default=22, help="How many to have played, in all, for each table.")
@click.option("--each", default=30, help="How many spots to find for each skill and answer.")
@click.option("--folder", type=click.Path(exists=True, path_type=Path), default=banks.FOLDER)
def mine(game: Game, batches: int, each: int, folder: Path) -> None:
    """Resume a game's banks. One that was mined with other weights is started again."""
    for opponents in Opponents:
        path = banks.bank_file(game, opponents, folder)
        bank = Bank.read(path) if path.exists() else None
        if not bank or bank.weights != banks.players_digest(game):
            bank = Bank(banks.players_digest(game), 0, (), {})
        found: Counter[Cell] = Counter()
        for entry in bank.entries.values():
            spot = spot_at(parse_table(entry.table), game, STANDARD)
            found.update(_cells(spot, Choice(entry.answer)))
        while bank.batches < batches:
            bank = _with_batch(bank, game, opponents, found, each)
            bank.write(path)
            click.echo(f"{path.name}: {len(bank.entries)} spots from {bank.batches} batches")


def _with_batch(
    bank: Bank, game: Game, opponents: Opponents, found: Counter[Cell], each: int
) -> Bank:
    """`found` is kept up to date."""
    number, entries, strengths = bank.batches, dict(bank.entries), bank.strengths
    stakes, seats = STAKES[number % len(STAKES)], _SEATS[number % len(_SEATS)]
    table = banks.CONDITIONS[opponents]
    glances = list(learners_spots(game, number, _HANDS, seats, in_small_bets(stakes), table))
    Random(number).shuffle(glances)
    tried: Counter[Cell] = Counter()
    hands = set()  # one spot from each, since another street of it would give the answer away
    for glance in filter(_is_worth_asking, glances):
        spot, answer = glance.spot, _answer_to_try(glance)
        cells = _cells(spot, answer)
        wanted = [c for c in cells if c.has_room(found[c], each) and tried[c] < _FROM_A_BATCH]
        hand = spot.hole[:2], tuple(board[0] for board in spot.boards)
        if not wanted or hand in hands:
            continue
        tried.update(wanted)
        if not (values := _clear_values(spot, answer)):
            continue
        if _is_plain(Scene(spot), foreseen := forecast(spot), answer):
            tested = [cell.skill for cell in cells]
            entry = Entry.of(spot, tested, _written(spot, stakes), values, foreseen)
            entries[entry.key] = entry
            found.update(cells)
            hands.add(hand)
            strengths = list(foreseen.stages[spot.live[1]][0].chances)
    return Bank(bank.weights, number + 1, strengths, entries)


def _cells(spot: Spot, answer: Choice) -> list[Cell]:
    return [
        Cell(skill.id, answer, may_bluff(spot), spot.street if skill is BET_OR_CHECK else None)
        for skill in skills_of(spot)
    ]


def _answer_to_try(glance: Glance) -> Choice:
    if may_bluff(glance.spot) and glance.chances[Choice.RAISE] >= _BLUFFS:
        return Choice.RAISE
    return glance.likeliest


def _is_worth_asking(glance: Glance) -> bool:
    """Whether the good player has an answer, and the cards in view do not give it away."""
    spot, answer, scene = glance.spot, _answer_to_try(glance), Scene(glance.spot)
    if len(spot.live) > _MOST_IN or spot.bets_made > _MOST_BETS or spot.community:
        return False
    if may_bluff(spot):
        return True
    if answer is Choice.FOLD:
        is_junk = not spot.betting.history[spot.seat - 1] % (1 << FLAGS_A_STREET)  # never chosen
        is_junk = is_junk and spot.street == FOURTH
        return glance.chances[answer] >= _DECIDED and glance.looks >= scene.price and not is_junk
    if glance.chances[answer] < (_DECIDED_ON_FOURTH if spot.street == FOURTH else _DECIDED):
        return False
    if answer is Choice.CALL and not scene.faces_bet:
        return _WEAK <= glance.looks < _MONSTER
    return glance.looks < _MONSTER or (answer is Choice.RAISE and spot.bets_made == _MOST_BETS)


def _clear_values(spot: Spot, answer: Choice) -> Values | None:
    """If the rollouts agree with the good player, beyond their margins."""
    for values in estimates_so_far(spot):
        if values.best is not answer or sorted(map(values.cost, values.of))[1] < _PROMISING:
            return None
    return values if has_one_answer(values) else None


def _is_plain(scene: Scene, foreseen: Forecast, answer: Choice) -> bool:
    """Whether the reason is one that a player could find. Raising as a bluff is not taught."""
    points = points_of(scene, foreseen, answer)
    if not points or not PLAIN.issuperset(points):
        return False
    if points[0] is Point.SEMI_BLUFF and scene.is_river:
        return False
    if may_bluff(scene.spot):
        return points[0] in (Point.BLUFF, Point.FEW_FOLD, Point.ONLY_WORSE_FOLD)
    return not (scene.faces_bet and points[0] in (Point.BLUFF, Point.SEMI_BLUFF))


def _written(spot: Spot, stakes: Stakes) -> str:
    """The spot is played through the engine, which names each action."""
    stack = 100 * stakes.limit(SEVENTH).most
    hand = Hand(Setup(spot.game, STANDARD, stakes, (stack,) * len(spot.boards)))
    for street in range(THIRD, spot.street + 1):
        for seat in hand.live:
            hole = spot.hole if seat == spot.seat else (None,) * THIRD
            cards = (*hole[:2], *spot.boards[seat - 1], *hole[2:])
            hand.act(Deal(seat, cards[street - 1 if street > THIRD else 0 : street]))
        for turn in spot.turns:
            if turn.street == street:
                hand.act(action_for(turn.choice, hand.legal()))
    return format_table(table_at(hand, spot.seat))


if __name__ == "__main__":
    mine()
