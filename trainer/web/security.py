"""Cookies, CSRF, size limits and response headers."""

from collections.abc import Iterable
from datetime import timedelta
from functools import lru_cache
from wsgiref.types import WSGIEnvironment

from flask import Flask, Response
from flask_wtf import CSRFProtect
from flask_wtf.csrf import generate_csrf
from markupsafe import Markup
from werkzeug.middleware.proxy_fix import ProxyFix

from trainer.web.current import this_request, this_session
from trainer.web.sessions import CookieSessions

MAX_REQUEST_BYTES = 2_000_000

_Headers = list[tuple[str, str]]
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    # Back must show the verdict, not the form. Static files have their own header.
    "Cache-Control": "no-store",
}


class _GuardedResponse(Response):
    def get_wsgi_response(self, environ: WSGIEnvironment) -> tuple[Iterable[bytes], str, _Headers]:
        # Added last, since Werkzeug checks and copies each header that it holds several times.
        body, status, headers = super().get_wsgi_response(environ)
        own = dict(headers)
        return body, status, headers + [each for each in _HEADERS.items() if each[0] not in own]


def install(app: Flask) -> None:
    app.config.update(
        MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES,
        MAX_FORM_MEMORY_SIZE=MAX_REQUEST_BYTES,  # an import's preview carries the file in a field
        SESSION_COOKIE_NAME="stud_trainer",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=367),
        SEND_FILE_MAX_AGE_DEFAULT=timedelta(days=365),  # their addresses carry a digest
        WTF_CSRF_TIME_LIMIT=None,  # a drill may be left open overnight
        WTF_CSRF_CHECK_DEFAULT=False,  # check_token does it, and is quicker to pass over a GET
    )
    app.session_interface = CookieSessions(app)
    app.response_class = _GuardedResponse
    csrf = CSRFProtect(app)
    app.jinja_env.globals["csrf"] = _csrf_field
    if app.config["BEHIND_PROXY"]:
        app.config["SESSION_COOKIE_SECURE"] = True
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=1, x_proto=1, x_host=1)  # type: ignore[method-assign]

    @app.before_request
    def check_token() -> None:
        request = this_request()
        if request.method != "GET" and request.endpoint:
            csrf.protect()


def _csrf_field() -> Markup:
    unsigned = this_session().get("csrf_token")
    return _signed_once(unsigned) if unsigned else _signed_field()


@lru_cache(maxsize=2048)
def _signed_once(_unsigned: str) -> Markup:
    return _signed_field()


def _signed_field() -> Markup:
    return Markup('<input type="hidden" name="csrf_token" value="{}">').format(generate_csrf())


def own_address() -> str:
    request = this_request()
    return request.script_root + request.full_path.rstrip("?")


def local_address(target: str | None, otherwise: str) -> str:
    """`target` if it is a path on this site, so that a link cannot send anyone elsewhere."""
    if target and target.isprintable() and target[0] == "/" and target[1:2] not in ("/", "\\"):
        return target
    return otherwise
