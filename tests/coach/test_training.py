from copy import deepcopy

import numpy as np
import pytest
from click.testing import CliRunner

from tests.tools.benchmarks.coach_play import BATCH, duplicate_match
from trainer.coach.network import Network, chances_of, load
from trainer.coach.players import GoodPlayer, good_player
from trainer.coach.public import CALL, FOLD, RAISE
from trainer.coach.simulator import random_deals
from trainer.coach.training import __main__ as command
from trainer.coach.training import experience, self_play, valuing
from trainer.coach.training.critic import Critique, surprises
from trainer.coach.training.experience import Batch, Examples, Tries
from trainer.coach.training.learner import player_slopes
from trainer.coach.training.optimiser import Fit, gradients, new_network, standardiser
from trainer.stud.conditions import Opponents
from trainer.stud.rules import Game

NO_EXAMPLES = Examples(*[None] * len(Examples._fields))


def error_of(network, inputs, targets):
    activations = network.activations(inputs)
    return activations, activations[-1] - targets


@pytest.fixture
def problem():
    rng = np.random.default_rng(0)
    inputs = np.vstack([rng.integers(0, 9, (5, 200)), np.ones(200)]).astype(np.int16)
    targets = np.float32([np.abs(inputs[0] - inputs[1]) / 4, (inputs[2] - 4) / 4])
    return new_network(standardiser(inputs), (16, 8, 2), rng), inputs, targets


def test_gradients_are_the_slopes_of_the_error(problem):
    network, rng = problem[0], np.random.default_rng(1)
    network.layers[-1][:] = rng.normal(size=network.layers[-1].shape)
    for depth, slope in enumerate(gradients(network, *error_of(*problem))):
        nudge, losses = 1e-4 * rng.normal(size=slope.shape), []
        for sign in 1, -1:
            moved = deepcopy(network)
            moved.layers[depth] += sign * nudge
            losses.append(np.sum(error_of(moved, *problem[1:])[1].astype(float) ** 2) / 2)
        assert (losses[0] - losses[1]) / 2 == pytest.approx(np.sum(slope * nudge), rel=0.02)


def test_the_optimiser_fits_a_simple_function(problem):
    network, inputs, targets = problem
    fit = Fit(network, standardiser(inputs))
    for _ in range(450):
        fit.learn(*error_of(*problem), 5e-3)
    assert np.std(error_of(*problem)[1]) < np.std(targets) / 10


def test_a_later_surprise_is_passed_back_in_part():
    # A seat calls 1, then calls 2 where it would raise half the time, and takes 7.
    examples = NO_EXAMPLES._replace(
        choices=np.array([CALL, CALL]), gain=np.array([-1.0, 5.0]), following=np.array([1, -1])
    )
    values, chances = np.array([[0, 0], [0.5, 3], [0.5, 4]]), np.array([[0, 0], [1, 0.5], [0, 0.5]])
    first_return = -1 + 3.5 + 0.6 * (5 - 3)
    assert surprises(examples, values, chances) == pytest.approx([first_return - 0.5, 5 - 3])


def test_the_player_is_moved_up_the_slope_of_what_it_expects():
    legal, values = np.ones((3, 1), bool), np.array([[0], [1.5], [-0.5]])
    examples = NO_EXAMPLES._replace(choices=np.array([CALL]), legal=legal, is_try=~legal[0])
    outputs = np.array([[0.1], [-0.2]])
    slopes = player_slopes(examples, chances_of(outputs, legal), Critique(values, 0), slip=0)
    gains = [
        np.sum((chances_of(outputs + nudge, legal) - chances_of(outputs, legal)) * values)
        for nudge in 1e-6 * np.eye(2)[..., None]
    ]
    assert gains / np.linalg.norm(gains) == pytest.approx(
        -slopes.ravel() / np.linalg.norm(slopes), abs=1e-4
    )


@pytest.mark.parametrize(("reply", "seats"), [(FOLD, 2), (CALL, 3)])
def test_examples_follow_one_seat_through_its_hand(reply, seats):
    def only_calls(like):
        layer = np.zeros((2, like.layers[0].shape[1]), np.float32)
        layer[:, -1] = 5, -10
        return Network([layer])

    def rival(tables, acting):
        return np.eye(3)[np.where(tables.public.take(acting).legal()[:, reply], reply, CALL)]

    rng, player = np.random.default_rng(0), GoodPlayer(*map(only_calls, good_player(Game.STUD)))
    deals, tries = random_deals(rng, 200, seats, (0.25, 0.5)), Tries((0.1, 0), (0.02, 0))
    [examples] = Batch(Game.STUD, deals, player, Opponents.STRONG, rival, tries, rng).examples()
    goes_on, raised = examples.following >= 0, examples.choices == RAISE
    assert raised.any() and (raised == examples.is_try).all()
    assert (examples.following[goes_on] > np.flatnonzero(goes_on)).all()
    assert len(set(examples.following[goes_on])) == goes_on.sum()
    assert set(examples.gain[goes_on & ~raised]) == {0, -0.5}  # a check, or the bring-in
    if reply == FOLD:
        # Raising takes the antes, and the bring-in or nothing more.
        assert set(examples.gain[raised]) <= {0.5, 1, 1.5}
    assert examples.gain[~goes_on].min() >= -2


def test_a_stopped_training_resumes_from_its_weights(tmp_path, monkeypatch):
    for stage in self_play, valuing:
        monkeypatch.setattr(stage, "_HANDS", dict.fromkeys(Opponents, 60))
    monkeypatch.setattr(self_play, "_HEADS_UP", 60)
    monkeypatch.setattr(experience, "_SAMPLE", 100)

    def train(playing):
        options = ["stud8", "--playing", playing, "--valuing", "1", "--folder", str(tmp_path)]
        output = CliRunner().invoke(command.train, options, catch_exceptions=False).output
        networks, rounds = load(tmp_path / "stud8-player.npz")
        return networks["later"].layers[0], rounds, len(output.splitlines())

    first, rounds, saves = train("2")
    assert (rounds, saves) == (2, 2) and load(tmp_path / "stud8-values.npz")[1] == 1
    assert train("2")[1:] == (2, 0)
    later, rounds, saves = train("3")
    assert (rounds, saves) == (3, 2)  # the values are learnt again, for the new player
    assert 0 < np.linalg.norm(later - first) < np.linalg.norm(first) / 10


def test_a_player_breaks_even_with_itself_on_duplicate_deals():
    player, rng = self_play.seated(good_player(Game.STUD)), np.random.default_rng(1)
    won = duplicate_match(Game.STUD, player, player, rng, seats=2, deals=BATCH)
    assert won == pytest.approx((0, 0), abs=1e-4)
