"""Brings data/locale/*.po up to date with the source: `make translations`, or add a language
with `make translations ARGS=de`."""

import sys
from string import Formatter

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from tests.tools.support import ROOT
from trainer.lessons.course import translatable_texts
from trainer.text.catalogs import LOCALE_FOLDER

_SOURCES = {"trainer": ("**.py", "python"), "templates": ("**.html", "jinja2.ext:babel_extract")}
_KEYWORDS = {"msg": (1,), "plural": (1, 2), "_": (1,), "ngettext": (1, 2)}


def source_messages():
    """Each message's id, which for a plural is a pair, and the file that it first appears in."""
    found = {}
    for folder, (pattern, method) in _SOURCES.items():
        options = {pattern: {"silent": "false"}}  # or a template that is broken is passed over
        for path, _, id, *_ in extract_from_dir(
            ROOT / folder, [(pattern, method)], options, _KEYWORDS
        ):
            found.setdefault(id, f"{folder}/{path}")
    for text in translatable_texts():
        found.setdefault(text, "data/course")
    return found


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def read_catalog(language):
    with (LOCALE_FOLDER / f"{language}.po").open("rb") as source:
        return read_po(source, locale=language)


def write_catalog(catalog):
    with (LOCALE_FOLDER / f"{catalog.locale}.po").open("wb") as target:
        write_po(target, catalog, width=100, ignore_obsolete=True, include_lineno=False)


def updated(language):
    path = LOCALE_FOLDER / f"{language}.po"
    old = read_catalog(language) if path.exists() else Catalog(language)
    new = Catalog(
        language,
        project="Stud Trainer",
        version="1",
        header_comment="# Stud Trainer. Model-written; docs/translating.md says how to correct it.",
        creation_date=old.creation_date,
        revision_date=old.creation_date,
        msgid_bugs_address="-",
        last_translator="-",
        language_team="-",
        fuzzy=False,
    )
    for id, place in source_messages().items():
        kept = old.get(id)
        is_same = kept is not None and kept.id == id
        new.add(
            id, kept.string if is_same else None, [(place, None)], kept.flags if is_same else ()
        )
    return new


if __name__ == "__main__":
    LOCALE_FOLDER.mkdir(exist_ok=True)
    for language in sorted({*sys.argv[1:], *(path.stem for path in LOCALE_FOLDER.glob("*.po"))}):
        catalog = updated(language)
        write_catalog(catalog)
        missing = sum(
            not (all(each.string) if each.pluralizable and each.string else each.string)
            for each in catalog
        )
        print(f"{language}: {len(catalog)} messages, {missing} to translate")
