"""The app factory."""

import logging
import os
from collections.abc import Callable
from contextlib import closing
from datetime import datetime

from flask import Flask

from trainer.resources import STATIC, TEMPLATES
from trainer.services import upkeep
from trainer.services.context import Context, Site, open_site
from trainer.store.directory import data_directory
from trainer.text import InputError, msg, render
from trainer.web import (
    errors,
    language,
    request_log,
    security,
    site,
    static_types,
    templating,
    visitor,
)
from trainer.web.pages import (
    account,
    assignments,
    attempts,
    charts,
    classes,
    course,
    drills,
    editor,
    explore,
    export,
    handouts,
    hands,
    home,
    homework,
    importing,
    lessons,
    live,
    live_host,
    live_reports,
    manifest,
    play,
    progress,
    retries,
    review,
    rules,
    runs,
    settings,
    sign_in_sheets,
    sprint,
    students,
    teach,
)

PAGES = (
    *(home, manifest, account, settings, export, rules, explore, charts),
    *(runs, drills, sprint, review, retries, progress, play, hands),
    *(course, attempts, lessons, editor, importing, handouts),
    *(teach, classes, students, sign_in_sheets, assignments, homework),
    *(live, live_host, live_reports),
)

_ON, _OFF = ("1", "true", "yes", "on"), ("0", "false", "no", "off")

log = logging.getLogger("trainer.upkeep")


def create_app(
    data_dir: str | os.PathLike[str] | None = None,
    *,
    sign_ups: bool | None = None,
    behind_proxy: bool | None = None,
    clock: Callable[[], datetime] | None = None,
) -> Flask:
    """The WSGI app. Raises InputError if another process is serving the same data.

    `data_dir` defaults to $STUD_TRAINER_DATA_DIR, else the user's data directory.
    `sign_ups` defaults to $STUD_TRAINER_SIGN_UPS, else open.
    `behind_proxy` trusts one HTTPS proxy; it defaults to $STUD_TRAINER_BEHIND_PROXY, else off.
    `clock` returns the present moment, with a time zone.
    """
    sign_ups = _switch(sign_ups, "STUD_TRAINER_SIGN_UPS", default=True)
    behind_proxy = _switch(behind_proxy, "STUD_TRAINER_BEHIND_PROXY", default=False)
    opened = open_site(data_directory(data_dir), clock, as_server=True)
    _prune_guests(opened)

    app = request_log.RouteLoggingFlask("trainer", template_folder=TEMPLATES, static_folder=STATIC)
    app.secret_key = opened.secret
    app.config.update(
        SIGN_UPS=sign_ups,
        BEHIND_PROXY=behind_proxy,
        SESSION_COOKIE_NAME=opened.cookie_name,
        LISTENING=None,  # `serve` says where
    )
    static_types.register()
    site.install(app, opened)
    # Their hooks run before each request in this order.
    for part in (request_log, templating, language, security, visitor, errors):
        part.install(app)
    for page in PAGES:
        app.register_blueprint(page.blueprint)
    return app


def _prune_guests(opened: Site) -> None:
    try:
        with closing(Context(opened)) as ctx:
            pruned = upkeep.prune_guests_weekly(ctx)
    except InputError as error:  # a full disk is no reason not to start
        log.warning("No guests were pruned. %s", render(error.message, "en"))
    else:
        if pruned.copy:
            log.warning("Guests deleted: %d. The data as it was is kept as %s", *pruned)


def _switch(given: bool | None, variable: str, *, default: bool) -> bool:
    if given is not None:
        return given
    value = os.environ.get(variable, "").strip().lower()
    if value not in ("", *_ON, *_OFF):
        raise InputError("bad-setting", msg("{variable} must be 1 or 0.", variable=variable))
    return value in _ON if value else default
