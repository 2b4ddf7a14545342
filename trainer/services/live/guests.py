"""The live quizzes that a guest has hosted or joined, once they turn out to have an account."""

from trainer.classroom.live.quiz import Player
from trainer.services.context import Context
from trainer.services.errors import found
from trainer.services.live import admission, stages
from trainer.store import answers
from trainer.store.live import players, quizzes


def hand_over(ctx: Context, guest_id: str, account_id: str, name: str) -> None:
    """Within the transaction that signs them in or up. Each room is left with one row."""
    quizzes.hand_over(ctx.db, guest_id, account_id)
    for guest in players.of_learner(ctx.db, guest_id):
        own = players.by_learner(ctx.db, guest.quiz_id, account_id)
        if own and own.id != guest.id:
            _merge(ctx, guest, own)
        else:
            admission.free_name(ctx, guest.quiz_id, name, but_for=guest)
            players.rename(ctx.db, guest.id, name, has_account=True)


def _merge(ctx: Context, guest: Player, own: Player) -> None:
    """Where both have answered a question, the account's answer is the one that stays."""
    quiz = found(quizzes.by_id(ctx.db, own.quiz_id))
    given = answers.of_run(ctx.db, guest.id)
    for reply in players.merge(ctx.db, guest, own):
        stages.count_reply(
            ctx, quiz, found(quizzes.slide(ctx.db, quiz.id, reply.slide)), own, reply
        )
    kept = {(each.drill, each.cards, each.detail): each for each in answers.of_run(ctx.db, own.id)}
    for old in given:
        if new := kept.get((old.drill, old.cards, old.detail)):
            answers.move_retries(ctx.db, old, new.id)
