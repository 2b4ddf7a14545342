"""Playing a batch of hands, and keeping each choice in them to learn from."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from trainer.coach.inputs import inputs_of
from trainer.coach.masks import Array
from trainer.coach.network import chances_of, scale_of
from trainer.coach.players import GoodPlayer
from trainer.coach.public import CALL, FOLD, NOBODY, RAISE
from trainer.coach.simulator import Deals, Player, Tables, draw_choices, random_deals
from trainer.coach.training.hidden import hidden_inputs
from trainer.coach.training.optimiser import standardiser
from trainer.stud.conditions import Opponents
from trainer.stud.rules import Game
from trainer.stud.stakes import THIRD

_EXAMPLES_A_STEP = 2200
_SAMPLE = 3000  # hands from which the inputs' usual sizes are taken
# Most first choices are plain folds, which teach little, so only some of those are kept.
_PLAIN_FOLD, _PLAIN_FOLDS_KEPT = 0.97, 0.25


class Standards(NamedTuple):
    """What centres and scales the inputs, on third street and later."""

    player: list[Array]
    critic: list[Array]


def standards_of(game: Game, rng: np.random.Generator) -> Standards:
    """From hands that are played at random."""
    tables = Tables(game, random_deals(rng, _SAMPLE))
    own: tuple[list[Array], ...] = [], []
    whole: tuple[list[Array], ...] = [], []
    for acting in tables.turns():
        sight, later = tables.sight(acting), tables.street > THIRD
        own[later].append(inputs_of(sight, Opponents.STRONG))
        whole[later].append(
            np.vstack([hidden_inputs(sight, tables.down[:, acting]), own[later][-1]])
        )
        chances = sight.public.legal() * (3, 2, 1)
        chances = chances / chances.sum(axis=1, keepdims=True)
        tables.play(acting, draw_choices(chances, rng.random(len(acting))))
    return Standards(*[[standardiser(np.hstack(each)) for each in both] for both in (own, whole)])


class Tries(NamedTuple):
    """The chance of also trying a choice that was not made.

    Each is a least chance, and what is added times the root of the player's chance of that choice.
    """

    third: tuple[float, float]
    later: tuple[float, float]


class Examples(NamedTuple):
    """The choices in some whole hands, third street's first. The last axis is the example."""

    third: Array  # the critic's inputs, of which the last are the player's
    later: Array
    scale: Array
    choices: Array
    legal: Array
    is_try: Array
    gain: Array  # until the seat's next example, or until the end if it has none
    following: Array  # the place of that next example, or -1
    share: Array  # of the pot, in the end
    contested: Array  # that pot
    opponents: Opponents

    def inputs(self) -> list[Array]:
        return [self.third.astype(np.float32), self.later.astype(np.float32)]


class _Step(NamedTuple):
    """One turn at many tables."""

    tables: Array
    seats: Array
    paid: Array  # before the choice
    scale: Array
    choices: Array
    legal: Array
    is_try: Array


