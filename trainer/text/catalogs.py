"""The translations in `data/locale/`, compiled in memory so that no build step can be missed."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from trainer.resources import DATA

SOURCE_LANGUAGE = "en"
LOCALE_FOLDER = DATA / "locale"


@cache
def languages() -> tuple[str, ...]:
    return (SOURCE_LANGUAGE, *sorted(path.stem for path in LOCALE_FOLDER.glob("*.po")))


@cache
def catalog(language: str) -> NullTranslations:
    if language == SOURCE_LANGUAGE:
        return NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    with (LOCALE_FOLDER / f"{language}.po").open("rb") as source:
        write_mo(compiled, read_po(source, locale=language), use_fuzzy=False)
    compiled.seek(0)
    return GNUTranslations(compiled)
