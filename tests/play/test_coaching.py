"""The coach's word at a written table."""

from trainer.play.coaching import coaching_at, seen_from
from trainer.stud.notation import parse_table
from trainer.stud.rules import STANDARD, Game
from trainer.text import render

FIFTH = "(9s 9d) 4h calls Jc calls 2d / 8c folded / 3c folded / Kd completes 7s bets Kh bets"


def test_seats_can_be_numbered_as_in_the_hand_that_the_table_came_from():
    found = coaching_at(parse_table(FIFTH), Game.STUD, STANDARD)
    moved = seen_from(found, own_seat=3, seats=4)
    before, after = (render(each.reasons).lower() for each in (found, moved))
    assert "seat 4" in before and after == before.replace("seat 4", "seat 2")
    assert [story.seat for story in moved.figures.stories] == [2]
