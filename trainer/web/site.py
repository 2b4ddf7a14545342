"""What a request needs from the running site: the database, the time and the secret."""

import hmac
import secrets
from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import datetime
from functools import lru_cache
from random import Random
from typing import NamedTuple

from flask import Flask
from sqlite_utils import Database

from trainer.store.database import Store
from trainer.web.current import SiteRequest, this_app, this_request


class Site(NamedTuple):
    store: Store
    clock: Callable[[], datetime]
    secret: bytes


def install(app: Flask, site: Site) -> None:
    app.extensions["site"] = site
    app.request_class = SiteRequest

    @app.teardown_request
    def release_connection(_error: BaseException | None) -> None:
        request = this_request()
        if request.db is not None:
            site.store.release(request.db)
            request.db = None


def site_of(app: Flask | None = None) -> Site:
    site: Site = (app or this_app()).extensions["site"]
    return site


def db() -> Database:
    request = this_request()
    if request.db is None:
        request.db = site_of().store.acquire()
    return request.db


def writing() -> AbstractContextManager[Database]:
    return site_of().store.writing(db())


def now() -> datetime:
    return site_of().clock()


def new_id() -> str:
    return secrets.token_hex(12)


def digest(*parts: object) -> str:
    """A keyed digest that only this site can compute. The first part names its purpose."""
    mac = _keyed(site_of().secret).copy()
    mac.update("\0".join(map(str, parts)).encode(errors="replace"))
    return mac.hexdigest()[:24]


@lru_cache(maxsize=8)  # setting the key up takes longer than the digest
def _keyed(secret: bytes) -> hmac.HMAC:
    return hmac.new(secret, digestmod="sha256")


def dealer(*parts: object) -> Random:
    """A generator that is the same every time for these parts, and that nobody can predict."""
    return Random(int(digest("deal", *parts), 16))
