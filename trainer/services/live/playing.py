"""What one phone sees and sends."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from trainer.classroom.live.quiz import Player, Quiz, Reply, Slide, Stage
from trainer.classroom.live.results import Scorecard, Split
from trainer.drills.registry import drill_named
from trainer.services.context import Context
from trainer.services.errors import NotFound, found
from trainer.services.live import stages
from trainer.services.runs.kinds import exams
from trainer.services.visitors import Visitor, note_activity
from trainer.store.live import players, quizzes
from trainer.text import InputError, msg


class Place(NamedTuple):
    """On the leaderboard."""

    rank: int
    out_of: int


class Revealed(NamedTuple):
    split: Split
    reply: Reply | None


def version(quiz: Quiz, player: Player, now: datetime) -> str:
    """It changes whenever the phone's page should, and tells nothing else."""
    is_final = quiz.stage is Stage.END and not quiz.may_go_back(now)
    turn = quiz.turn + bool(quiz.stage_due(now)) + is_final
    return f"{turn}{'-removed' * player.is_removed}"


def poll(ctx: Context, player_id: str) -> str:
    """The version for that player. It only reads, and needs no visitor: the id is a secret."""
    player = found(players.by_id(ctx.db, player_id))
    return version(found(quizzes.by_id(ctx.db, player.quiz_id)), player, ctx.now())


def current_slide(ctx: Context, quiz: Quiz) -> Slide:
    return found(quizzes.slide(ctx.db, quiz.id, quiz.slide))


def response_given(ctx: Context, quiz: Quiz, player: Player) -> str | None:
    """To the present question, without its verdict."""
    reply = players.reply(ctx.db, player, quiz.slide)
    return reply.response if reply else None


def revealed(ctx: Context, quiz: Quiz, player: Player, number: int) -> Revealed:
    if player.is_removed or number > quiz.last_revealed:
        raise NotFound
    slide = found(quizzes.slide(ctx.db, quiz.id, number))
    if not slide.drill:
        raise NotFound
    return Revealed(stages.split_of(ctx, quiz, slide), players.reply(ctx.db, player, number))


def gives_key_away(ctx: Context, me: Visitor, quiz: Quiz, slide: Slide) -> bool:
    """To someone who is sitting an exam that has this question, or the one that it is a twin of."""
    if not me.learner.in_exam:
        return False
    asked = found(quizzes.slide(ctx.db, quiz.id, slide.number - 1)) if slide.swapped else slide
    return exams.covered(ctx, me).has(asked.question())


def place(ctx: Context, quiz: Quiz, player: Player) -> Place | None:
    if not quiz.has_leaderboard:
        return None
    ahead = players.count(ctx.db, quiz.id, above=player.points)
    return Place(ahead + 1, players.count(ctx.db, quiz.id))


def my_scorecard(ctx: Context, quiz: Quiz, player: Player) -> Scorecard:
    return stages.scorecard_of(ctx, player, quizzes.revealed(ctx.db, quiz))


def answer(
    ctx: Context, me: Visitor, quiz: Quiz, player: Player, number: int, values: Sequence[str]
) -> None:
    """To the slide with that number. The same answer sent again changes nothing."""
    if not 1 <= number <= quiz.slide:
        raise _too_late()
    slide = found(quizzes.slide(ctx.db, quiz.id, number))
    if not slide.drill:
        raise _too_late()
    question, drill = slide.question(), drill_named(slide.drill)
    response = drill.read_response(question, values)
    grade, now = drill.grade(question, response), ctx.now()
    milliseconds = max(0, int((now - quiz.moved_at).total_seconds() * 1000))
    reply = Reply(
        slide=number,
        player_id=player.id,
        response=response,
        verdict=grade.verdict,
        mistake=grade.mistake.id if grade.mistake else None,
        cost=None if grade.cost is None else round(grade.cost, 2),
        milliseconds=milliseconds,
        points=quiz.points(grade.verdict, milliseconds) if quiz.has_leaderboard else 0,
        answered_at=now,
        study_day=me.today,
    )
    with ctx.writing() as db:
        if earlier := players.reply(db, player, number):
            if earlier.response == response:
                return
            raise InputError("answered", msg("You had already answered. Your first answer counts."))
        quiz = found(quizzes.by_id(db, quiz.id))
        if (quiz.stage, quiz.slide) != (Stage.QUESTION, number):
            raise _too_late()
        if not found(players.by_id(db, player.id)).is_removed:
            note_activity(ctx, me)
            players.add_reply(db, quiz.id, reply)


def _too_late() -> InputError:
    message = msg("Sorry, that question had already closed, so your answer was not counted.")
    return InputError("too-late", message)
