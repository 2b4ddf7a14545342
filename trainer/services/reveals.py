"""New passwords and recovery codes, on a page that can be reloaded although they are not stored.

Each is worked out from the site's secret and a random token. The token comes with the form, and
stays only in the page's address: the database has its digest, to know a form that is sent again.
"""

from collections.abc import Sequence
from datetime import timedelta

from trainer.services import credentials
from trainer.services.context import Context
from trainer.services.visitors import Visitor
from trainer.store import reveals
from trainer.store.reveals import Reveal


def secret_for(ctx: Context, token: str, account_id: str, groups: int) -> str:
    numbers = (int(ctx.digest("secret", token, account_id, group), 16) for group in range(groups))
    return credentials.code_from(numbers)


def is_used(ctx: Context, token: str) -> bool:
    return reveals.by_digest(ctx.db, _digest(ctx, token)) is not None


def record(ctx: Context, token: str, shown_to: str, account_ids: Sequence[str]) -> None:
    """Within the transaction that sets those accounts' secrets."""
    reveals.add(ctx.db, _digest(ctx, token), Reveal(shown_to, account_ids, ctx.now()))


def accounts_shown(ctx: Context, me: Visitor, token: str, lifetime: timedelta) -> Sequence[str]:
    """Empty once the time is over, and for anyone but the one who sent the form."""
    reveal = reveals.by_digest(ctx.db, _digest(ctx, token))
    if reveal and reveal.shown_to == me.id and abs(ctx.now() - reveal.made_at) < lifetime:
        return reveal.account_ids
    return []


def _digest(ctx: Context, token: str) -> str:
    return ctx.digest("reveal", token)
