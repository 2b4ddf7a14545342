import re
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
    rows_to_test_out,
    translatable_texts,
)
from trainer.lessons.files import read_lesson
from trainer.lessons.lesson import Item, Kind, Lesson
from trainer.stud.notation import parse_table
from trainer.stud.prose import split_prose
from trainer.text import render


@pytest.mark.parametrize("name", [*chapters(), "example"])
def test_the_engine_answers_and_explains_every_question(name):
    lesson, rng = chapters().get(name) or example_lesson(), Random(0)
    assert lesson.title and lesson.items
    for index in lesson.asking():
        question = lesson.items[index].question(lesson, rng)
        drill = drill_named(question.drill)
        assert drill.grade(question, drill.right_response(question)).verdict is Verdict.RIGHT
        assert render(drill.explain(question).headline)


@pytest.mark.parametrize(
    "path", [*sorted(COURSE_FOLDER.rglob("*.csv")), EXAMPLE_FILE], ids=lambda path: path.stem
)
def test_the_engine_agrees_with_every_answer_written_in_the_course(path):
    assert problems_of(read_lesson(path.read_bytes())) == []


# The id of the note that teaches a skill, or an answer, in the chapter that first asks for it.
TAUGHT_BY = {
    "razz-hands": {
        "best-hand/razz-straights": 5,
        "best-hand/razz-skip-pairs": 7,
        "best-hand/razz-forced-pair": 10,
    },
    "razz-showdown": {"showdown/razz-next-cards": 4, "showdown/razz-ties": 7},
    "razz-bring-in": {"bring-in/razz-suit-tie": 5},
    "razz-order": {"first-to-act/razz-pairs": 6, "first-to-act/razz-suit-tie": 8},
    "razz-starts": {"razz-start/eights-and-nines": 4, "razz-start/pairs-and-high-cards": 7},
    "razz-live-cards": {"live-cards/razz-own-ranks": 4},
    "running-the-betting": {"betting/cap": 5, "betting/open-pair": 8, "betting/short-all-ins": 11},
    "building-pots": {
        "side-pots/folded-chips": 4,
        "side-pots/unmatched-chips": 4,
        "side-pots/several-all-ins": 7,
    },
    "paying-the-showdown": {"payout/halves": 7, "payout/side-pot-without-low": 9},
    "razz-third-street": {"third-street/razz-stealing": 4},
    "bring-in": {"bring-in/ace-is-high": 1, "bring-in/suit-tie": 4},
    "draws": {"none": 6, "high-overcards": 9},
    "later-streets": {
        "first-to-act/made-hands": 5,
        "first-to-act/four-card-draw": 8,
        "first-to-act/suit-tie": 10,
    },
    "lows": {"low/pair-among-seven": 4, "low/best-of-many": 4, "low/straight-or-flush": 8},
    "best-hand": {"best-hand/straight": 6, "best-hand/flush": 6, "best-hand/full-house": 11},
    "hilo-starts": {"hilo-start/low-pairs": 7, "none": 10, "three-flush": 10},
    "stronger-start": {
        "stronger-start/two-pairs": 12,
        "stronger-start/pair-or-draw": 4,
        "stronger-start/no-pairs": 13,
        "stronger-start/dead-cards": 8,
    },
}


@pytest.mark.parametrize("name", TAUGHT_BY)
def test_nothing_is_asked_before_it_is_taught(name):
    untaught, rng = dict(TAUGHT_BY[name]), Random(0)
    for row_id, item in rows_by_id(name).items():
        untaught = {topic: note for topic, note in untaught.items() if note != row_id}
        if item.kind is Kind.NOTE or not untaught:
            continue
        drill = drill_named(item.drill)
        for _ in range(40 if item.kind is Kind.FRESH else 1):
            question = item.question(chapters()[name], rng)
            asked = {*drill.skills_tested(question), str(drill.answer(question))}
            assert not asked & untaught.keys(), row_id
    assert not untaught


def test_the_worked_hand_names_seats_only_beside_tables_that_number_them_so():
    doors = [held.up[0] for held in parse_table("4s / Kd / 4d / 9c").holdings]
    for item in chapters()["worked-hand"].items:
        held = parse_table(item.table).holdings if item.table else ()
        if len(held) > 1 and re.search(r"seat \d", item.note, re.I):
            assert [each.up[0] for each in held] == doors, item.note


def test_no_two_chapters_share_an_id():
    assert len(chapters()) == len(list(COURSE_FOLDER.rglob("*.csv")))


@pytest.mark.parametrize("name", chapters())
def test_every_row_has_an_id_of_its_own_and_none_is_an_opinion(name):
    assert tuple(rows_by_id(name).values()) == chapters()[name].items
    # An opinion's wording is stored with each answer, where no translation could follow it.
    assert Kind.OPINION not in {item.kind for item in chapters()[name].items}


def test_testing_out_asks_about_every_idea_of_a_chapter_and_at_least_five_questions():
    assert list(rows_to_test_out("showdown-basics")) == [10, 4, 13, 6, 7]
    for name in chapters().keys() - {"checkpoint", "dealers-test"}:
        asked = sum(item.count for item in rows_to_test_out(name).values())
        assert min(5, chapters()[name].length) <= asked <= chapters()[name].length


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
