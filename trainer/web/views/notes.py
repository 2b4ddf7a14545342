"""A lesson's notes as HTML: Markdown with no raw HTML or images, and with its cards drawn."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from flask import request
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from trainer.lessons.note_size import tables_fit
from trainer.stud.prose import split_notation, split_prose
from trainer.web.views.markup import as_html
from trainer.web.views.rule_pages import rule_url

_LINK = re.compile(r"https?://|mailto:|/(?![/\\])", re.I)
_HEADING = re.compile(r"#{1,6}[ \t]+(\S.*)\n?")
_EXCERPT = 110


def _drawn(pieces: Sequence[object]) -> str:
    return "".join(map(as_html, pieces))


def _text(_renderer: Any, tokens: Sequence[Token], at: int, *_: Any) -> str:
    return _drawn(split_prose(tokens[at].content))


def _code(_renderer: Any, tokens: Sequence[Token], at: int, *_: Any) -> str:
    if pieces := split_notation(tokens[at].content):
        return f'<span class="notation">{_drawn(pieces)}</span>'
    return str(Markup("<code>{}</code>").format(tokens[at].content))


def _link(_renderer: Any, tokens: Sequence[Token], at: int, *_: Any) -> str:
    address = str(tokens[at].attrs["href"])
    if address.startswith("/rules#"):
        return str(Markup('<a href="{}">').format(rule_url(address.partition("#")[2])))
    if address.startswith("/"):
        return str(Markup('<a href="{}">').format(request.script_root + address))
    return str(Markup('<a href="{}" rel="nofollow noreferrer">').format(address))


@cache
def _markdown(with_tables: bool = False) -> MarkdownIt:
    markdown = MarkdownIt("commonmark", {"html": False, "breaks": True})
    # A link by reference could repeat one long address a thousand times.
    markdown.enable("strikethrough").disable(["image", "reference"])
    if with_tables:
        markdown.enable("table")
    markdown.validateLink = lambda url: bool(_LINK.match(url))  # type: ignore[method-assign]
    for name, rule in (("text", _text), ("code_inline", _code), ("link_open", _link)):
        markdown.add_render_rule(name, rule)
    return markdown


def note_html(note: str, heading_level: int = 2) -> Markup:
    """Its headings all take one level, so that they fit the outline of the page around them."""
    markdown = _markdown(with_tables=tables_fit(note))
    tokens = markdown.parse(note)
    for token in tokens:
        token.attrs.pop("style", None)  # a column's alignment, which the page's policy forbids
        if token.type.startswith("heading_"):
            token.tag = f"h{heading_level}"
    html = markdown.renderer.render(tokens, markdown.options, {})
    return Markup('<div class="prose">{}</div>').format(Markup(html))


def note_parts(note: str) -> tuple[Markup | None, str]:
    """The heading that a note opens with, if any, and the rest of it."""
    if heading := _HEADING.match(note):
        _, inline, _ = _markdown().parse(heading[0])  # without any closing marks
        return Markup(_markdown().renderInline(inline.content)), note[heading.end() :]
    return None, note


def note_excerpt(note: str) -> Markup:
    """Its opening words, without the marks of Markdown."""
    words = " ".join(re.sub(r"[*`#|]|^-", "", note[: 3 * _EXCERPT]).split())
    opening = words[:_EXCERPT].rpartition(" ")[0] + "…" if len(words) > _EXCERPT else words
    return Markup(_drawn(split_prose(opening)))


def notation_html(table: str) -> Markup:
    return Markup(_drawn(split_notation(table) or [table]))
