"""Playing a batch of hands, and keeping each choice in them to learn from."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

import numpy as np

from trainer.coach.inputs import inputs_of
from trainer.coach.masks import Array
from trainer.coach.network import chances_of, scale_of
from trainer.coach.public import CALL, FOLD, NOBODY, RAISE
from trainer.coach.simulator import Deals, Player, Tables, draw_choices
from trainer.stud.rules import Game
from trainer.stud.stakes import THIRD, Street

Valuer: TypeAlias = Callable[[Street, Array, Array], Array]  # street, inputs, pot: values

# The chance of also trying a choice that was not made: for any, and more for a close one.
_TRY_ON_THIRD = 0.02, 0.04
_TRY_LATER = 0.008, 0.008
_CLOSE = 0.2  # in units of the value scale


class Examples(NamedTuple):
    """The choices other than folds in some whole hands, with those of third street first."""

    third: Array  # inputs, by input and example
    later: Array
    scale: Array
    raised: Array
    chances: Array  # by example and choice
    gain: Array  # until the seat's next example, or until the end if it has none
    following: Array  # the place of that next example, or -1


class _Step(NamedTuple):
    """One turn at many tables."""

    tables: Array
    seats: Array
    paid: Array  # before the choice
    scale: Array
    choices: Array
    chances: Array
    expected: Array  # the estimated value of the turn


class Batch:
    """Hands in which some choices that the policy did not make are tried as well.

    Such a choice is played out in a copy of its table, and only the seat that made it learns
    from the copy. So rare choices get true values, and nobody learns to expect wild opponents.
    With a `rival`, only the first seat learns and the rival plays all the others.
    """

    def __init__(
        self,
        game: Game,
        deals: Deals,
        valuer: Valuer,
        temperature: float,
        rng: np.random.Generator,
        rival: Player | None = None,
        reluctance: float = 0,
    ) -> None:
        self._hands = len(deals.seats)
        self._tables = tables = Tables(game, deals, spare=self._hands // 2)
        self._valuer, self._temperature, self._rng = valuer, temperature, rng
        self._reluctance = reluctance
        self._learner = np.full(tables.room, 0 if rival else NOBODY)  # the only one, if any
        self._steps: list[_Step] = []
        self._inputs: tuple[list[Array], list[Array]] = [], []  # by example and input
        self.counts = np.zeros((2, 3))  # of each choice: on third street, and later
        for acting in tables.turns():
            theirs = acting[tables.public.actor[acting] != 0]
            if rival and len(theirs):
                tables.play(theirs, rival(tables, theirs))
            else:
                self._take_turn(acting)

    def _take_turn(self, acting: Array) -> None:
        tables, later = self._tables, int(self._tables.street != THIRD)
        public = tables.public.take(acting)
        inputs = inputs_of(tables.game, tables.street, public, tables.actors_down(acting))
        values = self._valuer(tables.street, inputs, public.pot)
        legal_values = np.where(public.legal(), values, -np.inf)
        chances = chances_of(legal_values, public, self._reluctance, self._temperature)
        choices = draw_choices(chances, self._rng)
        self.counts[later] += np.bincount(choices[acting < self._hands], minlength=3)
        expected, scale = np.einsum("tc,tc->t", chances, values), scale_of(public.pot)
        only = self._learner[acting]
        learns = (only == NOBODY) | (only == public.actor)

        tried, others = self._choices_to_try((legal_values.T - expected) / scale, choices, learns)
        copies = tables.fork(acting[tried])
        self._learner[copies] = public.actor[tried]

        rows = np.concatenate([np.flatnonzero(learns), tried])
        where = np.concatenate([acting[learns], copies])
        made, seats = np.concatenate([choices[learns], others]), public.actor[rows]
        paid = tables.paid[seats, where]
        self._steps.append(
            _Step(where, seats, paid, scale[rows], made, chances[rows], expected[rows])
        )
        self._inputs[later].append(inputs.T[rows[made != FOLD]])
        tables.play(np.concatenate([acting, copies]), np.concatenate([choices, others]))
        tables.abandon(acting[(only == public.actor) & (choices == FOLD)])

    def _choices_to_try(self, gains: Array, choices: Array, learns: Array) -> tuple[Array, Array]:
        """Some of the turns, and another choice for each. A fold needs no trying."""
        tables, count = self._tables, len(choices)
        either = self._rng.integers(CALL, RAISE + 1, count)
        others = np.where(choices == FOLD, either, CALL + RAISE - choices)
        gain = gains[others, np.arange(count)]
        always, if_close = _TRY_ON_THIRD if tables.street == THIRD else _TRY_LATER
        chance = always + if_close * np.exp(np.minimum(gain, 0) / _CLOSE)
        tries = learns & np.isfinite(gain) & (self._rng.random(count) < chance)
        tried = np.flatnonzero(tries)[: tables.room - tables.count]
        return tried, others[tried]

    def examples(self, groups: int) -> Iterator[Examples]:
        gain, following = self._sequels()
        turns = _Step(*map(np.concatenate, zip(*self._steps, strict=True)))
        kept = _Step(*[field[turns.choices != FOLD] for field in turns])
        third, later = map(np.concatenate, self._inputs)
        group_of, places = kept.tables % groups, np.full(len(gain) + 1, -1)
        for group in range(groups):
            rows = np.flatnonzero(group_of == group)
            places[rows] = np.arange(len(rows))
            on_third = np.searchsorted(rows, len(third))
            yield Examples(
                third.take(rows[:on_third], axis=0).T,
                later.take(rows[on_third:] - len(third), axis=0).T,
                kept.scale[rows],
                kept.choices[rows] == RAISE,
                kept.chances[rows],
                gain[rows],
                places[following[rows]],
            )

    def _sequels(self) -> tuple[Array, Array]:
        """Each example's gain and the example that follows, from the end of the hands back."""
        net = (self._tables.winnings() - self._tables.paid).astype(np.float32)
        next_example = np.full(net.shape, -1)
        count = sum(len(inputs) for street in self._inputs for inputs in street)
        gain, following = np.empty(count, np.float32), np.empty(count, np.int64)
        for step in reversed(self._steps):
            place, stayed = (step.seats, step.tables), step.choices != FOLD
            rows = slice(count - int(stayed.sum()), count)
            count = rows.start
            gain[rows] = (net[place] + step.paid)[stayed]
            following[rows] = next_example[place][stayed]
            # Where a seat happened to fold, its turn was still worth what it expected.
            net[place] = step.expected * ~stayed - step.paid
            next_example[place] = np.where(stayed, count + stayed.cumsum() - 1, -1)
        return gain, following
