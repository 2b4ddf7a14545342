"""What pages with forms share: reading fields, acting on a POST, and asking for an account."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import ParamSpec

from flask import current_app, g, request, url_for
from flask.typing import ResponseReturnValue

from trainer.files.decoding import ENCODINGS
from trainer.files.sheets import MAX_BYTES
from trainer.services.context import new_id
from trainer.services.errors import NotFound, NotSaved
from trainer.services.teaching import classes
from trainer.text import InputError, Message, msg
from trainer.web.addresses import own_address, see
from trainer.web.errors import unsaved_page, written_text
from trainer.web.site import context
from trainer.web.visitor import visitor

P = ParamSpec("P")

_STATUS_OF_CODE = {"not-a-teacher": 403, "stale": 409, "throttled": 429}


def sent(name: str) -> str:
    """Return a field of a form that has no other. One with several is a `Form`."""
    return request.form.get(name, "")


def upload() -> tuple[bytes, str] | None:
    """Return the chosen file, or enough of it to see that it is too large, and its name."""
    file = request.files.get("file")
    return (file.read(MAX_BYTES + 1), file.filename) if file and file.filename else None


def chosen_encoding() -> str | None:
    """Return the choice from the menu beside a file field. None leaves it to be detected."""
    return sent("encoding") if sent("encoding") in ENCODINGS else None


def creation_id() -> str:
    """Return an id for what this form makes. The very same form gets the same id again."""
    if not sent("once"):
        return new_id()
    fields = sorted(each for each in request.form.lists() if each[0] != "csrf_token")
    return context().digest("creation", visitor().id, request.path, fields)


def reveal_token() -> str:
    """Return a token for the password or code that this form sets, the same if it is sent again.

    Unlike `creation_id`, it does not depend on who sends it, since the form may sign them in.
    """
    once = sent("once") or g.setdefault("once", new_id())
    return context().digest("reveal token", once, request.path, sorted(request.form.lists()))


def form_page(
    show: Callable[[Message | None], str], act: Callable[[], ResponseReturnValue]
) -> ResponseReturnValue:
    """Show a page or act on its form. After a failure the page shows what was typed."""
    if request.method != "POST":
        return show(None)
    try:
        return act()
    except InputError as error:
        return show(error.message), _STATUS_OF_CODE.get(error.code, 400)
    except NotSaved as error:
        current_app.logger.error("Could not write to the database: %s", error)
        return show(msg("Nothing was saved: the database is busy or its disk is full.")), 503


def unknown_action() -> InputError:
    return InputError("bad-action", msg("The request could not be understood."))


def may_teach() -> bool:
    return classes.may_teach(context(), visitor(), has_sign_ups=current_app.config["SIGN_UPS"])


def check_may_teach() -> None:
    if not may_teach():
        message = msg(
            "On this site only teachers make classes and accounts. Whoever runs it can make you "
            "a teacher."
        )
        raise InputError("not-a-teacher", message)


def account_required(view: Callable[P, ResponseReturnValue]) -> Callable[P, ResponseReturnValue]:
    @wraps(view)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> ResponseReturnValue:
        if visitor().name:
            return view(*args, **kwargs)
        if written_text():
            text = msg("You are signed out. Sign in, then try again.")
            return unsaved_page(msg("Not saved"), text, 403)
        back = own_address() if request.method == "GET" else None
        return see(url_for("account.sign_in", next=back))

    return guarded


def may_host() -> bool:
    """Where anyone could sign up, a guest may host a live quiz without doing so."""
    return bool(visitor().name or current_app.config["SIGN_UPS"])


def host_required(view: Callable[P, ResponseReturnValue]) -> Callable[P, ResponseReturnValue]:
    """A guest who asks for another's quiz or lesson may be its owner, signed out."""

    @wraps(view)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> ResponseReturnValue:
        if may_host() and not visitor().name:
            with suppress(NotFound):
                return view(*args, **kwargs)
        return account_required(view)(*args, **kwargs)

    return guarded
