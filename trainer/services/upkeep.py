"""Looking after a whole site. All of it works while a server runs."""

import logging
import time
from datetime import timedelta
from pathlib import Path
from typing import NamedTuple

from trainer.services.context import Context
from trainer.store import answers, derived, learners, runs
from trainer.store.backups import back_up
from trainer.store.directory import (
    explaining_failures,
    kept_copies,
    remove_old_copies,
    unused_copy_path,
)
from trainer.store.learners import Learner
from trainer.store.opening import site_secret

_COPY_PURPOSE = "before-pruning"
_PRUNING_INTERVAL = timedelta(days=7)  # so that daily starts do not fill the disk with copies

log = logging.getLogger("trainer.upkeep")


class Pruned(NamedTuple):
    guests: int = 0
    copy: Path | None = None  # of the database as it was before


def everyone(ctx: Context) -> list[tuple[Learner, int]]:
    """Each guest and account, with how many answers they have given."""
    return learners.everyone(ctx.db)


def expire_copies(ctx: Context) -> None:
    try:
        remove_old_copies(ctx.directory, ctx.now())
    except OSError as error:
        log.warning("An old copy of the data could not be removed: %s", error)


def prune_guests(ctx: Context) -> Pruned:
    """A wrong clock makes every guest look a year old, so a backup is made first."""
    now = ctx.now()
    expire_copies(ctx)
    with explaining_failures(ctx.directory):
        if not learners.has_lapsed_guests(ctx.db, now.date()):
            return Pruned()
        copy = unused_copy_path(ctx.directory, _COPY_PURPOSE, now)
        back_up(ctx.directory, copy)
        with ctx.writing(erases=True) as db:
            return Pruned(learners.prune_guests(db, now.date()), copy)


def prune_guests_weekly(ctx: Context) -> Pruned:
    expire_copies(ctx)
    made = kept_copies(ctx.directory, _COPY_PURPOSE).values()
    is_too_soon = any(abs(ctx.now() - made_at) < _PRUNING_INTERVAL for made_at in made)
    return Pruned() if is_too_soon else prune_guests(ctx)


def rebuild(ctx: Context) -> int:
    """Work out schedules and totals again from the answers. Returns for how many learners."""
    listed = learners.everyone(ctx.db)
    for learner, _ in listed:
        given = answers.released(ctx.db, learner.id)
        worked_out = derived.work_out(ctx.db, learner.id, given)  # slow, so before the transaction
        started = time.perf_counter()
        with ctx.writing() as db:
            if runs.released_count(db, learner.id) != len(given):  # they have just answered
                worked_out = derived.work_out(db, learner.id, answers.released(db, learner.id))
            derived.replace(db, learner.id, worked_out)
        # SQLite has no queue for its lock: a server that waits for it only looks now and then.
        time.sleep(2 * (time.perf_counter() - started))
    return len(listed)


def check_readable(ctx: Context) -> None:
    site_secret(ctx.db)
