"""One review from question to question: which skill is next, and when it ends."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import inf
from random import Random

from trainer.drills.base import Level
from trainer.study import worth
from trainer.study.agenda import Entry
from trainer.study.log import Role, Turn
from trainer.study.rating import awaits_rating
from trainer.study.track_record import MissRate

MOST_FOR_A_SKILL = 3
_LEAST_GAP = 3  # from one question of a skill to its next, while there are others to ask
_CHOSEN_AMONG = 3  # so that the order does not tell which skill is being asked


class Sitting:
    """It keeps the questions that are worth most and fit in its size, and spaces them out."""

    def __init__(
        self, entries: Sequence[Entry], size: int, answered: Sequence[tuple[str, bool]]
    ) -> None:
        results = defaultdict(list)
        for skill, right in answered:
            results[skill].append(right)
        wanted = [
            (value, entry.skill)
            for entry in entries
            for value in _never_rising(list(_questions_wanted(entry, results[entry.skill])))
        ]
        wanted.sort(key=lambda question: -question[0])
        self._left = Counter(skill for _, skill in wanted[: max(0, size - len(answered))])
        self._gaps = {skill: len(answered) - place for place, (skill, _) in enumerate(answered)}

    def left(self) -> dict[str, int]:
        """How many more questions each skill will have, if all are answered rightly."""
        return self._left

    def next_turn(self, rng: Random) -> Turn | None:
        if not self._left:
            return None
        total, gaps = self._left.total(), self._gaps
        unasked = [skill for skill in self._left if skill not in gaps]
        repeats = [skill for skill in self._left if skill in gaps]
        ripe = [each for each in repeats if gaps[each] >= max(_LEAST_GAP, total / self._left[each])]
        if unasked and not ripe:
            # The skills with several questions start first, so that those can be far apart.
            several = [skill for skill in unasked if self._left[skill] > 1]
            return Turn(rng.choice((several or unasked)[:_CHOSEN_AMONG]), Role.REVIEW)
        return Turn(max(ripe or repeats, key=gaps.__getitem__), Role.REVIEW)


def _never_rising(worths: Sequence[float]) -> list[float]:
    """A skill's questions come in order, so each is worth at least those that it leads to."""
    return [max(worths[place:]) for place in range(len(worths))]


def _questions_wanted(entry: Entry, results: Sequence[bool]) -> Iterator[float]:
    """The worth of each further question of one skill, if all are answered rightly."""
    rate, results = MissRate(*entry.rate), list(results)
    for right in results:
        rate = rate.after(missed=not right)
    while len(results) < MOST_FOR_A_SKILL:
        if awaits_rating(results, is_established=entry.level is not Level.EASY):
            yield inf
        elif len(results) < entry.needed:
            yield entry.needed_worth
        elif not results[-1] or rate.chance > worth.SHAKY:
            yield worth.worth_of_repeat(rate, len(results))
        else:
            return
        results.append(True)
        rate = rate.after(missed=False)
