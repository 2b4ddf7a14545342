"""Moving a quiz from one stage to the next, at its host's word or by the clock."""

from trainer.lessons.live.quiz import Player, Quiz, Reply, Slide, Stage
from trainer.lessons.live.results import Split
from trainer.services.context import Context
from trainer.services.errors import NotFound, found
from trainer.services.runs.live import LIVE
from trainer.services.visitors import Visitor
from trainer.store import answers, runs
from trainer.store.live import guesses, players, quizzes
from trainer.study.log import Answered, Role, Run


def hosted_quiz(ctx: Context, me: Visitor, quiz_id: str) -> Quiz:
    quiz = found(quizzes.by_id(ctx.db, quiz_id))
    if quiz.host_id != me.id:
        raise NotFound
    return quiz


def up_to_date(ctx: Context, quiz: Quiz) -> Quiz:
    """No timer runs in the process: whoever first looks after the time is up moves the quiz on."""
    if not quiz.stage_due(ctx.now()):
        return quiz
    with ctx.writing() as db:
        quiz = found(quizzes.by_id(db, quiz.id))
        if stage := quiz.stage_due(ctx.now()):
            move(ctx, quiz, stage)
        return found(quizzes.by_id(db, quiz.id))


def show(ctx: Context, quiz: Quiz, slide: Slide) -> None:
    """Within a transaction."""
    quizzes.add_slide(ctx.db, quiz.id, slide)
    stage = Stage.QUESTION if slide.drill else Stage.NOTE
    quizzes.move(ctx.db, quiz.id, stage, slide.number, ctx.now())


def move(ctx: Context, quiz: Quiz, stage: Stage) -> None:
    """Within a transaction: to the reveal or the end. Either closes a question that is open."""
    if quiz.stage is Stage.QUESTION:
        _count_replies(ctx, quiz)
    if stage is Stage.END:
        guesses.forget_addresses(ctx.db, quiz.id)
    quizzes.move(ctx.db, quiz.id, stage, quiz.slide, ctx.now())


def discard(ctx: Context, quiz: Quiz) -> None:
    """Within a transaction. Everyone keeps their own answers, to a question still open too."""
    move(ctx, quiz, Stage.END)
    quizzes.delete(ctx.db, quiz.id)


def split_of(ctx: Context, quiz: Quiz, slide: Slide) -> Split:
    return Split(slide, players.shares(ctx.db, quiz.id, slide.number))


def _count_replies(ctx: Context, quiz: Quiz) -> None:
    """Not before now, or a phone could read its verdict from its points or its owner's progress."""
    slide = found(quizzes.slide(ctx.db, quiz.id, quiz.slide))
    by_id = {player.id: player for player in players.of_quiz(ctx.db, quiz.id)}
    for reply in players.replies_to(ctx.db, quiz.id, slide.number):
        players.add_points(ctx.db, reply.player_id, reply.points)
        _log(ctx, quiz, slide, by_id[reply.player_id], reply)


def _log(ctx: Context, quiz: Quiz, slide: Slide, player: Player, reply: Reply) -> None:
    run = runs.by_id(ctx.db, player.id)
    if run is None:
        run = Run(player.id, player.learner_id, LIVE.name, {"title": quiz.title}, reply.study_day)
        runs.begin(ctx.db, run)
    retry_of, role = None, Role.HURRIED if quiz.is_hurried else Role.PRACTICE
    if slide.swapped and players.reply(ctx.db, player, slide.number - 1):
        retry_of, role = answers.at_position(ctx.db, run.id, run.answered).id, Role.TWIN
    answer = Answered(
        id=0,
        learner_id=player.learner_id,
        run_id=run.id,
        position=run.answered + 1,
        drill=slide.drill,
        skill=slide.skill,
        game=slide.game,
        rules=slide.rules,
        cards=slide.cards,
        detail=slide.detail,
        response=reply.response,
        expected=slide.expected,
        verdict=reply.verdict,
        mistake=reply.mistake,
        role=role,
        retry_of=retry_of,
        milliseconds=reply.milliseconds,
        answered_at=reply.answered_at,
        study_day=reply.study_day,
        cost=reply.cost,
    )
    answers.append(ctx.db, answer)
