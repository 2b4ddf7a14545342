"""What a request needs from the running site: the database, the time and the secret."""

import hmac
import secrets
from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import datetime
from random import Random
from typing import NamedTuple

from flask import Flask, current_app, g
from sqlite_utils import Database

from trainer.store.database import Store


class Site(NamedTuple):
    store: Store
    clock: Callable[[], datetime]
    secret: bytes


def install(app: Flask, site: Site) -> None:
    app.extensions["site"] = site

    @app.teardown_appcontext
    def release_connection(_error: BaseException | None) -> None:
        if connection := g.pop("db", None):
            site.store.release(connection)


def site_of(app: Flask = current_app) -> Site:
    site: Site = app.extensions["site"]
    return site


def db() -> Database:
    connection: Database | None = g.get("db")
    if connection is None:
        connection = g.db = site_of().store.acquire()
    return connection


def writing() -> AbstractContextManager[Database]:
    return site_of().store.writing(db())


def now() -> datetime:
    return site_of().clock()


def new_id() -> str:
    return secrets.token_hex(12)


def digest(*parts: object) -> str:
    """A keyed digest that only this site can compute. The first part names its purpose."""
    message = "\0".join(map(str, parts)).encode(errors="replace")
    return hmac.digest(site_of().secret, message, "sha256")[:12].hex()


def dealer(*parts: object) -> Random:
    """A generator that is the same every time for these parts, and that nobody can predict."""
    return Random(int(digest("deal", *parts), 16))
