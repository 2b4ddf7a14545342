"""Taking a lesson.

The run's plan has its own copy of the lesson, so no edit changes a question. It also has every
question that the coach grades, dealt and valued at the start, so new weights change none either.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

from trainer.classroom.assignments import Assignment, Attempt
from trainer.classroom.exposure import fingerprints
from trainer.classroom.life import Event
from trainer.drills.base import Question
from trainer.drills.own_key import VALUED
from trainer.lessons.course import as_worded_now, chapters, rows_by_id, rows_to_test_out
from trainer.lessons.lesson import Item, Lesson
from trainer.services.context import Context, new_id
from trainer.services.errors import found
from trainer.services.runs.kind import Begun, RunKind, Step, stale_question
from trainer.services.teaching import gradebook
from trainer.services.teaching.access import own_lesson, shared_lesson
from trainer.services.visitors import Visitor
from trainer.store import assignments, attempts, classes, lessons, results, runs
from trainer.stud.notation import format_table, parse_table
from trainer.stud.rules import Game
from trainer.study.log import Answered, Json, Run, Storable
from trainer.text import InputError, Message, msg

_CLOSED = msg("This exam is closed, so it takes no more answers.")


class Origin(StrEnum):
    CHAPTER = "chapter"
    SHARED = "shared"
    PREVIEW = "preview"
    ASSIGNED = "assigned"


class AttemptSource(NamedTuple):
    """Where an attempt was started from. It is stored as its `str`."""

    origin: Origin
    name: str  # a chapter's name, a link's token, or a lesson's or assignment's id

    def __str__(self) -> str:
        return f"{self.origin}:{self.name}"

    @classmethod
    def read(cls, stored: str) -> "AttemptSource":
        origin, _, name = stored.partition(":")
        return cls(Origin(origin), name)


class DealtQuestion(NamedTuple):
    """A question with the coach's values, as an attempt keeps it."""

    drill: str
    skill: str
    table: str
    game: str
    detail: str


@dataclass(frozen=True, kw_only=True)
class AttemptRecipe(Storable):
    source: str
    tests_out: bool = False


@dataclass(frozen=True, kw_only=True)
class AttemptPlan(Storable):
    source: AttemptSource
    lesson: Lesson
    row_ids: Sequence[int] = ()  # of a chapter's items, so that a corrected note reaches them
    tests_out: bool = False  # it has a few of a chapter's questions, and none of its notes
    exam: bool = False
    covers: Sequence[str] = ()  # fingerprints of the questions whose keys an exam hides
    fixed: Mapping[int, DealtQuestion] | None = None  # by place from 0; None until they are dealt
    earlier: "AttemptPlan | None" = None  # as it was before the teacher last marked it again

    @classmethod
    def restore(cls, stored: Json) -> Self:
        fixed, earlier = stored.get("fixed"), stored.get("earlier")
        parsed = {
            "source": AttemptSource.read(stored["source"]),
            "lesson": Lesson.restore(stored["lesson"]),
            "fixed": fixed and {int(at): DealtQuestion(*each) for at, each in fixed.items()},
            "earlier": earlier and cls.restore({**stored, "earlier": None, **earlier}),
        }
        return super().restore({**stored, **parsed})

    def stored(self) -> Json:
        return vars(self) | {
            "source": str(self.source),
            "lesson": self.lesson.stored(),
            "earlier": self.earlier and self.earlier.stored(),
        }


