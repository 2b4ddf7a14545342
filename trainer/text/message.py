"""A message is an id and its values. It becomes a sentence only when it is shown."""

from collections.abc import Iterable, Mapping, Sequence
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


def parts_of_whole(shares: Iterable[float], decimals: int = 0) -> list[Percent]:
    """Shares that add up to 1, rounded so that they are shown adding up to 100%.

    All are rounded down, and what is left goes to those that lost most by it.
    """
    whole = 100 * 10**decimals
    exact = [share * whole for share in shares]
    units = [int(each) for each in exact]
    by_loss = sorted(range(len(exact)), key=lambda at: units[at] - exact[at])
    for at in by_loss[: round(sum(exact)) - sum(units)]:
        units[at] += 1
    return [Percent(each / whole, decimals) for each in units]
