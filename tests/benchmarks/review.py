"""The daily review against uniform drilling, on simulated learners.

A simulated skill has a strength from 0 to 1 that halves every `half_life` days: exponential
forgetting, where FSRS assumes a power curve. Each explained question closes part of the gap to 1,
less for each repeat that day, and practice after a gap lengthens the half-life.
"""

from collections import Counter
from datetime import date, timedelta
from random import Random
from statistics import mean, stdev

from trainer.study.agenda import agenda, schedules_for, syllabus
from trainer.study.log import Role
from trainer.study.rating import review_rating
from trainer.study.schedule import Schedule
from trainer.study.settings import Settings
from trainer.study.sitting import Sitting

LEARNERS, DAYS, WEAK_SHARE = 200, 90, 0.2
GUESS, BEST = 0.2, 0.98
SKILLS = syllabus(Settings())


class Memory:
    def __init__(self, weak, rng):
        self.strength = rng.uniform(0.05, 0.35) if weak else rng.uniform(0.9, 1)
        self.half_life = rng.uniform(3, 8) if weak else rng.uniform(200, 600)
        self.gain = 0.12 if weak else 0.3
        self.day, self.repeats = 0, 0

    def kept(self, day):
        return 0.5 ** ((day - self.day) / self.half_life)

    def chance(self, day):
        return GUESS + (BEST - GUESS) * self.strength * self.kept(day)

    def ask(self, day, rng):
        right = rng.random() < self.chance(day)
        if day > self.day:
            kept = self.kept(day)
            self.strength *= kept
            self.half_life *= 1.1 + (1 - kept) * self.strength
            self.day, self.repeats = day, 0
        self.strength += self.gain * 0.8**self.repeats * (1 - self.strength)
        self.repeats += 1
        return right


class Learner:
    def __init__(self, seed):
        self.rng = Random(seed)
        self.weak = {each.id for each in self.rng.sample(SKILLS, round(WEAK_SHARE * len(SKILLS)))}
        self.memories = {each.id: Memory(each.id in self.weak, self.rng) for each in SKILLS}
        self.asked = Counter()

    def ask(self, skill, day):
        self.asked[skill] += 1
        return self.memories[skill].ask(day, self.rng)

    def outcome(self):
        chances = {skill: memory.chance(DAYS + 1) for skill, memory in self.memories.items()}
        weak_share = sum(self.asked[skill] for skill in self.weak) / self.asked.total()
        return weak_share, mean(chances.values()), mean(chances[skill] for skill in self.weak)


def review_daily(learner):
    """Returns how many questions each day took."""
    known, effort = {}, []
    for day in range(1, DAYS + 1):
        today, answered, rated = date(2026, 1, 1) + timedelta(days=day), [], {}
        skills = [entry.skill for entry in agenda(schedules_for(SKILLS, known, today), today)]
        while turn := Sitting(skills, Settings().review_size, answered).next_turn(learner.rng):
            answered.append((turn.skill, learner.ask(turn.skill, day)))
            if turn.role is Role.REVIEW:
                rated.setdefault(turn.skill, []).append(answered[-1][1])
        for skill, results in rated.items():
            known[skill] = known.get(skill, Schedule(skill)).rated(
                review_rating(results), today, day
            )
        effort.append(len(answered))
    return effort


def drill_uniformly(learner, effort):
    for day, questions in enumerate(effort, start=1):
        for skill in learner.rng.choices(SKILLS, k=questions):
            learner.ask(skill.id, day)


def main():
    reviewed, drilled, efforts = [], [], []
    for seed in range(LEARNERS):
        learner, twin = Learner(seed), Learner(seed)
        effort = review_daily(learner)
        drill_uniformly(twin, effort)
        reviewed.append(learner.outcome())
        drilled.append(twin.outcome())
        efforts.append(mean(effort))
    print(
        f"{LEARNERS} simulated learners, {len(SKILLS)} skills, {mean(efforts):.1f} questions a day"
    )
    names = [
        "Questions on weak skills (aim: 3x)",
        f"Accuracy after {DAYS} days",
        "The same, weak skills only",
    ]
    for name, ours, theirs in zip(
        names, zip(*reviewed, strict=True), zip(*drilled, strict=True), strict=True
    ):
        margin = 2 * stdev(ours) / LEARNERS**0.5
        print(
            f"{name:36} review {mean(ours):.1%} ±{margin:.1%}  uniform {mean(theirs):.1%}  "
            f"{mean(ours) / mean(theirs):.2f}x"
        )


if __name__ == "__main__":
    main()
