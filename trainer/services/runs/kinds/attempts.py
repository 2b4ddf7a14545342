"""Taking a lesson.

The run's plan has its own copy of the lesson, so no edit changes a question. It also has every
question that the coach grades, dealt and valued at the start, so new weights change none either.
"""

from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from trainer.classroom.assignments import Assignment, Attempt
from trainer.classroom.exposure import fingerprints
from trainer.classroom.life import Event
from trainer.drills.base import Question
from trainer.drills.own_key import DECISIONS
from trainer.lessons.course import as_worded_now, chapters, rows_by_id
from trainer.lessons.lesson import Item, Lesson
from trainer.services.context import Context, new_id
from trainer.services.errors import found
from trainer.services.runs.kind import Begun, Plan, Recipe, RunKind, Step, stale_question
from trainer.services.teaching import gradebook
from trainer.services.teaching.access import own_lesson, shared_lesson
from trainer.services.visitors import Visitor
from trainer.store import assignments, attempts, classes, lessons, results, runs
from trainer.stud.notation import format_table, parse_table
from trainer.stud.rules import Game
from trainer.study.log import Answered, Run
from trainer.text import InputError, Message, msg

_CLOSED = msg("This exam is closed, so it takes no more answers.")


class Origin(StrEnum):
    CHAPTER = "chapter"
    SHARED = "shared"
    PREVIEW = "preview"
    ASSIGNED = "assigned"


class Source(NamedTuple):
    """Where an attempt was started from. It is stored as its `str`."""

    origin: Origin
    name: str  # a chapter's name, a link's token, or a lesson's or assignment's id

    def __str__(self) -> str:
        return f"{self.origin}:{self.name}"

    @classmethod
    def read(cls, stored: str) -> "Source":
        origin, _, name = stored.partition(":")
        return cls(Origin(origin), name)


class LessonAttempt(RunKind):
    name = attempts.RUN_KIND

    def plan(self, ctx: Context, me: Visitor, run_id: str, recipe: Recipe) -> Plan:
        source = Source.read(recipe["source"])
        plan: Plan = {"source": str(source)}
        match source.origin:
            case Origin.CHAPTER:
                lesson = found(chapters().get(source.name))
                plan["row_ids"] = list(rows_by_id(source.name))
            case Origin.SHARED:
                lesson = shared_lesson(ctx, source.name).lesson
            case _:
                lesson = own_lesson(ctx, me, source.name).lesson
        return plan | {"lesson": lesson.stored()}

    def title(self, run: Run) -> Message | str:
        title = lesson_of(run).title
        return Message(title, {}) if source_of(run).origin is Origin.CHAPTER else title

    def length(self, ctx: Context, run: Run) -> int:
        return lesson_of(run).length

    def out_of(self, ctx: Context, run: Run) -> int:
        return self.length(ctx, run) if self.closed_reason(ctx, run) else run.answered

    def step(self, ctx: Context, run: Run) -> Step | None:
        is_over = run.answered >= self.length(ctx, run)
        return None if is_over else Step(self.question(ctx, run, run.answered + 1))

    def question(self, ctx: Context, run: Run, position: int) -> Question:
        lesson = lesson_of(run)
        if fixed := run.plan.get("fixed", {}).get(str(position - 1)):
            drill, skill, table, game, detail = fixed
            return Question(drill, skill, parse_table(table), Game(game), lesson.rules, detail)
        item = lesson.items[lesson.asking()[position - 1]]
        return _question(ctx, run, lesson, item, position - 1)

    def to_store(self, ctx: Context, run: Run) -> Run:
        return run if "fixed" in run.plan else with_lesson(ctx, run, lesson_of(run))

    def closed_reason(self, ctx: Context, run: Run) -> Message | None:
        is_unfinished_exam = run.plan.get("exam") and run.answered < self.length(ctx, run)
        return _CLOSED if is_unfinished_exam and not is_being_sat(ctx, run) else None

    def after_answer(self, ctx: Context, run: Run, answer: Answered) -> None:
        lesson = lesson_of(run)
        if answer.position == 1:
            attempts.begin(ctx.db, run.id, run.plan["source"], None, lesson, answer.answered_at)
        if answer.position == lesson.length:
            attempts.finish(ctx.db, run.id, answer.answered_at)
        if assignment := assignment_of(ctx, run):
            _record_for_class(ctx, assignment, run, answer)


ATTEMPT = LessonAttempt()


def _record_for_class(ctx: Context, assignment: Assignment, run: Run, answer: Answered) -> None:
    """The answer was graded before this transaction, and the teacher may have acted since."""
    standing = gradebook.of_learner(ctx, assignment, run.learner_id)
    attempt = standing and standing.open_attempt
    if not attempt or attempt.run_id != run.id:
        if assignment.is_exam:
            raise InputError("closed", _CLOSED)
        return
    stored = found(runs.by_id(ctx.db, run.id))
    if stored.plan["lesson"] != run.plan["lesson"]:
        raise stale_question()
    when = answer.answered_at
    attempt = replace(attempt, answered=stored.answered, marks=stored.marks, worked_at=when)
    if attempt.answered == attempt.length:
        attempt = replace(attempt.after(Event.FINISH), finished_at=when)
    results.save(ctx.db, attempt)


