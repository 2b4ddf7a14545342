"""The built-in course, and how far a learner has come in it."""

from datetime import datetime
from itertools import pairwise
from typing import NamedTuple

from trainer.classroom.assignments import Attempt, best_finished
from trainer.drills.tracks import Track
from trainer.lessons.course import chapters, rows_to_test_out, translated
from trainer.lessons.lesson import Lesson
from trainer.services.context import Context
from trainer.services.errors import found
from trainer.services.runs.kind import Begun
from trainer.services.runs.kinds import exams
from trainer.services.runs.kinds.attempts import (
    AttemptPlan,
    AttemptSource,
    Origin,
    begin_unstored,
    my_attempts,
    resume,
    under_way,
)
from trainer.services.teaching import library
from trainer.services.visitors import Visitor
from trainer.store import attempts


class Chapter(NamedTuple):
    name: str
    number: int
    lesson: Lesson
    best: Attempt | None
    under_way: Attempt | None

    @property
    def is_to_do(self) -> bool:
        # Reading a chapter with no questions stores nothing, so it would be to do for ever.
        return bool(self.lesson.length) and not self.best

    @property
    def is_failed(self) -> bool:
        return bool(self.best and not self.best.passed)

    @property
    def test_length(self) -> int:
        """How many questions it takes to test out of it, or 0 if that is not on offer."""
        return 0 if self.under_way else len(rows_to_test_out(self.name))


class TrackProgress(NamedTuple):
    track: Track
    is_taken: bool
    chapters: list[Chapter]
    is_begun: bool
    next: Chapter | None  # the one to carry on with

    @property
    def is_chosen(self) -> bool:
        """Whether the learner has shown that they want its chapters."""
        return self.is_begun or (self.track.is_offered and self.is_taken)

    @property
    def is_finished(self) -> bool:
        return not any(chapter.is_to_do for chapter in self.chapters)

    @property
    def not_passed(self) -> list[Chapter]:
        return [chapter for chapter in self.chapters if chapter.is_failed]

    def after(self, name: str) -> Chapter | None:
        """The chapter that follows; after the last, the first that was left out."""
        for chapter, following in pairwise(self.chapters):
            if chapter.name == name:
                return following
        return next((chapter for chapter in self.chapters if chapter.is_to_do), None)


class CourseProgress(NamedTuple):
    tracks: list[TrackProgress]
    current: TrackProgress  # the one to carry on with
    last_begun: datetime | None  # of any chapter

    @property
    def offers(self) -> list[Track]:
        return [each.track for each in self.tracks if not each.is_taken]

    def with_chapter(self, name: str) -> TrackProgress | None:
        return next((each for each in self.tracks if name in chapters(each.track)), None)


def progress(ctx: Context, me: Visitor, language: str) -> CourseProgress:
    made = attempts.of_learner(ctx.db, me.id)
    tracks = [_in_track(track, me, made, language) for track in Track if chapters(track)]
    by_source = {_source(ch.name): each for each in tracks for ch in each.chapters}
    latest_first = [each for each in reversed(made) if each.source in by_source]
    begun = (by_source[each.source] for each in latest_first)
    candidates = (each for each in (*begun, *tracks) if each.is_taken and each.next)
    last_begun = latest_first[0].started_at if latest_first else None
    return CourseProgress(tracks, next(candidates, tracks[0]), last_begun)


def _source(name: str) -> str:
    return str(AttemptSource(Origin.CHAPTER, name))


def _in_track(track: Track, me: Visitor, made: list[Attempt], language: str) -> TrackProgress:
    listed = []
    for number, (name, lesson) in enumerate(chapters(track).items(), start=1):
        tries = [each for each in made if each.source == _source(name)]
        shown = translated(lesson, language)
        listed.append(Chapter(name, number, shown, best_finished(tries), under_way(tries)))
    is_begun = any(chapter.best or chapter.under_way for chapter in listed)
    is_taken = me.settings.has_taken(track)
    return TrackProgress(track, is_taken, listed, is_begun, _to_carry_on(listed, made))


def _to_carry_on(listed: list[Chapter], made: list[Attempt]) -> Chapter | None:
    """The chapter last begun and not finished, one just failed, or the next still to do."""
    by_attempt = {chapter.under_way.run_id: chapter for chapter in listed if chapter.under_way}
    for attempt in reversed(made):
        # A second try that was left for another lesson is not worth going back to.
        if (chapter := by_attempt.get(attempt.run_id)) and (
            chapter.is_to_do or attempt is made[-1]
        ):
            return chapter
    places = {_source(chapter.name): place for place, chapter in enumerate(listed)}
    last = next((places[each.source] for each in reversed(made) if each.source in places), 0)
    if listed[last].is_failed:
        return listed[last]
    return next((chapter for chapter in listed[last:] + listed[:last] if chapter.is_to_do), None)


def take_chapter(ctx: Context, me: Visitor, name: str) -> Begun[AttemptPlan]:
    source = AttemptSource(Origin.CHAPTER, name)
    attempt = under_way(my_attempts(ctx, me, source))
    return resume(ctx, attempt) if attempt else begin_unstored(ctx, me, source)


def take_test(ctx: Context, me: Visitor, name: str) -> Begun[AttemptPlan]:
    """It counts as an attempt at the chapter, so to pass it is to pass the chapter."""
    source = AttemptSource(Origin.CHAPTER, name)
    attempt = under_way(my_attempts(ctx, me, source))
    if attempt and (begun := resume(ctx, attempt)).run.plan.tests_out:
        return begun
    return begin_unstored(ctx, me, source, tests_out=True)


def copy_chapter(ctx: Context, me: Visitor, name: str, language: str, lesson_id: str) -> None:
    lesson = translated(found(chapters().get(name)), language)
    exams.check_uncovered(ctx, me, lesson)
    library.create(ctx, me, lesson_id, lesson)
