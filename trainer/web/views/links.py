"""Links to this page in other languages, and those that a teacher hands to a room."""

from enum import StrEnum
from typing import Any
from urllib.parse import urlencode, urlsplit

import segno
from babel import Locale
from flask import current_app, request, url_for
from markupsafe import Markup

from trainer.text.catalogs import languages
from trainer.web.network import Listening, is_own_computer


def language_links() -> list[tuple[str, str, str]]:
    """Each language's code, its own name, and the address of this page in it."""
    kept = [pair for pair in request.args.items(multi=True) if pair[0] != "lang"]
    return [
        (code, _own_name(code), "?" + urlencode([*kept, ("lang", code)])) for code in languages()
    ]


def _own_name(code: str) -> str:
    return (Locale(code).language_name or code).capitalize()


class Reach(StrEnum):
    """Whether the links that a teacher hands out will work for anyone else."""

    PUBLIC = "public"  # the teacher came by an address that others can use too
    NETWORK = "network"  # they came by localhost, and links use the computer's network address
    NO_NETWORK = "no-network"
    ONLY_HERE = "only-here"


def reach() -> Reach:
    return _reach_and_origin()[0]


def shared_url(endpoint: str, **values: Any) -> str:
    """A page's full address, for another device to open."""
    return _reach_and_origin()[1] + url_for(endpoint, **values)


def _reach_and_origin() -> tuple[Reach, str]:
    origin = request.host_url.rstrip("/")
    listening: Listening | None = current_app.config["LISTENING"]
    if not is_own_computer(urlsplit(origin).hostname or ""):
        return Reach.PUBLIC, origin
    if not listening or not listening.is_everywhere or current_app.config["BEHIND_PROXY"]:
        return Reach.ONLY_HERE, origin
    origins = listening.room_origins()
    return (Reach.NETWORK, origins[0]) if origins else (Reach.NO_NETWORK, origin)


def qr_code(address: str) -> Markup:
    code = segno.make_qr(address, error="m")
    return Markup(code.svg_inline(omitsize=True, dark="#000", light="#fff", svgclass=None))
