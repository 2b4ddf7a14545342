import numpy as np
import pytest

from tests.coach.engine_hands import SMALL_BET, DealtHand
from trainer.coach.hands import action_for, spot_of
from trainer.coach.inputs import inputs_of
from trainer.coach.masks import mask_of
from trainer.coach.public import CALL, FOLD, RAISE
from trainer.coach.sight import Sight
from trainer.coach.simulator import Tables, draw_choices, random_deals
from trainer.coach.spots import Choice
from trainer.stud.conditions import Opponents
from trainer.stud.options import Move
from trainer.stud.rules import Game


def random_choices(tables, acting, rng, weights):
    chances = tables.public.take(acting).legal() * weights
    return draw_choices(chances / chances.sum(axis=1, keepdims=True), rng.random(len(acting)))


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize(("weights", "count"), [((3, 4, 3), 250), ((0.1, 8, 1), 100)])
def test_random_hands_go_as_in_the_engine_and_give_the_same_inputs(game, weights, count):
    rng = np.random.default_rng(count)
    deals = random_deals(rng, count)
    tables = Tables(game, deals)
    dealt = [DealtHand.like(game, deals, table) for table in range(count)]
    for acting in tables.turns():
        public, hands = tables.public.take(acting), [dealt[table].hand for table in acting]
        assert {hand.street for hand in hands} == {tables.street}
        assert [hand.actor - 1 for hand in hands] == public.actor.tolist()
        assert np.allclose([hand.pot / SMALL_BET for hand in hands], public.pot, atol=1e-4)
        offered = [{option.move for option in hand.legal().offered} for hand in hands]
        raises = {Move.COMPLETE, Move.BET, Move.RAISE}
        legal = [[Move.FOLD in moves, True, bool(moves & raises)] for moves in offered]
        assert public.legal().tolist() == legal

        spots = [spot_of(hand) for hand in hands]
        assert [[choice in spot.choices for choice in Choice] for spot in spots] == legal
        down = np.array([mask_of(spot.hole) for spot in spots], np.uint64)
        served = inputs_of(Sight.of(spots, down), Opponents.STRONG)
        trained = inputs_of(tables.sight(acting), Opponents.STRONG)
        # Only money, which is in thousandths, may round the other way.
        money = np.abs(trained).max(axis=1, keepdims=True) >= 50
        assert (np.abs(served - trained) <= money).all()

        choices = random_choices(tables, acting, rng, weights)
        tables.play(acting, choices)
        for table, choice in zip(acting, choices, strict=True):
            dealt[table].act(action_for(list(Choice)[choice], dealt[table].hand.legal()))

    net = tables.winnings() - tables.paid
    for table, each in enumerate(dealt):
        stacks = each.hand.settlement.stacks
        expected = [stack / SMALL_BET - 100 for stack in stacks]
        assert np.allclose(net[: len(expected), table], expected, atol=1e-3)
    if weights[0] < 1:
        assert any(each.hand.table().community for each in dealt)


def test_a_fork_has_the_same_cards_to_come_and_leaves_its_table_alone():
    rng = np.random.default_rng(0)
    deals = random_deals(rng, 50)
    alone, forked = Tables(Game.STUD, deals), Tables(Game.STUD, deals)
    for tables in alone, forked:
        for acting in tables.turns():
            if tables is forked and tables.street == 4 and len(tables) == 50:
                acting = np.concatenate([acting, tables.fork(acting)])
            tables.play(acting, np.ones(len(acting), int))
    assert (forked.winnings() == np.tile(alone.winnings(), 2)).all()


def test_rake_is_taken_up_to_its_cap_and_not_from_a_bet_that_nobody_called():
    tables = Tables(Game.STUD, random_deals(np.random.default_rng(0), 1, 2, (0.25, 0.5)))
    choices = iter([CALL, RAISE, FOLD])  # the bring-in, a completion, and a fold
    for acting in tables.turns():
        tables.play(acting, np.array([next(choices)]))
    assert tables.winnings().sum() == 2
    assert tables.winnings(0.1, 1).sum() == pytest.approx(2 - 0.1 * 1.5)
    assert tables.winnings(0.1, 0.05).sum() == pytest.approx(2 - 0.05)
