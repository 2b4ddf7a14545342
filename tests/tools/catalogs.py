"""Brings data/locale/*.po up to date with the source: `make translations`, or add a language
with `make translations ARGS=de`."""

import ast
import sys
from string import Formatter

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po
from jinja2 import Environment
from jinja2.ext import extract_from_ast

from tests.tools.support import ROOT
from trainer.lessons.course import translatable_texts
from trainer.text.catalogs import LOCALE_FOLDER

_TEMPLATE_COUNT = {"msg": 1, "plural": 2, "_": 1, "ngettext": 2}


def _calls_in_python(source):
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        if (name := getattr(call.func, "id", None)) in ("msg", "plural"):
            yield name, [getattr(argument, "value", None) for argument in call.args]


def _calls_in_template(source):
    for _, name, strings in extract_from_ast(Environment().parse(source), ("_", "ngettext")):
        yield name, strings if isinstance(strings, tuple) else [strings]


def source_messages():
    """Each message's id, which for a plural is a pair, and the file that it first appears in."""
    found = {}
    for pattern, calls in (
        ("trainer/**/*.py", _calls_in_python),
        ("templates/**/*.html", _calls_in_template),
    ):
        for path in sorted(ROOT.glob(pattern)):
            for name, arguments in calls(path.read_text(encoding="utf-8")):
                texts = tuple(arguments[: _TEMPLATE_COUNT[name]])
                if all(isinstance(text, str) for text in texts):
                    found.setdefault(
                        texts if texts[1:] else texts[0], path.relative_to(ROOT).as_posix()
                    )
                elif path.name != "templating.py":
                    raise ValueError(f"{path}: {name}() needs its text written out")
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
