"""Who is asking: an account, a guest with answers, or a guest who lives only in the cookie."""

from collections.abc import Callable
from datetime import date
from functools import wraps
from typing import NamedTuple, ParamSpec
from urllib.parse import unquote
from zoneinfo import ZoneInfo

from flask import flash, redirect, request, session, url_for
from flask.sessions import SessionMixin
from flask.typing import ResponseReturnValue
from sqlite_utils import Database

from trainer.store import learners
from trainer.store.learners import Learner
from trainer.stud.rules import RULE_SETS, Rules
from trainer.study.days import first_known_zone, study_day, zone_names
from trainer.study.settings import Settings
from trainer.text import Message, msg, render
from trainer.web.current import this_request, this_session
from trainer.web.errors import unsaved_page, written_text
from trainer.web.language import language
from trainer.web.security import own_address
from trainer.web.site import db, new_id, now, writing

P = ParamSpec("P")


class Visitor(NamedTuple):
    learner: Learner
    stored: bool
    browser_zone: str
    zone: ZoneInfo
    today: date

    @property
    def id(self) -> str:
        return self.learner.id

    @property
    def name(self) -> str | None:
        return self.learner.name

    @property
    def settings(self) -> Settings:
        return self.learner.settings

    @property
    def rules(self) -> Rules:
        return RULE_SETS[self.settings.rules]


def visitor() -> Visitor:
    request = this_request()
    if request.visitor is None:
        request.visitor = _load(this_session(), unquote(request.cookies.get("tz", "")))
    return request.visitor


def _load(session: SessionMixin, reported_zone: str) -> Visitor:
    learner = learners.by_id(db(), session["id"]) if "id" in session else None
    version = learner.sign_in_version if learner else 0
    if "id" not in session or session.get("version", 0) != version:
        sign_in_as(new_id(), 0)
        learner = None
    stored = learner is not None
    learner = learner or Learner(
        session["id"], settings=Settings.restore(session.get("settings", {}))
    )
    is_known = reported_zone and reported_zone in zone_names()
    browser_zone = reported_zone if is_known else learner.browser_zone
    zone = first_known_zone(learner.settings.time_zone, browser_zone)
    today = study_day(now(), zone, learner.last_study_day)
    if session.get("seen") != today.toordinal():
        session["seen"] = today.toordinal()  # rewriting the cookie renews its year
    return Visitor(learner, stored, browser_zone, zone, today)


def sign_in_as(learner_id: str, version: int) -> None:
    session.permanent = True
    session.update(id=learner_id, version=version)
    session.pop("settings", None)
    this_request().visitor = None


def sign_out() -> None:
    session.pop("csrf_token", None)
    sign_in_as(new_id(), 0)


def note_activity(connection: Database) -> None:
    """Within a write: store the visitor if they are new, and note that they studied today."""
    me = visitor()
    if not me.stored:
        learners.ensure(connection, me.learner, now())
    if (me.today, me.browser_zone) != (me.learner.last_study_day, me.learner.browser_zone):
        learners.note_study(connection, me.id, me.today, me.browser_zone)


def save_settings(settings: Settings) -> None:
    if visitor().stored:
        with writing() as connection:
            learners.save_settings(connection, visitor().id, settings)
    else:
        session["settings"] = settings.changed()
    this_request().visitor = None


def tell(message: Message) -> None:
    """Show a notice on the next page."""
    flash(render(message, language()))


def account_required(view: Callable[P, ResponseReturnValue]) -> Callable[P, ResponseReturnValue]:
    @wraps(view)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> ResponseReturnValue:
        if visitor().name is None:
            if written_text():
                text = msg("You are signed out. Sign in, then try again.")
                return unsaved_page(msg("Not saved"), text, 403)
            next = own_address() if request.method == "GET" else None
            return redirect(url_for("account.sign_in", next=next), 303)
        return view(*args, **kwargs)

    return guarded
