from copy import deepcopy

import numpy as np
import pytest
from click.testing import CliRunner

from trainer.coach.network import Training
from trainer.coach.public import CALL, FOLD
from trainer.coach.simulator import random_deals
from trainer.coach.training import __main__ as command
from trainer.coach.training import learner
from trainer.coach.training.experience import Batch, Examples
from trainer.coach.training.optimiser import Optimiser, gradients, new_network, standardiser
from trainer.stud.rules import Game


def error_of(network, inputs, raised, targets):
    activations = network.activations(inputs)
    stay, extra = activations[-1]
    return activations, stay + extra * raised - targets


@pytest.fixture
def problem():
    rng = np.random.default_rng(0)
    inputs = np.vstack([rng.integers(0, 9, (5, 200)), np.ones(200)]).astype(np.int16)
    raised = rng.random(200) < 0.5
    targets = (np.abs(inputs[0] - inputs[1]) / 4 + raised * (inputs[2] - 4) / 4).astype(np.float32)
    return new_network(standardiser(inputs), (16, 8), rng), inputs, raised, targets


def test_gradients_are_the_slopes_of_the_error(problem):
    network, _, raised, _ = problem
    rng = np.random.default_rng(1)
    network.layers[-1][:] = rng.normal(size=network.layers[-1].shape)
    for depth, slope in enumerate(gradients(network, *error_of(*problem), raised)):
        nudge, losses = 1e-4 * rng.normal(size=slope.shape), []
        for sign in 1, -1:
            moved = deepcopy(network)
            moved.layers[depth] += sign * nudge
            losses.append(np.mean(error_of(moved, *problem[1:])[1].astype(float) ** 2) / 2)
        assert (losses[0] - losses[1]) / 2 == pytest.approx(np.sum(slope * nudge), rel=0.02)


def test_the_optimiser_fits_a_simple_function(problem):
    network, inputs, raised, targets = problem
    first, *others = network.layers
    optimisers = [Optimiser(first, standardiser(inputs)), *map(Optimiser, others)]
    for _ in range(450):
        slopes = gradients(network, *error_of(*problem), raised)
        for optimiser, layer, slope in zip(optimisers, network.layers, slopes, strict=True):
            optimiser.step(layer, slope, 5e-3)
    assert np.std(error_of(*problem)[1]) < np.std(targets) / 10


def test_a_later_surprise_is_passed_back_in_part():
    # A seat calls 1, then calls 2 where it would raise half the time, and takes 7.
    examples = Examples(
        third=None,
        later=None,
        scale=np.array([1.0, 2.0]),
        raised=np.array([False, False]),
        chances=np.array([[0, 1, 0], [0, 0.5, 0.5]]),
        gain=np.array([-1.0, 5.0]),
        following=np.array([1, -1]),
    )
    outputs = np.array([[0.5, 1.5], [0, 0.5]])  # so 0.5 at first, then 3 to call and 4 to raise
    first_return = -1 + 3.5 + 0.6 * (5 - 3)
    assert learner.errors_of(examples, outputs) == pytest.approx([0.5 - first_return, (3 - 5) / 2])


@pytest.mark.parametrize(("reply", "seats"), [(FOLD, 2), (CALL, 3)])
def test_examples_follow_one_seat_through_its_hand(reply, seats):
    def only_calls(street, inputs, pot):
        return np.tile(np.float32([0, 50, -50]), (len(pot), 1))

    def rival(tables, acting):
        return np.where(tables.public.take(acting).legal()[:, reply], reply, CALL)

    rng = np.random.default_rng(0)
    deals = random_deals(rng, 400, seats, (0.25, 0.5))
    [examples] = Batch(Game.STUD, deals, only_calls, 1, rng, rival).examples(groups=1)
    goes_on, stayed = examples.following >= 0, ~examples.raised
    assert examples.raised.any()  # tried in copies, since the policy never raises
    assert (examples.following[goes_on] > np.flatnonzero(goes_on)).all()
    assert len(set(examples.following[goes_on])) == goes_on.sum()
    assert set(examples.gain[goes_on & stayed]) == {0, -0.5}  # a check, or the bring-in
    if reply == FOLD:
        # Raising takes the antes, and the bring-in or nothing more.
        assert set(examples.gain[examples.raised]) <= {0.5, 1, 1.5}
    assert examples.gain[~goes_on].min() >= -2


def test_a_resumed_training_ends_as_one_that_was_not_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(learner, "BATCH", 200)
    monkeypatch.setattr(command, "_BATCHES_A_CHECKPOINT", 1)

    def train(name):
        folder = str(tmp_path / name)
        options = f"--game stud8 --seed 7 --hands 400 --checkpoints {folder} --out {folder}"
        CliRunner().invoke(command.train, options, catch_exceptions=False)
        return Training.load(tmp_path / name / "stud8-7.npz")

    def interrupt(*_):
        raise KeyboardInterrupt

    whole = train("whole")
    with monkeypatch.context() as patch:
        patch.setattr(command.tqdm, "write", interrupt)
        assert train("resumed").hands == 200
    monkeypatch.setattr(learner.Learner, "__init__", interrupt)  # so that it cannot start afresh
    resumed = train("resumed")
    assert (resumed.seed, resumed.hands) == (7, 400)
    for ours, theirs in zip(resumed[:2], whole[:2], strict=True):
        assert all(map(np.array_equal, ours.layers, theirs.layers))
