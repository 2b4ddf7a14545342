"""Cookies, CSRF, size limits and response headers."""

from datetime import timedelta
from io import BytesIO
from typing import Any

from flask import Flask, Request, Response
from flask_wtf import CSRFProtect
from werkzeug.middleware.proxy_fix import ProxyFix

MAX_REQUEST_BYTES = 2_000_000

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


class _InMemoryUploads(Request):
    def _get_file_stream(self, *_: Any, **__: Any) -> BytesIO:
        return BytesIO()  # uploads are small, and a temporary file would fail on a full disk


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
    app.request_class = _InMemoryUploads
    CSRFProtect(app)
    if app.config["BEHIND_PROXY"]:
        app.config["SESSION_COOKIE_SECURE"] = True
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=1, x_proto=1, x_host=1)  # type: ignore[method-assign]

    @app.after_request
    def add_headers(response: Response) -> Response:
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        return response
