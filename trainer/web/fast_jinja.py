"""Ways to make a page cheaper to render. None of them changes what it says."""

from collections.abc import Callable, Hashable, Iterator, MutableMapping
from functools import lru_cache
from typing import Any

from flask import has_request_context
from flask.templating import Environment
from jinja2 import nodes, pass_environment
from jinja2.compiler import CodeGenerator, Frame
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import Markup, escape

from trainer.web.current import this_request
from trainer.web.language import language
from trainer.web.markup import html_text

# Given a literal, these globals depend only on the language and where the site is mounted.
_FIXED_CALLS = ("_", "key", "link", "static")


class _FixedCalls(Extension):
    """Makes such a call once, as the template is compiled, so that it becomes plain text."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        tokens, at = list(stream), 0
        while at < len(tokens):
            name, *rest = tokens[at : at + 4]
            is_call = [each.type for each in rest] == ["lparen", "string", "rparen"]
            if (
                is_call
                and name.value in _FIXED_CALLS
                and name.type == "name"
                and tokens[at - 1].type != "dot"
            ):
                call: Any = self.environment.globals[name.value]
                yield Token(name.lineno, "string", str(escape(call(rest[1].value))))
                yield from (Token(name.lineno, "pipe", "|"), Token(name.lineno, "name", "safe"))
                at += 4
            else:
                yield name
                at += 1


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        # Compiled templates pass every {{ value }} to `escape`, and only join what it returns.
        self.writeline("escape = environment.html_text")


class SiteEnvironment(Environment):
    """Compiles each template once for each language."""

    code_generator_class = _Generator
    html_text = staticmethod(html_text)

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options, cache_size=-1)  # a plain dict, not an LRU
        self._by_language: dict[tuple[str, str], SiteEnvironment] = {}

    def get_or_select_template(self, *args: Any, **options: Any) -> Any:
        if self.overlayed or not has_request_context():
            return super().get_or_select_template(*args, **options)
        key = (language(), this_request().script_root)
        if key not in self._by_language:
            self._by_language[key] = self.overlay(extensions=[_FixedCalls])
        return self._by_language[key].get_or_select_template(*args, **options)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's own ChainMap is walked key by key at every render and import.
        return {**self.globals, **(d or {})}


@lru_cache(maxsize=1024)
def _slot(*_key: Hashable) -> list[Markup]:
    return []


@pass_environment
def remembered(environment: Environment, *key: Hashable, caller: Callable[[], Markup]) -> Markup:
    """For `{% call remembered(name, ...) %}`: the key must hold all that the body depends on."""
    slot = _slot(environment, *key)
    if not slot:
        slot.append(caller())
    return slot[0]
