"""The visitor of this request, and the cookie that says who they are."""

from urllib.parse import unquote

from flask import Flask, g, request, session

from trainer.services import visitors
from trainer.services.errors import ExamNotClosed
from trainer.services.runs.attempts import close_due_exams
from trainer.services.visitors import Identity, Visitor
from trainer.study.settings import Settings
from trainer.web.addresses import requested_run
from trainer.web.cookie import CookieSessions
from trainer.web.site import context

_WITHOUT_COOKIE = ("static", "home.healthz", "live.poll", "live.frame")


def install(app: Flask) -> None:
    app.session_interface = CookieSessions()

    @app.before_request
    def meet_visitor() -> None:
        if request.endpoint not in _WITHOUT_COOKIE:
            identify()
            if requested_run() in close_due_exams(context(), visitor()):
                raise ExamNotClosed


def visitor() -> Visitor:
    me: Visitor = g.visitor
    return me


def identify() -> None:
    """Look the cookie's owner up, for `visitor` to return."""
    claimed = _claimed_identity()
    zone = unquote(request.cookies.get("tz", ""))
    me = visitors.identify(context(), claimed, session.get("settings", {}), zone)
    if me.identity != claimed:
        _write_cookie(me.identity)
        if claimed and claimed.version:
            session["former_id"] = claimed.learner_id
    g.visitor = me._replace(former_id=session.get("former_id"))
    if session.get("seen") != me.today.toordinal():
        session["seen"] = me.today.toordinal()  # rewriting the cookie renews its year


def _claimed_identity() -> Identity | None:
    if "id" not in session:
        return None
    # An older cookie names no device, but its CSRF token is random and shared by its copies.
    device = session.setdefault("device", session.get("csrf_token", ""))
    return Identity(session["id"], session.get("version", 0), device)


def _write_cookie(identity: Identity) -> None:
    session.permanent = True
    session.update(id=identity.learner_id, version=identity.version, device=identity.device)
    session.pop("settings", None)


def sign_in_as(identity: Identity) -> None:
    session.pop("former_id", None)
    _write_cookie(identity)
    identify()


def sign_out() -> None:
    session["former_id"] = visitor().id
    for name in ("id", "csrf_token"):
        session.pop(name, None)
    identify()


def save_settings(settings: Settings) -> None:
    if visitor().stored:
        visitors.save_settings(context(), visitor(), settings)
    else:
        session["settings"] = settings.changed()
    identify()
