"""A message is an id and its values. It becomes a sentence only when it is shown."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Message(NamedTuple):
    """The id is the English template, as in gettext, with `{name}` placeholders."""

    id: str
    values: Mapping[str, object]
    plural_id: str | None = None


class Listed(NamedTuple):
    """A value shown as "a, b and c". A plain list or tuple is shown with spaces between."""

    items: Sequence[object]


class Percent(NamedTuple):
    """A share from 0 to 1, shown as the language writes percentages."""

    share: float
    decimals: int = 0


def msg(template: str, /, **values: object) -> Message:
    return Message(template, values)


def plural(one: str, many: str, count: int, /, **values: object) -> Message:
    """A message whose form depends on `count`, which is also its `{count}` value."""
    return Message(one, {"count": count, **values}, many)


def paragraph(sentences: Sequence[Message]) -> Message:
    return Message("{sentences}", {"sentences": list(sentences)})
