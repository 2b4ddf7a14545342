"""Flask's signed cookie, with each signature checked once instead of on every request."""

from copy import copy
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from flask import Flask, Request, Response
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadSignature


class CookieSessions(SecureCookieSessionInterface):
    def __init__(self, app: Flask) -> None:
        signer = self.get_signing_serializer(app)
        assert signer is not None

        @lru_cache(maxsize=2048)
        def verified(cookie: str) -> tuple[dict[str, Any], datetime]:
            contents, signed_at = signer.loads(cookie, return_timestamp=True)
            return contents, signed_at + app.permanent_session_lifetime

        self._verified = verified

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        try:
            contents, expires = self._verified(request.cookies[self.get_cookie_name(app)])
        except (KeyError, BadSignature):
            return self.session_class()
        if expires < datetime.now(UTC):
            return self.session_class()
        # Copied, since Flask appends to its list of notices in place.
        return self.session_class({name: copy(value) for name, value in contents.items()})

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        # All that Flask would add otherwise is Vary, which means nothing on a page never cached.
        if session.modified:
            super().save_session(app, session, response)
