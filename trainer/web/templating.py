"""What every template can use: translation, messages, cards, the visitor and static files."""

import hashlib
from functools import cache

from flask import Flask, url_for
from jinja2 import StrictUndefined
from markupsafe import Markup

from trainer.resources import STATIC
from trainer.stud.cards import DECK, Card
from trainer.stud.notation import parse_table
from trainer.text import Listed, Message, Percent, plural, render
from trainer.web.language import language
from trainer.web.markup import as_html, key_hint, playing_card, shown
from trainer.web.table_view import table_view
from trainer.web.visitor import visitor


def install(app: Flask) -> None:
    app.jinja_options = {
        "trim_blocks": True,
        "lstrip_blocks": True,
        "undefined": StrictUndefined,
        "finalize": shown,
    }
    app.jinja_env.filters.update(html=as_html, plain=as_plain)
    app.jinja_env.globals.update(
        _=_gettext,
        ngettext=_ngettext,
        Listed=Listed,
        Percent=Percent,
        language=language,
        visitor=visitor,
        static=_static_url,
        table_view=table_view,
        key=key_hint,
        card=_card,
        deck=DECK,
        cards_of=_cards_of,
    )


def as_plain(value: object) -> str:
    """For attributes and titles, where a card cannot be drawn."""
    return render(value, language())


def _gettext(template: str, /, **values: object) -> Markup:
    return as_html(Message(template, values))


def _ngettext(one: str, many: str, count: int, /, **values: object) -> Markup:
    return as_html(plural(one, many, count, **values))


def _card(card: Card | None, down: bool = False, mark: str = "") -> Markup:
    return playing_card(card, down, mark, language())


def _cards_of(notation: str) -> list[Markup]:
    """The cards of the first seat written."""
    return [_card(*dealt) for dealt in parse_table(notation).holdings[0].dealt]


def _static_url(name: str) -> str:
    return url_for("static", filename=name, v=_fingerprint(name))


@cache
def _fingerprint(name: str) -> str:
    return hashlib.sha256((STATIC / name).read_bytes()).hexdigest()[:8]
