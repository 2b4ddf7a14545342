"""Links that a teacher hands to a room."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from flask import request
from markupsafe import Markup


def is_only_local() -> bool:
    """Whether this site's address, as the visitor reached it, means "my own computer"."""
    host = (urlsplit(request.host_url).hostname or "").rstrip(".")
    try:
        address = ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def qr_code(address: str) -> Markup:
    import segno

    code = segno.make_qr(address, error="m")
    return Markup(code.svg_inline(omitsize=True, dark="#000", light="#fff", svgclass=None))
