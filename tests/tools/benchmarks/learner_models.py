"""Simulated learners. None of them remembers in the way that the review assumes.

A skill has a strength from 0 to 1, which fades. Each explained question closes part of the gap
to 1, less for each repeat that day, and practice after a gap slows the fading.
"""

from collections import Counter
from random import Random

from trainer.study.agenda import syllabus
from trainer.study.settings import Settings

DAYS = 90
GUESS, BEST = 0.2, 0.98
SKILLS = [skill.id for skill in syllabus(Settings())]


class Memory:
    """Its strength halves every `half_life` days."""

    def __init__(self, weak, rng):
        self.strength = rng.uniform(0.05, 0.35) if weak else rng.uniform(0.9, 1)
        self.half_life = rng.uniform(3, 8) if weak else rng.uniform(200, 600)
        self.gain = 0.12 if weak else 0.3
        self.day, self.repeats = 0, 0

    def kept(self, day):
        return 0.5 ** ((day - self.day) / self.half_life)

    def chance(self, day):
        return GUESS + (BEST - GUESS) * self.strength * self.kept(day)

    def consolidate(self, kept, right):
        self.half_life *= 1.1 + (1 - kept) * self.strength

    def ask(self, day, rng):
        right = rng.random() < self.chance(day)
        if day > self.day:
            kept = self.kept(day)
            self.strength *= kept
            self.consolidate(kept, right)
            self.day, self.repeats = day, 0
        self.strength += self.gain * 0.8**self.repeats * (1 - self.strength)
        self.repeats += 1
        return right


class PowerLawMemory(Memory):
    """It fades fast at first and then slowly, and only a right answer makes it last longer."""

    def __init__(self, weak, rng):
        self.strength = rng.uniform(0.1, 0.5) if weak else rng.uniform(0.75, 1)
        self.scale = rng.uniform(1, 4) if weak else rng.uniform(30, 200)  # in days
        self.exponent = rng.uniform(0.2, 0.5)
        self.gain = rng.uniform(0.1, 0.3)
        self.day, self.repeats = 0, 0

    def kept(self, day):
        return (1 + (day - self.day) / self.scale) ** -self.exponent

    def consolidate(self, kept, right):
        if right:
            self.scale *= 1.2 + 2 * (1 - kept)


class Learner:
    """Weak in a fifth of the skills, forgets exponentially, and comes every day."""

    name = "Exponential"
    memory, weak_share = Memory, 0.2

    def __init__(self, seed):
        self.rng = Random(seed)
        self.weak = set(self.rng.sample(SKILLS, round(self.weak_share * len(SKILLS))))
        self.memories = {skill: self.memory(skill in self.weak, self.rng) for skill in SKILLS}
        self.days = self.days_present()
        self.asked = Counter()

    def days_present(self):
        return list(range(1, DAYS + 1))

    def ask(self, skill, day):
        self.asked[skill] += 1
        return self.memories[skill].ask(day, self.rng)

    def chances(self, day=DAYS + 1):
        return {skill: memory.chance(day) for skill, memory in self.memories.items()}


class Irregular(Learner):
    """Weak in a third, forgets by a power law, skips two days in five and takes ten days off."""

    name = "Power law, skips days"
    memory, weak_share = PowerLawMemory, 1 / 3

    def days_present(self):
        leaves = self.rng.randint(10, DAYS - 20)
        away = range(leaves, leaves + 10)
        return [day for day in range(1, DAYS + 1) if day not in away and self.rng.random() < 0.6]


class Beginner(Learner):
    """The first model, weak at everything."""

    name = "Beginner"
    weak_share = 1


MODELS = (Learner, Irregular, Beginner)
