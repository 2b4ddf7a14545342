"""What each kind of run adds to the shared question, feedback and summary pages."""

from typing import Any, Generic, NamedTuple

from flask import request, url_for

from trainer.drills.base import Question
from trainer.lessons.lesson import Kind, passes, shown_score
from trainer.own_hands.situations import Habit
from trainer.own_hands.wording import choice_name
from trainer.play.choices import Choices
from trainer.play.questions import LEARNER
from trainer.services import course, today
from trainer.services.runs.kind import P
from trainer.services.runs.kinds import (
    attempts,
    exams,
    hands,
    leaks,
    placement,
    quizzes,
    retries,
    reviews,
    sprints,
)
from trainer.services.runs.kinds.attempts import ATTEMPT, Origin
from trainer.services.runs.kinds.live import LIVE
from trainer.services.teaching import homework
from trainer.study.agenda import Reason
from trainer.study.log import Answered, Run
from trainer.study.sprint import penalty
from trainer.text import Message
from trainer.web.addresses import position_url, run_url
from trainer.web.language import language
from trainer.web.site import context
from trainer.web.views.attempt_links import attempt_url, source_url
from trainer.web.views.reviews import which_review, why_asked
from trainer.web.views.slides import shown_lesson
from trainer.web.visitor import visitor

_NEVER_TAUGHT = (Reason.PLACED, Reason.MET)


class Aside(NamedTuple):
    """A template of the kind's own, included in a shared page. It reads `aside.values`."""

    template: str
    values: dict[str, Any]
    is_folded: bool = False  # on feedback, into the full explanation
    leads_on: bool = False  # on a summary, it has the buttons


class RunPages(Generic[P]):
    question_template = "runs/question.html"
    summary_template = "runs/summary.html"

    def withholds_feedback(self, run: Run[P]) -> bool:
        """Whether the learner goes straight on to `next_url`, with no verdict or summary yet."""
        return run.held

    def again_url(self, run: Run[P]) -> str | None:
        """Return where to start another like it."""
        return None

    def next_url(self, run: Run[P], position: int) -> str:
        """Return where to go after the feedback at `position`."""
        return position_url(run.id, position + 1)

    def resume_url(self, run: Run[P]) -> str:
        """Return where to go in place of the summary, while feedback is withheld."""
        return self.next_url(run, run.answered)

    def question_aside(self, run: Run[P], question: Question) -> Aside | None:
        return None

    def feedback_aside(self, run: Run[P], answer: Answered) -> Aside | None:
        return None

    def summary_aside(self, run: Run[P], is_over: bool) -> Aside | None:
        return None


class QuizPages(RunPages[quizzes.QuizPlan]):
    def again_url(self, run: Run[quizzes.QuizPlan]) -> str:
        plan = run.plan
        return url_for(
            "drills.start_quiz",
            drill=plan.drills,
            count=plan.count,
            skill=plan.skill,
            game=plan.game,
            rules=plan.asked_rules,
            seconds=quizzes.QUIZ.time_limit(run),
        )


class SprintPages(RunPages[sprints.SprintPlan]):
    question_template = "sprint/question.html"
    summary_template = "sprint/end.html"

    def withholds_feedback(self, run: Run[sprints.SprintPlan]) -> bool:
        # An answer that arrives just as time runs out leads to the end, like any other.
        return request.method == "POST" or sprints.seconds_left(context(), run) > 0

    def again_url(self, run: Run[sprints.SprintPlan]) -> str:
        drills, game, seconds = sprints.contest_of(run)
        rules = run.plan.asked_rules
        return url_for("sprint.index", drill=drills, seconds=seconds, game=game, rules=rules)

    def next_url(self, run: Run[sprints.SprintPlan], position: int) -> str:
        return run_url("runs.position", run, position=position + 1)

    def question_aside(self, run: Run[sprints.SprintPlan], question: Question) -> Aside:
        values = {"left": sprints.seconds_left(context(), run), "penalty": penalty(question.drill)}
        return Aside("sprint/bar.html", values)

    def summary_aside(self, run: Run[sprints.SprintPlan], is_over: bool) -> Aside:
        return Aside("sprint/bests.html", sprints.ranking(context(), visitor(), run)._asdict())


