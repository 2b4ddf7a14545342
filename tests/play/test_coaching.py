"""The coach's word at a written table."""

from trainer.drills.registry import drill_named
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


def test_the_written_bring_in_reaches_the_third_street_drill():
    drill, text = drill_named("third-street"), "(As Ah) Kd completes / 5c raises / ?? {}folded"
    questions = [drill.pose(parse_table(text.format(word))) for word in ("bring-in ", "")]
    assert [drill.betting(question).bring_in for question in questions] == [3, 2]
