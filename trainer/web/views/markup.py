"""Messages and cards as HTML. Every value is escaped unless it is already markup."""

from datetime import date
from decimal import Decimal

from markupsafe import Markup, escape

from trainer.stud.cards import Card
from trainer.stud.names import card_name
from trainer.stud.notation import parse_table
from trainer.stud.prose import DownCards
from trainer.stud.table import Holding
from trainer.text import Listed, Message, Percent, msg, render
from trainer.text.rendering import Renderer
from trainer.web.language import language

_RENDERED = (Message, Listed, Percent, Card, Decimal, date)


class HtmlRenderer(Renderer):
    def literal(self, template: str) -> str:
        return str(escape(template))

    def simple_value(self, value: object) -> str:
        if isinstance(value, Card):
            return inline_card(value, self.language)
        if isinstance(value, DownCards):
            return Markup(" ").join(_inline_down(card, self.language) for card in value.cards)
        return escape(value if isinstance(value, str) else format(value))


def as_html(value: object) -> Markup:
    return Markup(HtmlRenderer(language())(value))


def as_plain(value: object) -> str:
    """For attributes and titles, where a card cannot be drawn."""
    return render(value, language())


def shown(value: object) -> object:
    """What `{{ value }}` puts in a page, before Jinja escapes it."""
    return as_html(value) if isinstance(value, _RENDERED) else value


def tenths(number: float) -> Decimal:
    """To one decimal place, with the language's own decimal mark."""
    return Decimal(f"{number:.1f}")


def key_hint(label: object) -> Markup:
    """The hint for a data-key. Screen readers get aria-keyshortcuts instead."""
    return Markup(f'<kbd aria-hidden="true">{escape(label)}</kbd>')


def _face(card: Card, classes: str, label: str) -> Markup:
    suit = card.suit.letter
    return Markup(
        f'<span class="{classes} suit-{suit}" role="img" aria-label="{escape(label)}">'
        f'<b>{card.rank.face}</b><svg><use href="#suit-{suit}"/></svg></span>'
    )


def inline_card(card: Card, language: str) -> Markup:
    """A card the size of a word."""
    return _face(card, "pip", render(card_name(card), language))


def _inline_down(card: Card | None, language: str) -> Markup:
    if card is None:
        label = render(msg("face-down card"), language)
        return Markup('<span class="pip down" role="img" aria-label="{}">?</span>').format(label)
    return _face(card, "pip down", render(msg("{card}, face down", card=card_name(card)), language))


def playing_card(card: Card | None, down: bool = False, mark: str = "") -> Markup:
    """A card on the table. `mark` is "deciding", "changed" or empty."""
    if card is None:
        label = as_plain(msg("face-down card") if down else msg("unknown card"))
        return Markup(f'<span class="card back" role="img" aria-label="{escape(label)}"></span>')
    name = card_name(card)
    if down:
        name = msg("{card}, face down", card=name)
    if mark == "deciding":
        name = msg("{card}, a deciding card", card=name)
    elif mark == "changed":
        name = msg("{card}, the changed card", card=name)
    classes = " ".join(filter(None, ["card", "down" if down else "", mark]))
    return _face(card, classes, as_plain(name))


def named_cards(held: Holding) -> Markup:
    """A seat's cards within a line of text. One of any suit shows its rank."""
    pips = [
        as_html(slot)
        if isinstance(slot, Card)
        else Markup('<span class="pip suit-s"><b>{}?</b></span>').format(slot.face)
        for slot, _ in held.slots
        if slot is not None
    ]
    return Markup(" ").join(pips)


def cards_of(notation: str) -> list[Markup]:
    """The cards of the first seat written."""
    return [playing_card(*dealt) for dealt in parse_table(notation).holdings[0].dealt]
