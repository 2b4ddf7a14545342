"""The language of a request: asked for with `?lang=`, remembered, or else the browser's."""

from functools import cache, lru_cache
from urllib.parse import urlencode

from babel import Locale
from flask import Flask, g, request, session
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from trainer.text.catalogs import SOURCE_LANGUAGE, languages


def install(app: Flask) -> None:
    @app.before_request
    def remember_choice() -> None:
        if b"lang=" in request.query_string and request.args.get("lang") in languages():
            session["language"] = request.args["lang"]

    app.jinja_env.globals["language_links"] = _language_links


@cache
def _own_names() -> dict[str, str]:
    return {code: (Locale.parse(code).language_name or code).capitalize() for code in languages()}


def _language_links() -> list[tuple[str, str, str]]:
    """Each language's code, its own name, and the address of this page in it."""
    kept = [(name, value) for name, value in request.args.items(multi=True) if name != "lang"]
    query = f"?{urlencode(kept)}&" if kept else "?"
    return [(code, name, f"{query}lang={code}") for code, name in _own_names().items()]


def language() -> str:
    chosen: str | None = g.get("language")
    if chosen is None:
        chosen = session.get("language")
        if chosen not in languages():
            chosen = _preferred(request.headers.get("Accept-Language", "")[:200])
        g.language = chosen
    return chosen


@lru_cache(maxsize=256)
def _preferred(header: str) -> str:
    # In order of preference, where a region such as ru-RU counts as its language.
    for tag, quality in parse_accept_header(header, LanguageAccept):
        primary = tag.replace("_", "-").partition("-")[0].lower()
        if quality and primary in languages():
            return primary
    return SOURCE_LANGUAGE
