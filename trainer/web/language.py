"""The language of a request: asked for with `?lang=`, remembered, or else the browser's."""

from functools import cache, lru_cache
from urllib.parse import urlencode

from babel import Locale
from flask import Flask
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from trainer.text.catalogs import SOURCE_LANGUAGE, languages
from trainer.web.current import this_request, this_session


def install(app: Flask) -> None:
    @app.before_request
    def remember_choice() -> None:
        request = this_request()
        if b"lang=" in request.query_string and request.args.get("lang") in languages():
            this_session()["language"] = request.args["lang"]

    app.jinja_env.globals["language_links"] = _language_links


@cache
def _own_names() -> dict[str, str]:
    return {code: (Locale.parse(code).language_name or code).capitalize() for code in languages()}


def _language_links() -> list[tuple[str, str, str]]:
    """Each language's code, its own name, and the address of this page in it."""
    kept = [pair for pair in this_request().args.items(multi=True) if pair[0] != "lang"]
    query = f"?{urlencode(kept)}&" if kept else "?"
    return [(code, name, f"{query}lang={code}") for code, name in _own_names().items()]


def language() -> str:
    request = this_request()
    if request.language is None:
        chosen = this_session().get("language", "")
        accepted = request.environ.get("HTTP_ACCEPT_LANGUAGE", "")[:200]
        request.language = chosen if chosen in languages() else _preferred(accepted)
    return request.language


@lru_cache(maxsize=256)
def _preferred(header: str) -> str:
    # In order of preference, where a region such as ru-RU counts as its language.
    for tag, quality in parse_accept_header(header, LanguageAccept):
        primary = tag.replace("_", "-").partition("-")[0].lower()
        if quality and primary in languages():
            return primary
    return SOURCE_LANGUAGE
