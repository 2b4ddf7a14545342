"""The app factory."""

import os
from collections.abc import Callable
from datetime import UTC, datetime
from importlib import import_module
from pkgutil import iter_modules

from flask import Flask

from trainer.resources import STATIC, TEMPLATES
from trainer.store import learners
from trainer.store.opening import data_directory, open_store, site_secret
from trainer.web import errors, pages, security, site, templating


def create_app(
    data_dir: str | os.PathLike[str] | None = None,
    *,
    clock: Callable[[], datetime] | None = None,
) -> Flask:
    """The WSGI app.

    `data_dir` defaults to $STUD_TRAINER_DATA_DIR, else the user's data directory.
    `clock` returns the present moment, with a time zone.
    """
    clock = clock or (lambda: datetime.now(UTC))
    store = open_store(data_directory(data_dir))
    with store.transaction() as db:
        secret = site_secret(db)
        learners.prune_guests(db, clock().date())

    app = Flask("trainer", template_folder=TEMPLATES, static_folder=STATIC)
    app.secret_key = secret
    site.install(app, site.Site(store, clock, secret.encode()))
    templating.install(app)
    security.install(app)
    errors.install(app)
    for module in iter_modules(pages.__path__):
        app.register_blueprint(import_module(f"{pages.__name__}.{module.name}").blueprint)
    return app
