"""Parsing a form, once, into a typed value."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from typing import Self

from flask import request
from werkzeug.datastructures import MultiDict

# By the type of a field. A number that cannot be read counts as not sent.
_PARSERS: dict[object, Callable[["MultiDict[str, str]", str], object]] = {
    str: lambda sent, name: sent[name],
    str | None: lambda sent, name: sent[name],
    bool: lambda sent, name: bool(sent[name]),
    int | None: lambda sent, name: sent.get(name, type=int),
    Sequence[str]: lambda sent, name: sent.getlist(name),
    Sequence[int]: lambda sent, name: sent.getlist(name, int),
}


@dataclass(frozen=True)
class Form:
    """Each field is named as in the HTML, and keeps its default if it is not sent.

    Text stays as it was typed. The service checks it, so that a command gets the same check.
    """

    @classmethod
    def posted(cls) -> Self:
        return cls._parsed(request.form)

    @classmethod
    def in_address(cls) -> Self:
        return cls._parsed(request.args)

    @classmethod
    def _parsed(cls, sent: "MultiDict[str, str]") -> Self:
        named = ((field, field.name.removesuffix("_")) for field in fields(cls))  # as in `class_`
        return cls(**{f.name: _PARSERS[f.type](sent, name) for f, name in named if name in sent})
