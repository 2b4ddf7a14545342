"""The visitor of this request, and the cookie that says who they are."""

from urllib.parse import unquote

from flask import Flask, Response, g, request, session

from trainer.services import visitors
from trainer.services.runs.kinds.exams import show_verdicts_that_are_out
from trainer.services.visitors import Identity, Visitor
from trainer.study.settings import Settings
from trainer.web.cookie import CookieSessions
from trainer.web.site import context

_WITHOUT_COOKIE = ("static", "home.healthz", "manifest.show", "live.poll", "live.frame")


def install(app: Flask) -> None:
    app.session_interface = CookieSessions()

    @app.before_request
    def meet_visitor() -> None:
        if request.endpoint not in _WITHOUT_COOKIE:
            identify()
            show_verdicts_that_are_out(context(), visitor())

    @app.after_request
    def spare_a_better_cookie(response: Response) -> Response:
        """The browser may hold one that it did not send, or that is newer than this request."""
        if session.modified and not visitors.is_current(context(), g.get("holder")):
            session.modified = False
        return response


def visitor() -> Visitor:
    me: Visitor = g.visitor
    return me


def identify(*, may_renew: bool = False) -> None:
    """Look the cookie's owner up, for `visitor` to return.

    With no sound cookie, they are a new guest. But only a page that they open gives them that
    guest's cookie, and until then nothing is written for them.
    """
    claimed = _claimed_identity()
    zone = unquote(request.cookies.get("tz", ""))
    me = visitors.identify(context(), claimed, session.get("settings", {}), zone)
    g.holder = me.identity if may_renew or _opens_a_page() else claimed
    visitors.act_for(context(), g.holder)
    if me.identity != claimed:
        _write_cookie(me.identity)
        if claimed and claimed.version:
            session["former_id"] = claimed.learner_id
    g.visitor = me._replace(former_id=session.get("former_id"))
    if session.get("seen") != me.today.toordinal():
        session["seen"] = me.today.toordinal()  # rewriting the cookie renews its year


def _opens_a_page() -> bool:
    """Another site's form comes without our cookie, and an icon's request may race a page's."""
    is_document = request.headers.get("Sec-Fetch-Dest", "document") == "document"
    return request.method in ("GET", "HEAD") and is_document and request.endpoint is not None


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
    identify(may_renew=True)


def save_settings(settings: Settings) -> None:
    if visitor().stored:
        visitors.save_settings(context(), visitor(), settings)
    else:
        context().check_visitor()
        session["settings"] = settings.changed()
    identify()
