"""Moving a quiz from one stage to the next, at its host's word or by the clock."""

from collections.abc import Sequence

from trainer.classroom.live.quiz import Player, Quiz, Reply, Slide, Stage
from trainer.classroom.live.results import Scorecard, Split, scorecard
from trainer.services.context import Context
from trainer.services.errors import NotFound, found
from trainer.services.runs.kinds.live import LIVE, LivePlan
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
    quizzes.put_slide(ctx.db, quiz.id, slide)
    stage = Stage.QUESTION if slide.drill else Stage.NOTE
    quizzes.move(ctx.db, quiz.id, stage, slide.number, ctx.now(), may_go_back=True)


def move(ctx: Context, quiz: Quiz, stage: Stage) -> None:
    """Within a transaction: to the reveal or the end. Either closes a question that is open."""
    if quiz.stage is Stage.QUESTION:
        _close_question(ctx, quiz, is_cut_short=stage is Stage.END)
    if stage is Stage.END:
        guesses.forget_addresses(ctx.db, quiz.id)
    has_expired = quiz.stage_due(ctx.now()) is Stage.END
    quizzes.move(ctx.db, quiz.id, stage, quiz.slide, ctx.now(), may_go_back=not has_expired)


def go_back(ctx: Context, quiz: Quiz) -> None:
    """Within a transaction: undo the last change of stage. Every answer so far stands."""
    if quiz.last_stage and quiz.may_go_back(ctx.now()):
        quizzes.move(
            ctx.db, quiz.id, quiz.last_stage, quiz.last_slide, ctx.now(), may_go_back=False
        )


def discard(ctx: Context, quiz: Quiz) -> None:
    """Within a transaction. Everyone keeps their own answers, to a question still open too."""
    move(ctx, quiz, Stage.END)
    quizzes.delete(ctx.db, quiz, ctx.now())


def split_of(ctx: Context, quiz: Quiz, slide: Slide) -> Split:
    asked = ctx.db, quiz.id, slide.number
    return Split(slide, players.shares(*asked), players.count_silent(*asked))


def scorecard_of(ctx: Context, player: Player, revealed: Sequence[Slide]) -> Scorecard:
    replies, excused = (
        players.replies_of(ctx.db, player.id),
        players.excused_from(ctx.db, player.id),
    )
    return scorecard(player, revealed, replies, excused)


def _close_question(ctx: Context, quiz: Quiz, *, is_cut_short: bool) -> None:
    """Replies count only now, or a phone could read its verdict from its points or progress."""
    slide = found(quizzes.slide(ctx.db, quiz.id, quiz.slide))
    by_id = {player.id: player for player in players.of_quiz(ctx.db, quiz.id)}
    players.excuse(ctx.db, quiz.id, slide.number, everyone=is_cut_short)
    for reply in players.take_uncounted(ctx.db, quiz.id, slide.number):
        count_reply(ctx, quiz, slide, by_id[reply.player_id], reply)


def count_reply(ctx: Context, quiz: Quiz, slide: Slide, player: Player, reply: Reply) -> None:
    """Within a transaction: add it to the player's points, and to their own log."""
    players.add_points(ctx.db, player.id, reply.points)
    run = runs.by_id(ctx.db, player.id, LivePlan)
    if run is None:
        plan = LivePlan(title=quiz.title, is_built_in=quiz.is_built_in)
        run = Run(player.id, player.learner_id, LIVE.name, plan, reply.study_day)
        runs.begin(ctx.db, run)
    retry_of, role = None, Role.HURRIED if quiz.is_hurried else Role.PRACTICE
    if slide.swapped and players.reply(ctx.db, player, slide.number - 1):
        original = found(quizzes.slide(ctx.db, quiz.id, slide.number - 1))
        same = [each.id for each in answers.of_run(ctx.db, run.id) if each.cards == original.cards]
        retry_of, role = max(same), Role.TWIN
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
