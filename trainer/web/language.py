"""The language of a request: asked for with `?lang=`, remembered, or else the browser's."""

from flask import Flask, flash, g, request, session

from trainer.text import Message, render
from trainer.text.catalogs import SOURCE_LANGUAGE, languages


def install(app: Flask) -> None:
    @app.before_request
    def remember_choice() -> None:
        if request.args.get("lang") in languages():
            session["language"] = request.args["lang"]


def language() -> str:
    code: str | None = getattr(g, "language", None)
    if code is None:
        chosen = session.get("language")
        code = g.language = chosen if chosen in languages() else _browsers_language()
    return code


def _browsers_language() -> str:
    # In order of preference, where a region such as ru-RU counts as its language.
    for tag, quality in request.accept_languages:
        primary = tag.replace("_", "-").partition("-")[0].lower()
        if quality and primary in languages():
            return primary
    return SOURCE_LANGUAGE


def flash_message(message: Message) -> None:
    """Show a notice on the next page."""
    flash(render(message, language()))


def flash_caution(message: Message) -> None:
    """Likewise, of something that did not go as asked."""
    flash(render(message, language()), "caution")
