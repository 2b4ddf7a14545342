"""Reading and writing the signed cookie, which is a guest's only key."""

import hashlib
import time
from datetime import datetime
from typing import Any

from flask import Flask, Request, Response, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadSignature, URLSafeTimedSerializer


class CookieSessions(SecureCookieSessionInterface):
    """Unlike Flask's own, it loses no guest to a wrong clock or to another site on the host."""

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        read = self._read(app, request.cookies.get(self._name(app, request), ""))
        if read is None:
            return self.session_class()
        values, signed_at = read
        age = time.time() - signed_at.timestamp()
        # Only a sign-in expires here, since its owner can sign in again.
        if values.get("version") and age > app.permanent_session_lifetime.total_seconds():
            return self.session_class()
        return self.session_class(values)

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        if session.modified:
            response.set_cookie(
                self._name(app, request),
                self._serializer(app).dumps(dict(session)),
                max_age=app.permanent_session_lifetime,  # by the browser's clock, not by ours
                path=self.get_cookie_path(app),
                secure=self.get_cookie_secure(app),
                httponly=True,
                samesite=self.get_cookie_samesite(app),
            )

    def _name(self, app: Flask, request: Request) -> str:
        """The site's usual name, or a spare one in a browser where another site has that."""
        usual = self.get_cookie_name(app)
        spare = f"{usual}_{hashlib.sha256(f'cookie {app.secret_key!s}'.encode()).hexdigest()[:8]}"
        is_taken = usual in request.cookies and not self._read(app, request.cookies[usual])
        return spare if is_taken or spare in request.cookies else usual

    def _read(self, app: Flask, sent: str) -> tuple[dict[str, Any], datetime] | None:
        try:
            values, signed_at = self._serializer(app).loads(sent, return_timestamp=True)
        except BadSignature:
            return None
        return values, signed_at

    def _serializer(self, app: Flask) -> URLSafeTimedSerializer:
        serializer = self.get_signing_serializer(app)
        assert serializer
        return serializer
