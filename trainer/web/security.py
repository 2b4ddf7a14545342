"""Cookies, CSRF, size limits and response headers."""

from datetime import timedelta

from flask import Flask, Response, request
from flask_wtf import CSRFProtect
from werkzeug.middleware.proxy_fix import ProxyFix

MAX_REQUEST_BYTES = 2_000_000
# The one form that may be larger, since it takes a player's hand histories.
HANDS_UPLOAD, MAX_HANDS_BYTES, MAX_HANDS_FILES = "hands.upload", 50_000_000, 5_000
_OTHER_FIELDS = 10

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    # Back must show the verdict, not the form. Static files have their own header.
    "Cache-Control": "no-store",
}


def allow_own_frames(response: Response) -> Response:
    """For a page that has a frame from this site, or that is one."""
    policy = _HEADERS["Content-Security-Policy"].replace(
        "frame-ancestors 'none'", "frame-ancestors 'self'; frame-src 'self'"
    )
    response.headers["Content-Security-Policy"] = policy
    return response


def install(app: Flask) -> None:
    app.config.update(
        MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES,
        MAX_FORM_MEMORY_SIZE=MAX_REQUEST_BYTES,  # an import's preview carries the file in a field
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=367),
        SEND_FILE_MAX_AGE_DEFAULT=timedelta(days=365),  # their addresses carry a digest
        WTF_CSRF_TIME_LIMIT=None,  # a drill may be left open overnight
        WTF_CSRF_SSL_STRICT=False,  # the token is the proof; a browser need not send a referrer
    )

    @app.before_request  # ahead of the CSRF check, which reads the form
    def allow_large_upload() -> None:
        if request.endpoint == HANDS_UPLOAD and request.mimetype == "multipart/form-data":
            request.max_content_length = MAX_HANDS_BYTES
            request.max_form_parts = MAX_HANDS_FILES + _OTHER_FIELDS

    CSRFProtect(app)
    if app.config["BEHIND_PROXY"]:
        app.config["SESSION_COOKIE_SECURE"] = True
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=1, x_proto=1, x_host=1)  # type: ignore[method-assign]

    @app.after_request
    def add_headers(response: Response) -> Response:
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        return response
