"""Friendly pages for everything that can go wrong."""

from collections.abc import Sequence

from flask import Flask, current_app, g, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from trainer.files.sheets import MAX_BYTES
from trainer.services.errors import NotFound, NotSaved, SignedOut, VisitorChanged
from trainer.text import InputError, Message, msg
from trainer.web.addresses import own_address, requested_run, see
from trainer.web.security import HANDS_UPLOAD, MAX_HANDS_BYTES, MAX_HANDS_FILES, MAX_REQUEST_BYTES
from trainer.web.visitor import identify, visitor

_WRITTEN_FIELDS = ("title", "table", "note", "choices", "names", "cells")
_CANNOT = msg("That did not work")
_PAGES = {
    403: (msg("This is not yours to see"), msg("It belongs to someone else's account.")),
    404: (
        msg("Nothing here"),
        msg("This page does not exist, or it belongs to an account you are not signed in to."),
    ),
    405: (
        _CANNOT,
        msg("This address cannot be opened that way. Go back and use the page's button."),
    ),
    413: (
        msg("That is too large"),
        msg("A form or upload may be at most {limit} MB.", limit=MAX_REQUEST_BYTES // 10**6),
    ),
    500: (
        msg("A misdeal on our side"),
        msg("Something broke. Your earlier answers are safe; please try again."),
    ),
}


def error_page(
    title: Message, text: Message, status: int, typed: Sequence[str] = ()
) -> tuple[str, int]:
    _ensure_visitor()
    # A guest may be looking for something of their own account's.
    back = own_address() if status == 404 and request.endpoint and not visitor().name else None
    return render_template("error.html", title=title, text=text, typed=typed, back=back), status


def _ensure_visitor() -> None:
    if "visitor" not in g:  # the request failed before they were looked up
        identify()


def not_found_page() -> tuple[str, int]:
    return error_page(*_PAGES[404], 404)


def unsaved_page(title: Message, text: Message, status: int) -> tuple[str, int]:
    """An error page that hands back what was written, so that it is not lost."""
    return error_page(title, text, status, written_text())


def written_text() -> list[str]:
    return [text for name in _WRITTEN_FIELDS if (text := request.form.get(name, "").strip())]


def install(app: Flask) -> None:
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(CSRFError, _stale_form)
    app.register_error_handler(InputError, _bad_input)
    app.register_error_handler(NotFound, lambda _: not_found_page())
    app.register_error_handler(SignedOut, lambda _: _sign_in_again())
    app.register_error_handler(VisitorChanged, lambda _: _visitor_changed())
    app.register_error_handler(NotSaved, _not_saved)


def _http_error(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    title, text = _PAGES.get(status, (_CANNOT, msg("The request could not be understood.")))
    if status == 413 and request.endpoint == HANDS_UPLOAD:
        text = msg(
            "An upload of hands may be at most {limit} MB in {files} files, and a paste {paste} "
            "MB. Nothing was imported. Put the files in a zip, or send them in parts.",
            limit=MAX_HANDS_BYTES // 10**6,
            files=MAX_HANDS_FILES,
            paste=MAX_REQUEST_BYTES // 10**6,
        )
    elif status == 413 and request.mimetype == "multipart/form-data":
        text = msg("A file may be at most {limit} MB.", limit=MAX_BYTES // 10**6)
    allowed = error.valid_methods if isinstance(error, MethodNotAllowed) else None
    return *error_page(title, text, status), {"Allow": ", ".join(allowed)} if allowed else {}


def _sign_in_again() -> ResponseReturnValue:
    return see(url_for("account.sign_in", next=own_address(), again=1))


def _visitor_changed() -> ResponseReturnValue:
    text = msg(
        "Since that page was opened, you have signed in or out, or deleted your data. Go back, "
        "reload it and send it again."
    )
    return unsaved_page(msg("Not saved"), text, 409)


def _stale_form(_error: CSRFError) -> ResponseReturnValue:
    _ensure_visitor()
    if visitor().former_id and requested_run():  # signing out voids the forms in other tabs
        return _sign_in_again()
    text = msg(
        "Nothing was saved. Go back, reload the page and try again. If this keeps happening, "
        "allow cookies for this site."
    )
    return unsaved_page(msg("That form is out of date"), text, 400)


def _bad_input(error: InputError) -> ResponseReturnValue:
    return error_page(_CANNOT, error.message, 400)


def _not_saved(error: NotSaved) -> ResponseReturnValue:
    current_app.logger.error("Could not write to the database: %s", error)
    text = msg("The database is busy or its disk is full. Nothing was changed; please try again.")
    return unsaved_page(msg("Not saved"), text, 503)
