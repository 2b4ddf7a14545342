"""Links to this page in other languages, and those that a teacher hands to a room."""

from ipaddress import ip_address
from urllib.parse import urlencode, urlsplit

import segno
from babel import Locale
from flask import request
from markupsafe import Markup

from trainer.text.catalogs import languages


def language_links() -> list[tuple[str, str, str]]:
    """Each language's code, its own name, and the address of this page in it."""
    kept = [pair for pair in request.args.items(multi=True) if pair[0] != "lang"]
    return [
        (code, _own_name(code), "?" + urlencode([*kept, ("lang", code)])) for code in languages()
    ]


def _own_name(code: str) -> str:
    return (Locale(code).language_name or code).capitalize()


def is_only_local() -> bool:
    """Whether this site's address, as the visitor reached it, means "my own computer"."""
    host = (urlsplit(request.host_url).hostname or "").rstrip(".")
    try:
        address = ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def qr_code(address: str) -> Markup:
    code = segno.make_qr(address, error="m")
    return Markup(code.svg_inline(omitsize=True, dark="#000", light="#fff", svgclass=None))
