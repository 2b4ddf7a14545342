"""The daily review against uniform drilling, and the placement quiz, on simulated learners.

The site's own services choose each skill, and its store logs and rates each answer. Only the
cards are left out: a model of the learner says whether the answer is right.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from statistics import mean, stdev
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests.tools.benchmarks.learner_models import DAYS, MODELS, SKILLS, Beginner, Learner
from trainer.drills.base import Verdict
from trainer.services import progress, visitors
from trainer.services.context import Context, open_site
from trainer.services.runs.finding import KINDS
from trainer.services.runs.kinds import placement, reviews
from trainer.store import answers, derived, runs
from trainer.study.log import Answered

LEARNERS = 20
UNIFORM_TWINS = 5  # of each learner; they are cheap, and steady the comparison
PLACED_LEARNERS = 50
_DAY_ZERO = datetime(2026, 1, 1, 12, tzinfo=UTC)


class Visits:
    """One simulated learner's use of a site."""

    def __init__(self, ctx, clock, learner):
        self.ctx, self.clock, self.learner = ctx, clock, learner
        self.rng = Random(learner.rng.random())

    def arrive(self, day):
        self.clock[0] = _DAY_ZERO + timedelta(days=day)
        me = visitors.identify(self.ctx, visitors.Identity("learner"), {}, "")
        visitors.note_activity(self.ctx, me)
        return me

    def finish(self, run, day):
        """Returns how many questions it had."""
        ctx, kind = self.ctx, KINDS[run.kind]
        while turn := kind.turn(ctx, run, self.rng):
            verdict = Verdict.RIGHT if self.learner.ask(turn.skill, day) else Verdict.WRONG
            place = 0, run.learner_id, run.id, run.answered + 1
            asked = turn.skill.partition("/")[0], turn.skill, *[""] * 6
            graded = verdict, None, turn.role, None, 0, ctx.now(), run.started_on
            if not run.answered:
                runs.begin(ctx.db, run)
            kind.after_answer(ctx, run, answers.append(ctx.db, Answered(*place, *asked, *graded)))
            run = run._replace(answered=run.answered + 1)
        return run.answered


@contextmanager
def visiting(learner):
    clock = [_DAY_ZERO]
    with TemporaryDirectory() as directory:
        site = open_site(Path(directory), lambda: clock[0])
        with closing(site.store), closing(Context(site)) as ctx, ctx.writing():
            yield Visits(ctx, clock, learner)


class Outcome(NamedTuple):
    errors: float
    worst_skill: float
    weak_share: float  # of the questions

    @classmethod
    def of(cls, learner):
        chances = learner.chances().values()
        weak_share = sum(learner.asked[skill] for skill in learner.weak) / learner.asked.total()
        return cls(1 - mean(chances), min(chances), weak_share)


def averaged(outcomes):
    return Outcome(*map(mean, zip(*outcomes, strict=True)))


def drilled_uniformly(learner, effort, rng):
    for day, questions in effort.items():
        for skill in rng.choices(SKILLS, k=questions):
            learner.ask(skill, day)
    return Outcome.of(learner)


def compare(model, seed):
    """The review's outcome, uniform's, the daily effort, and the mastered skills' chances."""
    learner, effort = model(seed), {}
    with visiting(learner) as visits:
        for day in learner.days:
            effort[day] = visits.finish(reviews.todays(visits.ctx, visits.arrive(day)).run, day)
        drills = progress.progress(visits.ctx, visits.arrive(day)).drills
    twins = [drilled_uniformly(model(seed), effort, visits.rng) for _ in range(UNIFORM_TWINS)]
    chances = learner.chances()
    skills = [each for drill in drills for each in drill.skills]
    mastered = [chances[each.skill.id] for each in skills if each.state == "mastered"]
    return Outcome.of(learner), averaged(twins), mean(effort.values()), mastered


def report_review(model, results):
    reviewed, drilled, efforts, mastered = zip(*results, strict=True)
    ours, theirs = averaged(reviewed), averaged(drilled)
    ratio = ours.errors / theirs.errors
    gaps = [a.errors - ratio * b.errors for a, b in zip(reviewed, drilled, strict=True)]
    margin = 2 * stdev(gaps) / len(gaps) ** 0.5 / theirs.errors
    print(f"\n{model.name}, {mean(efforts):.1f} questions a sitting (review, then uniform)")
    print(f"  accuracy on day {DAYS + 1}     {1 - ours.errors:6.1%} {1 - theirs.errors:6.1%}")
    print(f"  worst skill, on average{ours.worst_skill:6.1%} {theirs.worst_skill:6.1%}")
    print(f"  questions on weak ones {ours.weak_share:6.1%} {theirs.weak_share:6.1%}")
    print(f"  skills called mastered {mean(each for own in mastered for each in own):6.1%}")
    print(f"  {model.name} (simulated, ±{margin:.2f}), errors against uniform: {ratio:.2f}")


class Expert(Learner):
    name = "Expert"
    weak_share = 0


def placed(model, seed):
    learner = model(seed)
    with visiting(learner) as visits:
        questions = visits.finish(placement.start(visits.ctx, visits.arrive(1)).run, 1)
        skills = set(derived.schedules(visits.ctx.db, "learner"))
    weak = len(skills & learner.weak)
    return Counter(questions=questions, weak=weak, strong=len(skills) - weak)


def report_placement(model, results):
    total, weak = sum(results, Counter()), len(model(0).weak)
    questions, strong, wrongly = (
        total[name] / len(results) for name in ("questions", "strong", "weak")
    )
    print(
        f"  {model.name:12} {questions:4.1f} questions place {strong:4.1f} of"
        f" {len(SKILLS) - weak} known skills, and {wrongly:.1f} of {weak} weak ones"
    )


def main(learners=LEARNERS):
    print(f"{learners} simulated learners of each model, {len(SKILLS)} skills, {DAYS} days")
    with ProcessPoolExecutor() as pool:
        for model in MODELS:
            report_review(model, list(pool.map(compare, [model] * learners, range(learners))))
        print(f"\nThe placement quiz, on {PLACED_LEARNERS} simulated learners of each model")
        for model in (Expert, Learner, Beginner):
            seeds = range(PLACED_LEARNERS)
            report_placement(model, list(pool.map(placed, [model] * len(seeds), seeds)))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
