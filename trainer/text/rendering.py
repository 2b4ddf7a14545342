"""Turning a message into a sentence in one language."""

from collections.abc import Sequence
from datetime import date, datetime
from decimal import Decimal
from functools import lru_cache

from trainer.text.catalogs import SOURCE_LANGUAGE, catalog
from trainer.text.message import Listed, Message, Percent

_LOCALISED = (Listed, Percent, Decimal, date)


class Renderer:
    """Renders plain text. A subclass overrides `literal` and `simple_value` to produce markup."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._catalog = catalog(language)
        # The English text is British, and so are its dates and lists.
        self.locale = "en_GB" if language == SOURCE_LANGUAGE else language

    def __call__(self, value: object) -> str:
        if isinstance(value, Message):
            return self._sentence(value)
        if type(value) in (list, tuple):
            assert isinstance(value, Sequence)
            return " ".join(map(self, value))
        if isinstance(value, _LOCALISED):
            return self._localised(value)
        return self.simple_value(value)

    def literal(self, template: str) -> str:
        return template

    def simple_value(self, value: object) -> str:
        return format(value)

    def _sentence(self, message: Message) -> str:
        if message.plural_id is None:
            template = self._catalog.gettext(message.id)
        else:
            count = message.values["count"]
            assert isinstance(count, int)
            template = self._catalog.ngettext(message.id, message.plural_id, count)
        values = {name: self(value) for name, value in message.values.items()}
        return self.literal(template).format_map(values)

    def _localised(self, value: Listed | Percent | Decimal | date) -> str:
        # Babel takes a while to import, and most commands never need it.
        from babel import dates, lists, numbers

        if isinstance(value, Listed):
            return lists.format_list([self(item) for item in value.items], locale=self.locale)
        if isinstance(value, Decimal) and value.is_infinite():
            return "∞"
        if isinstance(value, Decimal):
            group = numbers.get_group_symbol(self.locale)
            point = numbers.get_decimal_symbol(self.locale)
            return f"{value:,f}".translate({ord(","): group, ord("."): point})
        if isinstance(value, Percent):
            return _percentage(value, self.locale)
        if isinstance(value, datetime):
            return dates.format_datetime(value, "d MMM y, HH:mm", locale=self.locale)
        return dates.format_date(value, "d MMM y", locale=self.locale)


# A gradebook has thousands, but few that differ.
@lru_cache(maxsize=1024)
def _percentage(value: Percent, locale: str) -> str:
    from babel import numbers

    pattern = "0." + "0" * value.decimals if value.decimals else "0"
    return numbers.format_percent(value.share, f"{pattern}%", locale=locale)


def render(value: object, language: str = SOURCE_LANGUAGE) -> str:
    return Renderer(language)(value)
