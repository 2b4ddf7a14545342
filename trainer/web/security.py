"""Cookies, CSRF, size limits and response headers."""

from datetime import timedelta
from functools import lru_cache

from flask import Flask, Response, request, session
from flask_wtf import CSRFProtect
from flask_wtf.csrf import generate_csrf
from werkzeug.middleware.proxy_fix import ProxyFix

from trainer.web.sessions import CookieSessions

MAX_REQUEST_BYTES = 2_000_000

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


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
    )
    app.session_interface = CookieSessions(app)
    CSRFProtect(app)
    app.jinja_env.globals["csrf_token"] = _csrf_token
    if app.config["BEHIND_PROXY"]:
        app.config["SESSION_COOKIE_SECURE"] = True
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=1, x_proto=1, x_host=1)  # type: ignore[method-assign]

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.extend(_HEADERS)
        # Back must show the verdict, not the form. Static files have their own header.
        response.headers.setdefault("Cache-Control", "no-store")
        return response


def _csrf_token() -> str:
    unsigned = session.get("csrf_token")
    return _signed_once(unsigned) if unsigned else str(generate_csrf())


@lru_cache(maxsize=2048)
def _signed_once(_unsigned: str) -> str:
    return str(generate_csrf())


def own_address() -> str:
    return request.script_root + request.full_path.rstrip("?")


def local_address(target: str | None, otherwise: str) -> str:
    """`target` if it is a path on this site, so that a link cannot send anyone elsewhere."""
    if target and target.isprintable() and target[0] == "/" and target[1:2] not in ("/", "\\"):
        return target
    return otherwise
