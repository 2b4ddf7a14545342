"""Looking after a whole site. All of it works while a server runs."""

from trainer.services.context import Context
from trainer.store import answers, derived, learners
from trainer.store.learners import Learner
from trainer.store.opening import site_secret


def everyone(ctx: Context) -> list[tuple[Learner, int]]:
    """Each guest and account, with how many answers they have given."""
    return learners.everyone(ctx.db)


def prune_guests(ctx: Context) -> int:
    with ctx.writing() as db:
        return learners.prune_guests(db, ctx.now().date())


def rebuild(ctx: Context) -> int:
    """Work out schedules and totals again from the answers. Returns for how many learners."""
    listed = learners.everyone(ctx.db)
    for learner, _ in listed:
        with ctx.writing() as db:
            derived.rebuild(db, learner.id, answers.released(db, learner.id))
    return len(listed)


def check_readable(ctx: Context) -> None:
    site_secret(ctx.db)
