"""Messages and cards as HTML. Every value is escaped unless it is already markup."""

import re
from datetime import date, datetime
from decimal import Decimal
from functools import cache, lru_cache

from markupsafe import Markup, escape

from trainer.stud.cards import Card
from trainer.stud.names import card_name
from trainer.text import Listed, Message, Percent, msg, render
from trainer.text.rendering import Renderer
from trainer.web.language import language

_RENDERED = frozenset({Message, Listed, Percent, Card, Decimal, date, datetime})
_SPECIAL = re.compile("[&<>'\"]")


class HtmlRenderer(Renderer):
    def literal(self, template: str) -> str:
        return _escaped_template(template)

    def atom(self, value: object) -> str:
        if isinstance(value, Card):
            return inline_card(value, self.language)
        return html_text(value if isinstance(value, str) else format(value))


@lru_cache(maxsize=8192)
def _escaped_template(template: str) -> str:
    return str(escape(template))


def html_text(value: object) -> str:
    """What `{{ value }}` puts in a page."""
    if type(value) is Markup:
        return value
    if type(value) is int:
        return str(value)
    if type(value) is str and not _SPECIAL.search(value):
        return value
    return as_html(value) if type(value) in _RENDERED else escape(value)


def as_html(value: object) -> Markup:
    if isinstance(value, Message) and not value.values:
        return fixed_text(value.id, language())
    return Markup(html_renderer(language())(value))


@cache
def html_renderer(language: str) -> HtmlRenderer:
    return HtmlRenderer(language)


@lru_cache(maxsize=8192)
def fixed_text(template: str, language: str) -> Markup:
    """A message with no values, which is most of any page."""
    return Markup(html_renderer(language)(Message(template, {})))


@lru_cache(maxsize=128)
def key_hint(label: object) -> Markup:
    """The hint for a data-key. Screen readers get aria-keyshortcuts instead."""
    return Markup('<kbd aria-hidden="true">{}</kbd>').format(label)


def _face(card: Card, classes: str, label: str) -> Markup:
    return Markup(
        '<span class="{classes} suit-{suit}" role="img" aria-label="{label}">'
        '<b>{rank}</b><svg><use href="#suit-{suit}"/></svg></span>'
    ).format(classes=classes, suit=card.suit.letter, label=label, rank=card.rank.face)


@cache
def inline_card(card: Card, language: str) -> Markup:
    """A card the size of a word."""
    return _face(card, "pip", render(card_name(card), language))


@cache
def playing_card(card: Card | None, down: bool, mark: str, language: str) -> Markup:
    """A card on the table. `mark` is "deciding", "changed" or empty."""
    if card is None:
        label = render(msg("face-down card") if down else msg("unknown card"), language)
        return Markup('<span class="card back" role="img" aria-label="{}"></span>').format(label)
    name = card_name(card)
    if down:
        name = msg("{card}, face down", card=name)
    if mark == "deciding":
        name = msg("{card}, a deciding card", card=name)
    elif mark == "changed":
        name = msg("{card}, the changed card", card=name)
    classes = " ".join(filter(None, ["card", "down" if down else "", mark]))
    return _face(card, classes, render(name, language))
