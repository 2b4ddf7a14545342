"""How many hands may be kept. Imports stop well before the disk is too full for answers."""

import shutil
from decimal import Decimal

from trainer.services.context import Context
from trainer.store import learners, own_hands
from trainer.store.database import bytes_in_use
from trainer.text import Message, msg

MOST_HANDS = 50_000  # that one learner may keep
GUESTS_UP_TO = 1_000_000_000  # bytes of the whole database; anyone can be any number of guests
LEFT_FREE = 200_000_000  # bytes of the disk, beyond the room for one copy of the database


def why_site_is_full(ctx: Context, learner_id: str) -> Message | None:
    size = bytes_in_use(ctx.db)
    if shutil.disk_usage(ctx.directory).free < size + LEFT_FREE:
        return msg("This site has no room for more hands. Tell whoever runs it.")
    learner = learners.by_id(ctx.db, learner_id)
    if size > GUESTS_UP_TO and not (learner and learner.name):
        return msg("This site has no more room for guests' hands. Sign in to import them.")
    return None


def why_no_room(ctx: Context, learner_id: str) -> Message | None:
    """Say why one more hand cannot be kept."""
    if own_hands.count(ctx.db, learner_id) < MOST_HANDS:
        return why_site_is_full(ctx, learner_id)
    most = Decimal(MOST_HANDS)
    return msg("You may keep at most {most} hands. Delete some to make room.", most=most)
