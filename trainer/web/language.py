"""The language of a request: asked for with `?lang=`, remembered, or else the browser's."""

from functools import lru_cache

from flask import g, request, session
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from trainer.text.catalogs import SOURCE_LANGUAGE, languages


def language() -> str:
    chosen: str | None = g.get("language")
    if chosen is None:
        asked = request.args.get("lang")
        if asked in languages():
            session["language"] = asked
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