def _question(ctx: Context, run: Run, lesson: Lesson, item: Item, asked_before: int) -> Question:
    return item.question(lesson, ctx.dealer(run.id, asked_before))


def with_lesson(ctx: Context, run: Run, lesson: Lesson) -> Run:
    """With that copy in its plan. A question that is already dealt and valued stays as it is."""
    before, dealt, fixed = lesson_of(run), run.plan.get("fixed", {}), {}
    for asked, index in enumerate(lesson.asking()):
        item = lesson.items[index]
        if str(asked) in dealt and item == before.items[index]:
            fixed[str(asked)] = dealt[str(asked)]
        elif item.drill == DECISIONS:
            drill, skill, table, game, _, detail = _question(ctx, run, lesson, item, asked)
            fixed[str(asked)] = [drill, skill, format_table(table), game, detail]
    return run._replace(plan=run.plan | {"lesson": lesson.stored(), "fixed": fixed})


def assignment_of(ctx: Context, run: Run) -> Assignment | None:
    origin, name = source_of(run)
    return assignments.by_id(ctx.db, name) if origin is Origin.ASSIGNED else None


def is_being_sat(ctx: Context, run: Run) -> bool:
    """Whether it is an exam that takes answers."""
    exam = assignment_of(ctx, run) if run.held else None
    standing = exam and gradebook.of_learner(ctx, exam, run.learner_id)
    return bool(standing and standing.open_attempt and standing.open_attempt.run_id == run.id)


def source_of(run: Run) -> Source:
    return Source.read(run.plan["source"])


def lesson_of(run: Run) -> Lesson:
    lesson, (origin, name) = Lesson.restore(run.plan["lesson"]), source_of(run)
    return as_worded_now(lesson, name, run.plan["row_ids"]) if origin is Origin.CHAPTER else lesson


def is_source_open(ctx: Context, run: Run) -> bool:
    """Whether the learner can still go back to where the attempt was started from."""
    origin, name = source_of(run)
    match origin:
        case Origin.CHAPTER:
            return True
        case Origin.SHARED:
            return lessons.by_token(ctx.db, name) is not None
        case Origin.PREVIEW:
            return lessons.by_id(ctx.db, name) is not None
        case Origin.ASSIGNED:
            assigned = assignments.by_id(ctx.db, name)
            if assigned is None or assigned.withdrawn:
                return False
            return classes.is_member(ctx.db, assigned.class_id, run.learner_id)


def my_attempts(ctx: Context, me: Visitor, source: Source) -> list[Attempt]:
    return [each for each in attempts.of_learner(ctx.db, me.id) if each.source == str(source)]


def under_way(tries: list[Attempt]) -> Attempt | None:
    return tries[-1] if tries and not tries[-1].finished_at else None


def resume(ctx: Context, attempt: Attempt) -> Begun:
    return Begun(found(runs.by_id(ctx.db, attempt.run_id)))


def begin_unstored(ctx: Context, me: Visitor, source: Source) -> Begun:
    return ATTEMPT.begin(ctx, me, new_id(), {"source": str(source)})


def prepare(
    ctx: Context, me: Visitor, source: Source, lesson: Lesson, *, is_exam: bool = False
) -> Run:
    """An attempt for `begin_stored`. Dealing can take a while, so do it before the transaction."""
    plan: Plan = {"source": str(source), "lesson": lesson.stored(), "exam": is_exam}
    plan |= {"covers": sorted(fingerprints(lesson))} if is_exam else {}
    return ATTEMPT.to_store(ctx, Run(new_id(), me.id, ATTEMPT.name, plan, me.today, held=is_exam))


def begin_stored(ctx: Context, run: Run, assignment_id: str | None = None) -> Begun:
    """Within a transaction."""
    runs.begin(ctx.db, run)
    attempts.begin(ctx.db, run.id, run.plan["source"], assignment_id, lesson_of(run), ctx.now())
    return Begun(run)


def take_shared(ctx: Context, me: Visitor, token: str) -> Begun:
    lesson, source = shared_lesson(ctx, token).lesson, Source(Origin.SHARED, token)
    if attempt := under_way(my_attempts(ctx, me, source)):
        return resume(ctx, attempt)
    if not (me.stored and lesson.length):
        return begin_unstored(ctx, me, source)
    run = prepare(ctx, me, source, lesson)
    with ctx.writing():
        # Asked again in the transaction, in case another tab has begun one meanwhile.
        attempt = under_way(my_attempts(ctx, me, source))
        return resume(ctx, attempt) if attempt else begin_stored(ctx, run)
