"""Addresses that several pages lead to."""

import hashlib
from functools import cache
from typing import Any

from flask import redirect, request, url_for
from werkzeug import Response

from trainer.resources import STATIC
from trainer.services.runs.kind import Begun
from trainer.study.log import AnyRun, Storable


def see(address: str) -> Response:
    """Redirect so that the browser asks with GET, and a reload sends no form again."""
    return redirect(address, 303)


def static_url(name: str) -> str:
    return f"{request.script_root}/static/{name}?v={_fingerprint(name)}"


@cache
def _fingerprint(name: str) -> str:
    return hashlib.sha256((STATIC / name).read_bytes()).hexdigest()[:8]


def own_address() -> str:
    return request.script_root + request.full_path.rstrip("?")


def local_address(target: str | None, otherwise: str) -> str:
    """`target` if it is a path on this site, so that a link cannot send anyone elsewhere."""
    if target and target.isprintable() and target[0] == "/" and target[1:2] not in ("/", "\\"):
        return target
    return otherwise


def signed_recipe() -> str:
    """Until a run is stored, each of its addresses carries this."""
    return request.args.get("start", "")


def requested_run() -> str | None:
    """The id of the run that this request is for, if any."""
    return (request.view_args or {}).get("run_id")


def run_url(endpoint: str, run: AnyRun, **values: Any) -> str:
    """An address of a run that may not be stored yet."""
    return url_for(endpoint, run_id=run.id, start=signed_recipe() or None, **values)


def summary_url(run_id: str) -> str:
    return url_for("runs.summary", run_id=run_id)


def position_url(run_id: str, position: int) -> str:
    return url_for("runs.position", run_id=run_id, position=position)


def see_next_question(begun: Begun[Storable]) -> Response:
    run, start = begun
    return see(url_for("runs.position", run_id=run.id, position=run.answered + 1, start=start))


def see_editor(lesson_id: str, anchor: str | None = None) -> Response:
    return see(url_for("editor.edit", lesson_id=lesson_id, _anchor=anchor))


def see_sheet(class_id: str, token: str) -> Response:
    return see(url_for("sign_in_sheets.show", class_id=class_id, token=token))
