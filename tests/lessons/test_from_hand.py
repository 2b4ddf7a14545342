from collections import Counter

import pytest

from tests.drills.test_real_hands import openings
from tests.histories.cases import read_one, sample
from tests.stud.test_recorded_hands import WSOP, WSOP_HANDS
from tests.tools.support import ROOT
from trainer.lessons.files import read_file
from trainer.lessons.from_hand import lesson_from_hand, lesson_of_hand
from trainer.lessons.keys import written_key

HANDS = ROOT / "tests" / "cases" / "hands"


def keys(path, *drills):
    lesson = lesson_from_hand(path.read_text("utf-8"))
    return [written_key(item.exact(lesson.rules)) for item in lesson.items if item.drill in drills]


def test_a_hand_gives_its_bring_in_starts_and_openers():
    path = HANDS / "community-card.phh"
    asked = Counter(item.drill for item in lesson_from_hand(path.read_text("utf-8")).items)
    assert asked == {"bring-in": 1, "tier": 8, "first-to-act": 4, "showdown": 1}
    assert keys(path, "bring-in", "first-to-act") == ["2", "2", "2", "5", "5"]
    assert keys(path, "tier")[4] == "none"


def test_a_hi_lo_hand_gives_its_groups_lows_and_showdown():
    assert keys(HANDS / "quartered-odd-chip.phh", "hilo-start")[:2] == ["ace-two-wheel", "trips"]
    assert keys(HANDS / "quartered-odd-chip.phh", "showdown") == ["high 2 low 1 3"]
    assert keys(HANDS / "quartered-odd-chip.phh", "low", "tier") == ["7432A", "none", "7432A"]


def test_a_bring_in_that_an_all_in_moved_is_not_asked():
    assert keys(HANDS / "low-card-all-in-on-ante.phh", "bring-in") == []


@pytest.mark.skipif(not WSOP.is_dir(), reason="the WSOP hands are not in ../shared/cases/wsop-2023")
def test_the_openers_asked_are_those_who_really_opened():
    for path in (WSOP / f"{number}.phh" for number in WSOP_HANDS):
        if really := [str(seat) for _, table, seat in openings(path) if "??" not in table]:
            assert keys(path, "bring-in", "first-to-act") == really


def test_a_pokerstars_hand_gives_the_questions_that_its_import_would():
    text = sample("stud-cash", 1)
    assert read_file(text, "hand.txt").lesson == lesson_of_hand(read_one(text).hand, [])


def test_a_lesson_that_quotes_a_hands_number_is_still_a_lesson():
    [note] = read_file("note\nFrom PokerStars Hand #12", "").lesson.items
    assert note.note == "From PokerStars Hand #12"