def review_outlook(status: today.Today, note: Message | None = None) -> Aside:
    ctx, me = context(), visitor()
    values = {
        "today": status,
        "note": note,
        "has_more": not status.left and reviews.extra_review(ctx, me) is not None,
        "homework": homework.set_to_me(ctx, me),
    }
    return Aside("review/finished.html", values, leads_on=True)


class ReviewPages(RunPages[reviews.ReviewPlan]):
    def question_aside(self, run: Run[reviews.ReviewPlan], question: Question) -> Aside | None:
        count = len(reviews.new_skills(context(), run))
        values = {"count": count, "examples": run_url("review.examples_of", run)}
        return Aside("review/new_today.html", values) if count else None

    def feedback_aside(self, run: Run[reviews.ReviewPlan], answer: Answered) -> Aside:
        entry = run.plan.entries[answer.skill]
        values = {
            "why": why_asked(entry, reviews.results_before(context(), run, answer)),
            "teaches": entry.is_new or (answer.missed and entry.reason in _NEVER_TAUGHT),
            "examples": entry.is_new and run_url("review.examples_of", run),
        }
        return Aside("review/why.html", values, is_folded=True)

    def summary_aside(self, run: Run[reviews.ReviewPlan], is_over: bool) -> Aside | None:
        if not is_over:
            return None
        status = today.status(context(), visitor())
        return review_outlook(status, which_review(run, status.day))


class PlacementPages(RunPages[placement.PlacementPlan]):
    def question_aside(self, run: Run[placement.PlacementPlan], question: Question) -> Aside:
        return Aside("review/placement_note.html", {})

    def summary_aside(self, run: Run[placement.PlacementPlan], is_over: bool) -> Aside:
        count = len(placement.skills_placed(context(), run))
        values = {"count": count, "today": today.status(context(), visitor()), "is_over": is_over}
        return Aside("review/placed.html", values)


class CorrectionPages(RunPages[retries.CorrectionsPlan]):
    def again_url(self, run: Run[retries.CorrectionsPlan]) -> str | None:
        is_any_left = retries.has_mistakes(context(), visitor(), run.plan.drill)
        return url_for("progress.correct", drill=run.plan.drill) if is_any_left else None

    def feedback_aside(self, run: Run[retries.CorrectionsPlan], answer: Answered) -> Aside | None:
        return None if answer.missed else Aside("progress/put_right.html", {})

    def summary_aside(self, run: Run[retries.CorrectionsPlan], is_over: bool) -> Aside:
        return Aside(
            "progress/corrected.html", {"left": retries.has_mistakes(context(), visitor())}
        )


class RetryPages(RunPages[retries.RetryPlan]):
    def feedback_aside(self, run: Run[retries.RetryPlan], answer: Answered) -> Aside | None:
        return None if answer.missed else Aside("progress/put_right.html", {})

    def next_url(self, run: Run[retries.RetryPlan], position: int) -> str:
        return run.plan.back


class TwinPages(RetryPages):
    def question_aside(self, run: Run[retries.RetryPlan], question: Question) -> Aside:
        old, new = retries.changed_card(context(), run, question)
        return Aside("runs/changed.html", {"old": old, "new": new})

    def feedback_aside(self, run: Run[retries.RetryPlan], answer: Answered) -> Aside:
        return self.question_aside(run, answer.question())


class HandPages(RunPages[hands.HandPlan]):
    def again_url(self, run: Run[hands.HandPlan]) -> str:
        return url_for("play.deal", **Choices.of(run.plan.record)._asdict())

    def next_url(self, run: Run[hands.HandPlan], position: int) -> str:
        played = hands.played_hand(context(), run)
        if played.point is not None and not played.bets:
            return super().next_url(run, run.answered)  # nothing has happened at the table yet
        return run_url("play.hand", run)

    def question_aside(self, run: Run[hands.HandPlan], question: Question) -> Aside:
        return Aside("play/question_aside.html", {"seat": LEARNER})

    def summary_aside(self, run: Run[hands.HandPlan], is_over: bool) -> Aside:
        return Aside("play/summary_aside.html", {})


