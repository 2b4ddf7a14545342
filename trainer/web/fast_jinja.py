"""Two ways to make a page cheaper to render. Neither changes what it says."""

from collections.abc import Callable, Hashable, MutableMapping
from functools import lru_cache
from typing import Any

from flask import request
from flask.templating import Environment
from markupsafe import Markup

from trainer.web.language import language


class FlatEnvironment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's own ChainMap is walked key by key at every render and import.
        return {**self.globals, **(d or {})}


@lru_cache(maxsize=8192)
def _slot(*_key: Hashable) -> list[Markup]:
    return []


def remembered(*key: Hashable, caller: Callable[[], Markup]) -> Markup:
    """For `{% call remembered(name, ...) %}`: the key must hold all that the body depends on."""
    slot = _slot(language(), request.script_root, *key)
    if not slot:
        slot.append(caller())
    return slot[0]