class Batch:
    """Hands in which some choices that the player did not make are tried as well.

    Such a choice is played out in a copy of its table, and only the seat that made it learns
    from the copy. So rare choices get true values, and nobody learns to expect wild opponents.
    With a `rival`, only the first seat learns and the rival plays all the others.
    """

    def __init__(
        self,
        game: Game,
        deals: Deals,
        player: GoodPlayer,
        opponents: Opponents,
        rival: Player | None,
        tries: Tries,
        rng: np.random.Generator,
    ) -> None:
        self._hands = len(deals.seats)
        self._tables = tables = Tables(game, deals)
        self._player, self._opponents, self._tries, self._rng = player, opponents, tries, rng
        self._learner = np.full(self._hands, 0 if rival else NOBODY)  # the only one, if any
        self._steps: list[_Step] = []
        self._inputs: tuple[list[Array], list[Array]] = [], []  # by example and input
        # Of each choice: before a completion, after one, and on the later streets.
        self.counts = np.zeros((3, 3))
        for acting in tables.turns():
            theirs = acting[tables.public.actor[acting] != 0]
            if rival and len(theirs):
                tables.play(theirs, draw_choices(rival(tables, theirs), rng.random(len(theirs))))
            else:
                self._take_turn(acting)
        self._shares = tables.shares()
        net = self._shares[0] * tables.public.pot - tables.paid[0]
        self.won = float(net[: self._hands].mean())  # a hand, by the first seat

    def _take_turn(self, acting: Array) -> None:
        tables, later = self._tables, int(self._tables.street != THIRD)
        sight = tables.sight(acting)
        public, legal, inputs = (
            sight.public,
            sight.public.legal(),
            inputs_of(sight, self._opponents),
        )
        chances = chances_of(self._player[later].outputs(inputs), legal.T).T
        choices = draw_choices(chances, self._rng.random(len(acting)))
        counted = (acting < self._hands) & (legal[:, FOLD] | bool(later))
        np.add.at(self.counts, (np.where(later, 2, public.bets_made > 0), choices), counted)
        only = self._learner[acting]
        learns = (only == NOBODY) | (only == public.actor)
        inputs = np.concatenate([hidden_inputs(sight, tables.down.take(acting, axis=1)), inputs])

        tried, others = self._choices_to_try(chances, choices, learns)
        copies = tables.fork(acting[tried])
        self._learner = np.concatenate([self._learner, public.actor[tried]])

        if not later:
            is_first = (sight.history[0] == 0) & (public.actor != public.brought_in)
            is_plain = is_first & (choices == FOLD) & (chances[:, FOLD] > _PLAIN_FOLD)
            learns &= ~is_plain | (self._rng.random(len(acting)) < _PLAIN_FOLDS_KEPT)
        rows = np.concatenate([np.flatnonzero(learns), tried])
        where = np.concatenate([acting[learns], copies])
        made, seats = np.concatenate([choices[learns], others]), public.actor[rows]
        scale, is_try = scale_of(public.pot[rows]), np.arange(len(rows)) >= learns.sum()
        paid = tables.paid[seats, where]
        self._steps.append(_Step(where, seats, paid, scale, made, legal[rows], is_try))
        self._inputs[later].append(inputs.T[rows])
        tables.play(np.concatenate([acting, copies]), np.concatenate([choices, others]))
        tables.abandon(acting[(only == public.actor) & (choices == FOLD)])

    def _choices_to_try(self, chances: Array, choices: Array, learns: Array) -> tuple[Array, Array]:
        """Some of the turns, and another choice for each. A fold needs no trying."""
        tables, count = self._tables, len(choices)
        either = self._rng.integers(CALL, RAISE + 1, count)
        others = np.where(choices == FOLD, either, CALL + RAISE - choices)
        likely = chances[np.arange(count), others]
        always, if_likely = self._tries.third if tables.street == THIRD else self._tries.later
        chance = (likely > 0) * always + if_likely * np.sqrt(likely)
        tried = np.flatnonzero(learns & (self._rng.random(count) < chance))
        return tried, others[tried]

    def examples(self) -> Iterator[Examples]:
        """In groups, each enough for one step of learning."""
        shares, contested = self._shares, self._tables.contested()
        gain, following = self._sequels(shares * self._tables.public.pot)
        turns = _Step(*map(np.concatenate, zip(*self._steps, strict=True)))
        third, later = map(np.concatenate, self._inputs)
        groups = max(1, len(gain) // _EXAMPLES_A_STEP)
        group_of, places = turns.tables % groups, np.full(len(gain) + 1, -1)
        for group in range(groups):
            rows = np.flatnonzero(group_of == group)
            places[rows] = np.arange(len(rows))
            on_third = np.searchsorted(rows, len(third))
            yield Examples(
                third.take(rows[:on_third], axis=0).T,
                later.take(rows[on_third:] - len(third), axis=0).T,
                turns.scale[rows],
                turns.choices[rows],
                turns.legal[rows].T,
                turns.is_try[rows],
                gain[rows],
                places[following[rows]],
                shares[turns.seats[rows], turns.tables[rows]],
                contested[turns.tables[rows]],
                self._opponents,
            )

    def _sequels(self, winnings: Array) -> tuple[Array, Array]:
        """Each example's gain and the example that follows, from the end of the hands back."""
        net = (winnings - self._tables.paid).astype(np.float32)
        next_example = np.full(net.shape, -1)
        count = sum(len(step.tables) for step in self._steps)
        gain, following = np.empty(count, np.float32), np.empty(count, np.int64)
        for step in reversed(self._steps):
            place, rows = (step.seats, step.tables), np.arange(count - len(step.tables), count)
            count -= len(rows)
            gain[rows], following[rows] = net[place] + step.paid, next_example[place]
            net[place], next_example[place] = -step.paid, rows
        return gain, following
