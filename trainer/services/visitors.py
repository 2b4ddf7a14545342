"""Who is asking: an account, a guest with answers, or a guest who lives only in a cookie."""

from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from trainer.services.context import Context, new_id
from trainer.services.errors import VisitorChanged
from trainer.store import learners
from trainer.store.learners import Learner
from trainer.stud.rules import RULE_SETS, Rules
from trainer.study.days import first_known_zone, study_day, zone_names
from trainer.study.settings import Settings


class Identity(NamedTuple):
    """What a browser keeps. A new password raises the version, which voids older identities."""

    learner_id: str
    version: int = 0
    device: str = ""  # names one sign-in, so that signing out voids it and its copies alone


class Visitor(NamedTuple):
    learner: Learner
    stored: bool
    browser_zone: str
    zone: ZoneInfo
    today: date
    device: str
    former_id: str | None = None  # the account that a guest's browser was last signed in to

    @property
    def id(self) -> str:
        return self.learner.id

    @property
    def name(self) -> str | None:
        return self.learner.name

    @property
    def identity(self) -> Identity:
        return Identity(self.id, self.learner.sign_in_version, self.device)

    @property
    def settings(self) -> Settings:
        return self.learner.settings

    @property
    def rules(self) -> Rules:
        return RULE_SETS[self.settings.rules]


def identify(
    ctx: Context, claimed: Identity | None, guest_settings: Mapping[str, Any], reported_zone: str
) -> Visitor:
    """Someone with no identity, or a void one, is a new guest."""
    stored = learners.by_id(ctx.db, claimed.learner_id) if claimed else None
    if claimed is None or _is_void(ctx, claimed, stored):
        claimed, stored, guest_settings = Identity(new_id()), None, {}
    learner = stored or Learner(claimed.learner_id, settings=Settings.restore(guest_settings))
    is_known = reported_zone and reported_zone in zone_names()
    browser_zone = reported_zone if is_known else learner.browser_zone
    zone = first_known_zone(learner.settings.time_zone, browser_zone)
    today = study_day(ctx.now(), zone, learner.last_study_day)
    return Visitor(learner, stored is not None, browser_zone, zone, today, claimed.device)


def _is_void(ctx: Context, claimed: Identity, stored: Learner | None) -> bool:
    if claimed.version != (stored.sign_in_version if stored else 0):
        return True
    if claimed.version:
        return learners.has_ended(ctx.db, claimed.learner_id, claimed.device)
    return not stored and learners.has_departed(ctx.db, ctx.digest("guest", claimed.learner_id))


def is_current(ctx: Context, identity: Identity | None) -> bool:
    return identity is not None and not _is_void(
        ctx, identity, learners.by_id(ctx.db, identity.learner_id)
    )


def act_for(ctx: Context, identity: Identity | None) -> None:
    """From now on, each transaction first checks that this identity still holds.

    Otherwise a request that was under way would write where its sender can no longer reach.
    """

    def check() -> None:
        if not is_current(ctx, identity):
            raise VisitorChanged

    ctx.check_visitor = check


def act_for_anyone(ctx: Context) -> None:
    """For a form that itself says who is sending it."""
    ctx.check_visitor = lambda: None


def retire_guest(ctx: Context, me: Visitor) -> None:
    """Within a transaction: void the cookie of a guest who is leaving."""
    learners.note_departure(ctx.db, ctx.digest("guest", me.id), me.today)


def note_activity(ctx: Context, me: Visitor) -> None:
    """Within a transaction: store the visitor if they are new, and note that they studied today."""
    learners.ensure(ctx.db, me.learner, ctx.now())
    if (me.today, me.browser_zone) != (me.learner.last_study_day, me.learner.browser_zone):
        learners.note_study(ctx.db, me.id, me.today, me.browser_zone)


def save_settings(ctx: Context, me: Visitor, settings: Settings) -> None:
    """For a visitor who is stored. Another's settings stay in their cookie."""
    with ctx.writing() as db:
        learners.save_settings(db, me.id, settings)
