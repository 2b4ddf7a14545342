"""The drills' solvers against who really opened in recorded tournament hands."""

import tomllib

import pytest

from tests.stud.test_recorded_hands import WSOP, WSOP_HANDS
from trainer.drills.registry import drill_named
from trainer.stud.notation import parse_table
from trainer.stud.rules import CARDROOM


def openings(path):
    """Each street's up cards and first actor, read from the file without the engine."""
    boards, folded, dealt = {}, set(), False
    for words in map(str.split, tomllib.loads(path.read_text(encoding="utf-8"))["actions"]):
        if words[0] == "d":
            cards = boards.setdefault(words[2], [])
            cards += [words[3][at : at + 2] for at in range(0, len(words[3]), 2)]
            dealt = True
            continue
        if dealt and words[1] != "sm":
            seats = [" ".join(c[2:6]) + " folded" * (p in folded) for p, c in boards.items()]
            if "??" not in seats:
                yield len(boards[words[0]]), " / ".join(seats), int(words[0][1:])
        dealt = False
        if words[1] == "f":
            folded.add(words[0])


@pytest.mark.skipif(not WSOP.is_dir(), reason="the WSOP hands are not in ../shared/cases/wsop-2023")
def test_the_solvers_name_the_seat_that_really_opened():
    streets = [each for number in WSOP_HANDS for each in openings(WSOP / f"{number}.phh")]
    assert {street for street, _, _ in streets} == {3, 4, 5, 6, 7}
    for street, table, opener in streets:
        drill = drill_named("bring-in" if street == 3 else "first-to-act")
        assert drill.answer(drill.pose(parse_table(table), rules=CARDROOM)) == opener, table
