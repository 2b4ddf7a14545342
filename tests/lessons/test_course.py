from random import Random

import pytest

from tests.lessons.making import problems_of
from trainer.drills.base import Verdict
from trainer.drills.registry import drill_named
from trainer.lessons.course import (
    COURSE_FOLDER,
    EXAMPLE_FILE,
    as_worded_now,
    chapters,
    example_lesson,
    rows_by_id,
    translatable_texts,
)
from trainer.lessons.files import read_lesson
from trainer.lessons.lesson import Item, Kind, Lesson
from trainer.stud.prose import split_prose
from trainer.text import render


@pytest.mark.parametrize("name", [*chapters(), "example"])
def test_the_engine_answers_and_explains_every_question(name):
    lesson, rng = chapters().get(name) or example_lesson(), Random(0)
    assert lesson.title and lesson.items
    for index in lesson.asking():
        question = lesson.items[index].question(lesson.rules, rng)
        drill = drill_named(question.drill)
        assert drill.grade(question, drill.right_response(question)).verdict is Verdict.RIGHT
        assert render(drill.explain(question).headline)


@pytest.mark.parametrize(
    "path", [*sorted(COURSE_FOLDER.glob("*.csv")), EXAMPLE_FILE], ids=lambda path: path.stem
)
def test_the_engine_agrees_with_every_answer_written_in_the_course(path):
    assert problems_of(read_lesson(path.read_bytes())) == []


def test_no_two_chapters_share_an_id():
    assert len(chapters()) == len(list(COURSE_FOLDER.glob("*.csv")))


@pytest.mark.parametrize("name", chapters())
def test_every_row_has_an_id_of_its_own_and_none_is_an_opinion(name):
    assert tuple(rows_by_id(name).values()) == chapters()[name].items
    # An opinion's wording is stored with each answer, where no translation could follow it.
    assert Kind.OPINION not in {item.kind for item in chapters()[name].items}


def test_an_old_copy_of_a_chapter_takes_new_words_but_keeps_its_questions():
    note, asked = rows_by_id("deal")[1], rows_by_id("deal")[6]
    another_table = asked._replace(table="2c / 3c", note="About the two.")
    old = (Item(note="A slip."), asked._replace(note="A slip."), another_table, Item(note="Gone."))
    now = as_worded_now(Lesson("Old title", items=old), "deal", [1, 6, 6, 999])
    assert (now.title, now.items) == ("The deal", (note, asked, another_table, old[3]))
    assert as_worded_now(Lesson(items=old), "withdrawn", [1, 2, 3, 4]).items == old


def test_titles_notes_and_choices_are_offered_for_translation():
    assert {"The deal", "Clubs are the lowest suit.", "Fold"} <= set(translatable_texts())


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("As you see, the 4th card is Kd.", "As you see, the 4th card is K♦."),
        ("As Kd beats AhQh, and 10♠ too", "A♠ K♦ beats A♥ Q♥, and 10♠ too"),
        ("Ah, a pair of 9s against the As and 7c", "Ah, a pair of 9s against the A♠ and 7♣"),
        ("Low 9s. Thanks, Josh; Adds up", "Low 9s. Thanks, Josh; Adds up"),
        ("7c before 7s", "7♣ before 7♠"),
    ],
)
def test_cards_are_told_from_words(text, shown):
    assert "".join(map(str, split_prose(text))).replace(" ", "") == shown.replace(" ", "")
