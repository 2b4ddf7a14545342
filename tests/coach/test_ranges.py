from collections import defaultdict
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from trainer.coach.hands import spot_of
from trainer.coach.holdings import PAIRS, chances_with, range_of
from trainer.coach.holes import hole_classes
from trainer.coach.kinds import kind_of
from trainer.coach.masks import mask_of
from trainer.coach.ranges import chance_all_fold, equity_against, opponent_range, opponent_ranges
from trainer.coach.spots import Choice, Turn
from trainer.odds.equity import equity
from trainer.stud.cards import DECK, Rank
from trainer.stud.notation import parse_cards, parse_table
from trainer.stud.rules import STANDARD, Game
from trainer.stud.starts import Start
from trainer.stud.written_betting import learners_turn


def spot_at(notation, game=Game.STUD):
    return spot_of(learners_turn(parse_table(notation), game, STANDARD).hand())


def test_classes_hold_every_unseen_pair_once_and_share_ranks_and_suitedness():
    doors = parse_cards("Kh 2c 9h 9s")
    classes = hole_classes(doors[0], doors)
    pairs = [(DECK[first], DECK[second]) for first, second in classes.pairs.T]
    assert sorted(map(sorted, pairs)) == sorted(
        map(list, combinations(sorted({*DECK} - {*doors}), 2))
    )

    def looks(hole):
        return sorted(card.rank for card in hole), len({card.suit for card in (*hole, doors[0])})

    assert [looks(classes.examples[at]) for at in classes.class_of] == list(map(looks, pairs))


@pytest.mark.parametrize("game", Game)
def test_a_range_by_classes_is_near_the_range_by_every_pair(game):
    bring_in = "2c" if game.high else "Kd"
    spot = spot_at(f"(Kc Td) 5c / 8s / {bring_in} / 6d calls / Qs completes / 9h folded", game)
    ranges = opponent_ranges(spot)
    assert [each.seat for each in ranges] == [4, 5]
    for each in ranges:
        exact = defaultdict(float)
        for (first, second), chance in zip(PAIRS.T, range_of(spot, each.seat), strict=True):
            exact[kind_of(Start(DECK[first], DECK[second], each.door), game)] += chance
        assert {kind: each.kinds.get(kind, 0) for kind in exact} == pytest.approx(exact, abs=0.05)
        held = {DECK[card] for card in each.pairs[:, each.weights > 0].ravel()}
        assert held.isdisjoint(parse_cards(f"Kc Td 5c 8s {bring_in} 6d Qs 9h"))


def only(hands, fits):
    """The same range with equal weight on the pairs that fit, and none on the rest."""
    pairs = [(DECK[first], DECK[second]) for first, second in hands.pairs.T]
    weights = np.array([float(fits(pair)) for pair in pairs]) * (hands.weights > 0)
    return replace(hands, weights=weights / weights.sum())


@pytest.mark.parametrize("game", Game)
def test_equity_against_known_ranges_matches_the_equity_of_the_same_table(game):
    spot = spot_at("(Ts Td) 5c / 2c / Ks completes / 4h calls", game)
    kings = only(
        opponent_range(spot, 3), lambda pair: {c.rank for c in pair} == {Rank.KING, Rank.ACE}
    )
    with_ace = only(
        opponent_range(spot, 4), lambda pair: {c.rank for c in pair} == {Rank.TWO, Rank.ACE}
    )
    written = equity(
        parse_table("(Ts Td) 5c / 2c folded / (K? A?) Ks / (A? 2?) 4h"), game, deals=200_000
    )
    sampled = equity_against(spot, [kings, with_ace], deals=100_000)
    assert sampled.share == pytest.approx(written.shares[0], abs=0.006)


def test_there_is_no_equity_where_the_deck_runs_short():
    callers = " / ".join(f"{rank}d calls" for rank in "456789")
    spot = spot_at(f"(As Ah) 2c / Ks completes / {callers}")
    assert equity_against(spot, opponent_ranges(spot)) is None


def test_a_steal_against_the_bring_in_works_as_often_as_it_folds():
    spot = spot_at("(7s 4h) Ad / 3d / Js folded")
    facing = replace(spot, seat=2, hole=(), turns=(*spot.turns, Turn(1, Choice.RAISE)))
    holes = list(combinations(sorted({*DECK} - {*parse_cards("7s 4h Ad 3d Js")}), 2))
    folds = chances_with(facing, np.array(list(map(mask_of, holes)), np.uint64))[:, 0].mean()
    assert chance_all_fold(spot) == pytest.approx(folds, abs=0.04)
