"""The app, request and session in hand, without Flask's proxies.

Every use of a proxy takes five calls. That adds up in code which runs many times for each page.
"""

from collections.abc import Callable
from io import BytesIO
from typing import TYPE_CHECKING, Any

from flask import Flask, Request, current_app, request, session
from flask.sessions import SessionMixin
from sqlite_utils import Database

if TYPE_CHECKING:
    from trainer.web.visitor import Visitor


class SiteRequest(Request):
    """Keeps what has been looked up for this request so far."""

    db: Database | None = None
    language: str | None = None
    visitor: "Visitor | None" = None

    def _get_file_stream(self, *_: Any, **__: Any) -> BytesIO:
        return BytesIO()  # uploads are small, and a temporary file would fail on a full disk


def _behind(proxy: Any) -> Any:
    return proxy._get_current_object


this_app: Callable[[], Flask] = _behind(current_app)
this_request: Callable[[], SiteRequest] = _behind(request)
this_session: Callable[[], SessionMixin] = _behind(session)