class LessonAttempt(RunKind[AttemptPlan]):
    name = attempts.RUN_KIND
    plan_type = AttemptPlan

    def plan(self, ctx: Context, me: Visitor, run_id: str, recipe: Json) -> AttemptPlan:
        asked = AttemptRecipe.restore(recipe)
        origin, name = source = AttemptSource.read(asked.source)
        if origin is Origin.CHAPTER:
            chapter = found(chapters().get(name))
            rows = found(rows_to_test_out(name) or None) if asked.tests_out else rows_by_id(name)
            lesson = chapter._replace(items=tuple(rows.values()))
            return AttemptPlan(
                source=source, lesson=lesson, row_ids=list(rows), tests_out=asked.tests_out
            )
        find = shared_lesson if origin is Origin.SHARED else own_lesson
        return AttemptPlan(source=source, lesson=find(ctx, me, name).lesson)

    def title(self, run: Run[AttemptPlan]) -> Message | str:
        title = lesson_of(run).title
        return Message(title, {}) if run.plan.source.origin is Origin.CHAPTER else title

    def length(self, ctx: Context, run: Run[AttemptPlan]) -> int:
        return lesson_of(run).length

    def out_of(self, ctx: Context, run: Run[AttemptPlan]) -> int:
        return self.length(ctx, run) if self.closed_reason(ctx, run) else run.answered

    def step(self, ctx: Context, run: Run[AttemptPlan]) -> Step | None:
        is_over = run.answered >= self.length(ctx, run)
        return None if is_over else Step(self.question(ctx, run, run.answered + 1))

    def question(self, ctx: Context, run: Run[AttemptPlan], position: int) -> Question:
        lesson = lesson_of(run)
        if fixed := (run.plan.fixed or {}).get(position - 1):
            drill, skill, table, game, detail = fixed
            return Question(drill, skill, parse_table(table), Game(game), lesson.rules, detail)
        item = lesson.items[lesson.asking()[position - 1]]
        return _question(ctx, run, lesson, item, position - 1)

    def to_store(self, ctx: Context, run: Run[AttemptPlan]) -> Run[AttemptPlan]:
        return with_lesson(ctx, run, lesson_of(run)) if run.plan.fixed is None else run

    def closed_reason(self, ctx: Context, run: Run[AttemptPlan]) -> Message | None:
        is_unfinished_exam = run.plan.exam and run.answered < self.length(ctx, run)
        return _CLOSED if is_unfinished_exam and not is_being_sat(ctx, run) else None

    def after_answer(self, ctx: Context, run: Run[AttemptPlan], answer: Answered) -> None:
        lesson = lesson_of(run)
        if answer.position == 1:
            attempts.begin(ctx.db, run.id, str(run.plan.source), None, lesson, answer.answered_at)
        if answer.position == lesson.length:
            attempts.finish(ctx.db, run.id, answer.answered_at)
        if assignment := assignment_of(ctx, run):
            _record_for_class(ctx, assignment, run, answer)


ATTEMPT = LessonAttempt()


def _record_for_class(
    ctx: Context, assignment: Assignment, run: Run[AttemptPlan], answer: Answered
) -> None:
    """Update the class's result. The teacher may have acted since the answer was graded."""
    standing = gradebook.of_learner(ctx, assignment, run.learner_id)
    attempt = standing and standing.open_attempt
    if not attempt or attempt.run_id != run.id:
        if assignment.is_exam:
            raise InputError("closed", _CLOSED)
        return
    stored = found(runs.by_id(ctx.db, run.id, AttemptPlan))
    if stored.plan.lesson != run.plan.lesson:
        raise stale_question()
    when = answer.answered_at
    attempt = replace(attempt, answered=stored.answered, marks=stored.marks, worked_at=when)
    if attempt.answered == attempt.length:
        attempt = replace(attempt.after(Event.FINISH, when), finished_at=when)
    results.save(ctx.db, attempt)


def _question(
    ctx: Context, run: Run[AttemptPlan], lesson: Lesson, item: Item, asked_before: int
) -> Question:
    return item.question(lesson, ctx.dealer(run.id, asked_before))


