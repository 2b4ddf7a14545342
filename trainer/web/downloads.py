"""Sending a file to be saved."""

from collections.abc import Iterable, Sequence
from io import BytesIO

from flask import Response, send_file

from trainer.files.csv_files import csv_bytes
from trainer.web.language import language


def download(content: bytes, name: str, mimetype: str) -> Response:
    """`name` may hold a user's text."""
    safe_name = "".join(char if char.isalnum() or char in " .-_" else "-" for char in name)
    response = send_file(BytesIO(content), mimetype, True, safe_name, conditional=False)
    response.headers["Cache-Control"] = "no-store"
    response.headers.remove("Expires")
    return response


def download_parts(parts: list[bytes], name: str, mimetype: str) -> Response:
    """For a large file, which is not copied on its way out. `name` must be plain."""
    headers = {"Content-Disposition": f"attachment; filename={name}"}
    return Response(parts, mimetype=mimetype, headers=headers)


def download_csv(rows: Iterable[Sequence[object]], name: str) -> Response:
    return download(csv_bytes(rows, language()), f"{name}.csv", "text/csv")
