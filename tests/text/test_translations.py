import re
from collections import Counter

import pytest

from tests.tools.catalogs import placeholders, read_catalog, source_messages
from tests.tools.support import ROOT
from trainer.text import plural, render
from trainer.text.catalogs import languages
from trainer.web.views.rule_pages import PAGES

TRANSLATED = languages()[1:]
MESSAGES = source_messages()


def forms(value):
    return list(value) if isinstance(value, tuple | list) else [value]


def cards_and_links(note):
    return Counter(re.findall(r"`[^`]*`|\]\([^)]*\)|^#+ ", note, re.MULTILINE))


def test_bulgarian_and_russian_are_there():
    assert {"bg", "ru"} <= set(TRANSLATED)


def test_every_message_is_written_out_where_it_can_be_extracted():
    unwritten = re.compile(r"(?<![\w.])(?<!def )(?:msg|plural|_|ngettext)\(\s*+(?![\"'])")
    paths = [*ROOT.glob("trainer/**/*.py"), *ROOT.glob("templates/**/*.html")]
    found = {path.name for path in paths if unwritten.search(path.read_text(encoding="utf-8"))}
    assert found <= {"templating.py"}  # which passes on what a template wrote out


def test_no_text_is_both_a_plain_message_and_a_plural():
    firsts = Counter(forms(id)[0] for id in MESSAGES)
    assert [text for text, count in firsts.items() if count > 1] == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_message_is_translated_and_nothing_else(language):
    catalog = read_catalog(language)
    done = {
        message.id
        for message in catalog
        if message.id
        and all(forms(message.string))
        and not message.fuzzy
        and len(forms(message.string)) == (catalog.num_plurals if message.pluralizable else 1)
    }
    assert done == set(MESSAGES), "run `make translations`, then fill in what is empty"


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_translation_keeps_its_placeholders_cards_and_links(language):
    def kept_in(message):
        return cards_and_links if MESSAGES.get(message.id) == "data/course" else placeholders

    mismatched = [
        text
        for message in read_catalog(language)
        for text in forms(message.string)
        if message.id and kept_in(message)(text) != kept_in(message)(forms(message.id)[-1])
    ]
    assert mismatched == []


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("ru", ["1 день", "2 дня", "5 дней", "11 дней", "21 день"]),
        ("bg", ["1 ден", "2 дни", "5 дни", "11 дни", "21 дни"]),
    ],
)
def test_plurals_follow_the_language(language, expected):
    days = [plural("{count} day", "{count} days", count) for count in (1, 2, 5, 11, 21)]
    assert [render(each, language) for each in days] == expected


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("bg", "пика купа каро спатия анте бринг-ин чифт трипс кикър стрейт флъш"),
        ("ru", "пики червы бубны трефы анте бринг-ин улица пара лоу колесо"),
    ],
)
def test_the_rules_use_the_words_that_players_use(me, language, words):
    text = " ".join(me.get(f"/rules/{name}?lang={language}").text.lower() for name in PAGES)
    assert [word for word in words.split() if word not in text] == []


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("ru-RU,en;q=0.8", "ru"),
        ("de,bg;q=0.7,en;q=0.5", "bg"),
        ("en-GB,ru;q=0.9", "en"),
        ("fr", "en"),
        (";;q=x", "en"),
    ],
)
def test_the_language_follows_the_browser(me, header, language):
    assert me.get("/", headers={"Accept-Language": header}).soup.html["lang"] == language


def test_a_chosen_language_outlasts_redirects_and_the_browsers(me):
    question = me.get("/drills/tier?lang=bg")
    assert question.soup.html["lang"] == "bg"
    in_russian = me.get(
        question.url.partition("?")[0] + question.soup.select_one("a[lang=ru]")["href"]
    )
    assert in_russian.question == question.question
    assert me.get("/?lang=xx", headers={"Accept-Language": "en"}).soup.html["lang"] == "ru"
