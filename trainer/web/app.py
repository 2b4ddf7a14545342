"""The app factory."""

import os
from collections.abc import Callable
from datetime import UTC, datetime
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from flask import Flask

from trainer.resources import STATIC, TEMPLATES
from trainer.store import learners
from trainer.store.directory import data_directory
from trainer.store.opening import open_store, site_secret
from trainer.text import InputError, msg
from trainer.web import errors, language, pages, security, site, templating
from trainer.web.request_log import DiscreetFlask

_ON, _OFF = ("1", "true", "yes", "on"), ("0", "false", "no", "off")


class _App(DiscreetFlask):
    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        return func  # nothing here is async, and Flask would inspect every hook on every request


def create_app(
    data_dir: str | os.PathLike[str] | None = None,
    *,
    sign_ups: bool | None = None,
    behind_proxy: bool | None = None,
    clock: Callable[[], datetime] | None = None,
) -> Flask:
    """The WSGI app.

    `data_dir` defaults to $STUD_TRAINER_DATA_DIR, else the user's data directory.
    `sign_ups` defaults to $STUD_TRAINER_SIGN_UPS, else open.
    `behind_proxy` trusts one HTTPS proxy; it defaults to $STUD_TRAINER_BEHIND_PROXY, else off.
    `clock` returns the present moment, with a time zone.
    """
    clock = clock or (lambda: datetime.now(UTC))
    sign_ups = _switch(sign_ups, "STUD_TRAINER_SIGN_UPS", default=True)
    behind_proxy = _switch(behind_proxy, "STUD_TRAINER_BEHIND_PROXY", default=False)
    store = open_store(data_directory(data_dir), clock())
    with store.transaction() as db:
        secret = site_secret(db)
        learners.prune_guests(db, clock().date())

    app = _App("trainer", template_folder=TEMPLATES, static_folder=STATIC)
    app.secret_key = secret
    app.config.update(SIGN_UPS=sign_ups, BEHIND_PROXY=behind_proxy)
    site.install(app, site.Site(store, clock, secret.encode()))
    templating.install(app)
    language.install(app)
    security.install(app)
    errors.install(app)
    for module in iter_modules(pages.__path__):
        app.register_blueprint(import_module(f"{pages.__name__}.{module.name}").blueprint)
    return app


def _switch(given: bool | None, variable: str, *, default: bool) -> bool:
    if given is not None:
        return given
    value = os.environ.get(variable, "").strip().lower()
    if value not in ("", *_ON, *_OFF):
        raise InputError("bad-setting", msg("{variable} must be 1 or 0.", variable=variable))
    return value in _ON if value else default
