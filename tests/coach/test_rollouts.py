"""Later streets, where the rules alone say what a value must be."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from math import comb
from threading import get_ident
from time import sleep

import numpy as np
import pytest

from tests.tools.support import ROOT
from trainer.coach import endings
from trainer.coach.forecasting import forecast
from trainer.coach.hands import spot_of
from trainer.coach.holdings import PAIRS, range_of
from trainer.coach.lines import played_spots
from trainer.coach.spots import Choice, Spot, Turn
from trainer.coach.strategy import estimate
from trainer.coach.values import Result
from trainer.histories.phh import read_phh
from trainer.play.decisions import unvalued_decisions
from trainer.stud.cards import DECK, Rank
from trainer.stud.conditions import Conditions, Opponents, TableKind
from trainer.stud.high import rank_high
from trainer.stud.notation import parse_cards, parse_table
from trainer.stud.rules import STANDARD, Game
from trainer.stud.written_betting import replay

FOLD, CALL, RAISE = Choice
RIVERS = (ROOT / "tests" / "cases" / "rivers.jsonl").read_text(encoding="utf-8").splitlines()


def called_down(hole, boards, street, opponents=Opponents.STRONG, community=None):
    """The second seat has bet on every street, and all the others have called until this one."""
    seats = range(1, len(boards) + 1)
    turns = [Turn(1, CALL)]
    for each in range(3, street + 1):
        callers = [*seats[2:], 1] if each < street else seats[2:]
        turns += [Turn(2, RAISE, each), *[Turn(seat, CALL, each) for seat in callers]]
    hole, *boards = (tuple(parse_cards(text)) for text in (hole, *boards))
    return Spot(
        Game.STUD, 0.1, 0.5, 1, hole, tuple(boards), tuple(turns), Conditions(opponents), community
    )


@pytest.mark.parametrize("opponents", Opponents)
def test_rivers_that_the_cards_settle(opponents):
    for case in map(json.loads, RIVERS):
        hand = read_phh(case["phh"].encode()).hand
        *_, decision = unvalued_decisions(hand, 1, Conditions(opponents))
        found = estimate(decision.spot)
        if case["kind"] == "half":
            assert found.of[CALL] >= case["call"] - 0.01
        else:
            assert found.of[CALL] == pytest.approx(case["call"], abs=0.01)
        if case["kind"] == "lost":
            assert found.result(CALL) is Result.WRONG
        else:
            assert found.cost(RAISE) == 0 and found.result(RAISE) is Result.RIGHT


@pytest.mark.parametrize("opponents", Opponents)
def test_a_call_on_sixth_street_that_is_drawing_dead_loses_its_bet(opponents):
    found = estimate(called_down("7c 5d", ["2h Jd 9s 3c", "Kh Kd Ks 4c"], 6, opponents))
    assert found.of[CALL] == pytest.approx(-2, abs=0.05) and found.result(CALL) is Result.WRONG


def test_a_royal_flush_wins_the_pot_from_several_less_the_rake():
    spot = called_down("As Ks 2d", ["2c Qs Js Ts", "9h 9d 4c 5c", "8h 7d 7c 3d"], 7)
    pot = 0.3 + 3 * (1 + 1 + 2 + 2) + 2 * 2
    found = estimate(spot)
    assert found.of[CALL] == pytest.approx(pot) and found.best is RAISE
    raked = estimate(replace(spot, conditions=Conditions(rake=0.05, cap=1)))
    assert raked.of[CALL] == pytest.approx(pot - 1)


def test_a_river_call_is_the_count_over_the_range(monkeypatch):
    """With a range of two pairs of hole cards, the engine can rank every way that it ends."""
    spot = called_down("Qd Qs 4h", ["2c 2d 9h 3s", "Kc 8c 7s Jd"], 7).in_standard_form()
    holes = {tuple(parse_cards("Kd 5c")): 0.75, tuple(parse_cards("Ac Tc")): 0.25}
    weights = [holes.get((DECK[high], DECK[low]), 0) for low, high in PAIRS.T]
    monkeypatch.setattr(endings, "range_of", lambda *_: np.array(weights))
    monkeypatch.setattr(endings, "fit_to_river", lambda spot, seat, down: np.ones(len(down)))
    own, wins = rank_high([*spot.hole, *spot.boards[0]]), 0
    for hole, weight in holes.items():
        rivers = set(DECK) - {*spot.seen, *hole}
        beaten = [own > rank_high([*hole, *spot.boards[1], river]) for river in rivers]
        wins += weight * np.mean(beaten)
    assert estimate(spot).of[CALL] == pytest.approx(wins * (spot.pot + 2) - 2, abs=0.35)


def test_a_community_card_is_in_every_hand():
    """It gives the first seat a full house, but the second shows four kings with it."""
    [king] = parse_cards("Kc")
    boards = ["2h 2d 9s 9c", "Kh Kd Ks 4c"]
    spot = called_down("9d 5c Kc", boards, 7, community=king)
    assert estimate(spot).of[CALL] == -2
    drawn = endings.drawn_from_ranges(spot, 50, np.random.default_rng(0))
    assert (drawn.cards[-1] == DECK.index(king)).all()


def test_a_table_that_will_run_out_of_cards_has_values():
    doors = ["2c As", *[f"{rank}d {rank}h" for rank in "K456789"]]
    found = estimate(called_down("Ac Ah", doors, 4, Opponents.LOW_STAKES))
    assert found.result(FOLD) is Result.WRONG


@pytest.mark.parametrize("opponents", Opponents)
def test_ranges_give_each_kind_of_hand_the_chance_that_it_has_in_play(opponents):
    """Over many fifth streets, as many bettors have paired their door card as the ranges say."""
    played = played_spots(
        Game.STUD, 1, 900, seats=2, conditions=Conditions(opponents), last_street=5
    )
    holes, expected, found = {}, [], []
    for spot, _ in played:
        deal = spot.ante, spot.bring_in
        holes[deal, spot.seat], other = spot.hole, 3 - spot.seat
        if spot.street == 5 and spot.bets_made == 1 and len(found) < 120:
            door = spot.boards[other - 1][0].rank
            pairs_door = (door == PAIRS // 4 + Rank.TWO).any(axis=0)
            expected.append(range_of(spot, other)[pairs_door].sum())
            found.append(door in [card.rank for card in holes[deal, other]])
    spread = np.sqrt(np.sum(np.multiply(expected, 1 - np.array(expected))))
    assert abs(sum(found) - sum(expected)) < 3 * spread
    assert np.mean(expected) > 1.2 * (1 - comb(41, 2) / comb(44, 2))  # well above any two cards


@pytest.mark.parametrize("opponents", Opponents)
def test_seats_that_all_want_the_same_few_cards_still_get_different_ones(opponents):
    spot = called_down(
        "7c 5d", ["2c 9s", "Kd 3h", "Kh 4d", "Ks 6h", "8d Td", "8h Jc"], 4, opponents
    )
    raises = [Turn(seat, RAISE, 4) for seat in (2, 3, 4, 5)]
    spot = replace(spot, turns=(*spot.turns[:-5], *raises, Turn(6, CALL, 4)))
    cards, stock, worth = endings.drawn_from_ranges(spot, 500, np.random.default_rng(0))
    every_card = np.concatenate([cards.reshape(-1, 500), stock])
    assert np.diff(np.sort(every_card, axis=0), axis=0).all() and 1 <= worth < 500
    assert estimate(spot).best is FOLD


def test_requests_that_come_together_play_out_one_hand_at_a_time(monkeypatch):
    playing, together = set(), []

    def watched(spot, drawn):
        playing.add(get_ident())
        sleep(0.01)  # lets in any other thread that can come
        together.append(len(playing))
        playing.remove(get_ident())
        return endings.tables_at(spot, drawn)

    monkeypatch.setattr("trainer.coach.rollouts.tables_at", watched)
    monkeypatch.setattr("trainer.coach.forecasting.tables_at", watched)
    hand = read_phh(json.loads(RIVERS[0])["phh"]).hand
    *_, river = unvalued_decisions(hand, 1, Conditions(Opponents.STRONG))
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda work: work(river.spot), [estimate, forecast] * 3))
    assert set(together) == {1}


@pytest.mark.parametrize(
    ("table", "put_in"),
    [
        ("(2s Td) Tc / 3c completes", (1, 2)),
        ("(2s Td) Tc calls Qh / 3c completes 2d", (0, 1)),
        ("(2s Td) Tc calls Qh bets / 3c completes 2d raises", (1, 2)),
    ],
)
def test_no_action_loses_more_than_it_puts_in(table, put_in):
    """A low-stakes bring-in that opens for the full bet has more than the good player expects."""
    seats = parse_table(table + " / 9h folded / 8d folded / 5s folded / 4h folded / 5h folded")
    spot = spot_of(replay(seats, Game.STUD, STANDARD).hand(), TableKind.LOW_STAKES_RAKE.conditions)
    values = estimate(spot).of
    assert values[CALL] >= -put_in[0] and values[RAISE] >= -put_in[1]
