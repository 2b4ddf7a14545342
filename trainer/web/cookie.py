"""Reading the signed cookie."""

import time

from flask import Flask, Request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from itsdangerous import BadSignature


class CookieSessions(SecureCookieSessionInterface):
    """Flask's own refuses a cookie dated in the future.

    Everyone who visited while the clock was ahead has one, and a guest would lose their answers.
    """

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        serializer = self.get_signing_serializer(app)
        assert serializer
        sent = request.cookies.get(self.get_cookie_name(app), "")
        try:
            values, signed_at = serializer.loads(sent, return_timestamp=True)
        except BadSignature:
            return self.session_class()
        age = time.time() - signed_at.timestamp()
        is_expired = age > app.permanent_session_lifetime.total_seconds()
        return self.session_class(None if is_expired else values)
