"""The content types of the files in `static/`."""

import mimetypes

_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}


def register() -> None:
    """Windows may have any of them registered as text/plain, which a browser refuses to use."""
    for suffix, content_type in _TYPES.items():
        mimetypes.add_type(content_type, suffix)