class LeakPages(RunPages[leaks.LeakPlan]):
    def again_url(self, run: Run[leaks.LeakPlan]) -> str:
        return url_for("hands.drill", habit_id=run.plan.leak)

    def question_aside(self, run: Run[leaks.LeakPlan], question: Question) -> Aside:
        is_own = leaks.is_own_spot(run, run.answered + 1)
        return Aside("hands/question_aside.html", {"is_own": is_own})

    def feedback_aside(self, run: Run[leaks.LeakPlan], answer: Answered) -> Aside | None:
        if not leaks.is_own_spot(run, answer.position):
            return None
        habit = Habit.named(run.plan.leak)
        values = {
            "played": choice_name(habit.situation, habit.choice),
            "hand_id": leaks.hand_behind(context(), run, answer.position),
        }
        return Aside("hands/feedback_aside.html", values)

    def summary_aside(self, run: Run[leaks.LeakPlan], is_over: bool) -> Aside:
        return Aside("hands/summary_aside.html", {})


def exam_aside(run: Run[attempts.AttemptPlan]) -> Aside | None:
    if not attempts.is_being_sat(context(), run):
        return None
    return Aside("lessons/exam_aside.html", {"deadline": exams.deadline(context(), visitor(), run)})


class AttemptPages(RunPages[attempts.AttemptPlan]):
    def again_url(self, run: Run[attempts.AttemptPlan]) -> str | None:
        # Only for an address that was passed on: a summary has the aside's own buttons.
        return None if run.answered else source_url(run)

    def next_url(self, run: Run[attempts.AttemptPlan], position: int) -> str:
        return attempt_url(run, position)

    def resume_url(self, run: Run[attempts.AttemptPlan]) -> str:
        if attempts.is_being_sat(context(), run):
            return super().resume_url(run)
        return url_for("attempts.handed_in", run_id=run.id)

    def question_aside(self, run: Run[attempts.AttemptPlan], question: Question) -> Aside | None:
        return exam_aside(run)

    def feedback_aside(self, run: Run[attempts.AttemptPlan], answer: Answered) -> Aside | None:
        lesson = shown_lesson(run)
        item = lesson.items[lesson.asking()[answer.position - 1]]
        if not item.note or item.kind is Kind.OPINION:
            return None
        return Aside("lessons/note_aside.html", {"note": item.note})

    def summary_aside(self, run: Run[attempts.AttemptPlan], is_over: bool) -> Aside:
        lesson, (origin, name) = attempts.lesson_of(run), run.plan.source
        is_chapter = origin is Origin.CHAPTER
        values = {
            "lesson": lesson,
            "is_over": is_over,
            "passed": passes(run.marks, lesson.length, lesson.pass_mark),
            "score": lesson.length and shown_score(run.marks, lesson.length, lesson.pass_mark),
            "is_marked_again": run.plan.earlier is not None,
            "origin": origin,
            "name": name,
            "home": source_url(run),
            "course": course.progress(context(), visitor(), language()) if is_chapter else None,
        }
        return Aside("lessons/summary_aside.html", values, leads_on=is_over)


RUN_PAGES: dict[str, RunPages[Any]] = {
    quizzes.QUIZ.name: QuizPages(),
    sprints.SPRINT.name: SprintPages(),
    reviews.REVIEW.name: ReviewPages(),
    reviews.DRILL_REVIEW.name: ReviewPages(),
    placement.PLACEMENT.name: PlacementPages(),
    retries.RETRY.name: RetryPages(),
    retries.TWIN.name: TwinPages(),
    retries.CORRECTIONS.name: CorrectionPages(),
    hands.HAND.name: HandPages(),
    leaks.LEAK.name: LeakPages(),
    ATTEMPT.name: AttemptPages(),
    LIVE.name: RunPages(),
}
