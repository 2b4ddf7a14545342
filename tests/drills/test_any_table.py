"""Fuzzing every drill with tables that nobody dealt."""

from hypothesis import given, settings
from hypothesis import strategies as st

from trainer.drills.registry import all_drills
from trainer.stud.cards import DECK
from trainer.stud.notation import format_table, parse_table
from trainer.stud.table import Dealt, Holding, Table
from trainer.text import InputError, render

rarely = st.integers(0, 9).map(lambda roll: roll == 9)


@st.composite
def tables(draw):
    deck = iter(draw(st.permutations(DECK)))
    size, stud_order, holdings = draw(st.integers(1, 7)), draw(st.booleans()), []
    for _ in range(draw(st.integers(1, 6))):
        count = draw(st.integers(1, 7)) if draw(rarely) else size
        hidden = draw(st.sets(st.integers(0, 6))) if draw(rarely) else ()
        dealt = [
            Dealt(None if at in hidden else next(deck), stud_order and at in (0, 1, 6))
            for at in range(count)
        ]
        holdings.append(Holding(tuple(dealt), draw(rarely)))
        size = 1 if size == 3 and draw(st.booleans()) else size
    dead = tuple(next(deck) for _ in range(draw(st.integers(0, 3))))
    return Table(tuple(holdings), dead, next(deck) if draw(rarely) else None)


@settings(max_examples=300)
@given(tables())
def test_any_table_is_solved_or_clearly_refused(table):
    for drill in all_drills():
        try:
            question = drill.pose(table)
        except InputError as error:
            assert str(error).endswith(".")
            continue
        explanation = drill.explain(question)
        assert render([explanation.headline, *explanation.reasons])
        assert drill.grade(question, drill.right_response(question)).verdict == "right"
        assert drill.pose(parse_table(format_table(question.table))) == question