def with_lesson(ctx: Context, run: Run[AttemptPlan], lesson: Lesson) -> Run[AttemptPlan]:
    """Return the run with that copy of the lesson. Questions already dealt stay as they are."""
    before, dealt, fixed = lesson_of(run), run.plan.fixed or {}, {}
    for asked, index in enumerate(lesson.asking()):
        item = lesson.items[index]
        if asked in dealt and item == before.items[index]:
            fixed[asked] = dealt[asked]
        elif item.drill in VALUED:
            drill, skill, table, game, _, detail = _question(ctx, run, lesson, item, asked)
            fixed[asked] = DealtQuestion(drill, skill, format_table(table), game.value, detail)
    return run._replace(plan=replace(run.plan, lesson=lesson, fixed=fixed))


def assignment_of(ctx: Context, run: Run[AttemptPlan]) -> Assignment | None:
    origin, name = run.plan.source
    return assignments.by_id(ctx.db, name) if origin is Origin.ASSIGNED else None


def is_being_sat(ctx: Context, run: Run[AttemptPlan]) -> bool:
    """Whether it is an exam that takes answers."""
    exam = assignment_of(ctx, run) if run.held else None
    standing = exam and gradebook.of_learner(ctx, exam, run.learner_id)
    return bool(standing and standing.open_attempt and standing.open_attempt.run_id == run.id)


def lesson_of(run: Run[AttemptPlan]) -> Lesson:
    lesson, (origin, name) = run.plan.lesson, run.plan.source
    return as_worded_now(lesson, name, run.plan.row_ids) if origin is Origin.CHAPTER else lesson


def is_source_open(ctx: Context, run: Run[AttemptPlan]) -> bool:
    """Whether the learner can still go back to where the attempt was started from."""
    origin, name = run.plan.source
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


def my_attempts(ctx: Context, me: Visitor, source: AttemptSource) -> list[Attempt]:
    return [each for each in attempts.of_learner(ctx.db, me.id) if each.source == str(source)]


def under_way(tries: list[Attempt]) -> Attempt | None:
    return tries[-1] if tries and not tries[-1].finished_at else None


def resume(ctx: Context, attempt: Attempt) -> Begun[AttemptPlan]:
    return Begun(found(runs.by_id(ctx.db, attempt.run_id, AttemptPlan)))


def begin_unstored(
    ctx: Context, me: Visitor, source: AttemptSource, *, tests_out: bool = False
) -> Begun[AttemptPlan]:
    return ATTEMPT.begin(ctx, me, new_id(), AttemptRecipe(source=str(source), tests_out=tests_out))


def prepare(
    ctx: Context, me: Visitor, source: AttemptSource, lesson: Lesson, *, is_exam: bool = False
) -> Run[AttemptPlan]:
    """Deal an attempt for `begin_stored`. That can be slow, so do it before the transaction."""
    covers = sorted(fingerprints(lesson)) if is_exam else []
    plan = AttemptPlan(source=source, lesson=lesson, exam=is_exam, covers=covers)
    return ATTEMPT.to_store(ctx, Run(new_id(), me.id, ATTEMPT.name, plan, me.today, held=is_exam))


def begin_stored(
    ctx: Context, run: Run[AttemptPlan], assignment_id: str | None = None
) -> Begun[AttemptPlan]:
    """Store a prepared attempt, within a transaction."""
    runs.begin(ctx.db, run)
    attempts.begin(ctx.db, run.id, str(run.plan.source), assignment_id, lesson_of(run), ctx.now())
    return Begun(run)


def take_shared(ctx: Context, me: Visitor, token: str) -> Begun[AttemptPlan]:
    lesson, source = shared_lesson(ctx, me, token).lesson, AttemptSource(Origin.SHARED, token)
    if attempt := under_way(my_attempts(ctx, me, source)):
        return resume(ctx, attempt)
    if not (me.stored and lesson.length):
        return begin_unstored(ctx, me, source)
    run = prepare(ctx, me, source, lesson)
    with ctx.writing():
        # Asked again in the transaction, in case another tab has begun one meanwhile.
        attempt = under_way(my_attempts(ctx, me, source))
        return resume(ctx, attempt) if attempt else begin_stored(ctx, run)
