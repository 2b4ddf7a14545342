from random import Random

import pytest

from trainer.drills.catalog import play_or_fold
from trainer.drills.catalog.play_or_fold.coach_check import with_completion
from trainer.drills.dealing import deal_skill
from trainer.drills.registry import drill_named
from trainer.stud.conditions import TableKind
from trainer.stud.notation import format_table, parse_table
from trainer.stud.rules import STANDARD, Game
from trainer.text import InputError, render

DRILL, COACH = drill_named("play-or-fold"), drill_named("third-street")


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (
            "(7s Ah) 7d / 9c / 2c / Qh / 9s folded",
            "(7s Ah) 7d / 9c / 2c / Qh completes / 9s folded",
        ),
        ("(7s Ah) 7d / 2c / Qh / 9s", None),
        ("(7s Ah) 7d / Qc", None),
        ("(7s Ah) 7d / 9c folded / 2c / Qh", None),
        ("(7s Ah) 7d / 2c / Qh / folded", None),
    ],
)
def test_the_completer_is_known_only_if_one_seat_can_be(written, meant):
    table = with_completion(parse_table(written), STANDARD)
    assert (table and format_table(table)) == meant


@pytest.mark.parametrize("kind", [TableKind.STRONG, TableKind.LOW_STAKES_RAKE])
@pytest.mark.parametrize("skill", DRILL.skills, ids=lambda skill: skill.id)
def test_no_dealt_answer_is_wrong_by_the_coach(skill, kind):
    rng = Random(1)
    for _ in range(20):
        question = deal_skill(skill, rng, [Game.STUD], STANDARD, conditions=kind.conditions)
        decision = COACH.pose(
            with_completion(question.table, STANDARD).with_conditions(kind.conditions)
        )
        values = COACH.extra_output(decision)["values"]
        folded, played = values["fold"], max(values["call"], values["raise"])
        lost = played - folded if DRILL.answer(question) == "fold" else folded - played
        assert round(lost, 2) <= 0.3


def test_a_table_where_the_coach_objects_is_solved_but_not_asked(monkeypatch):
    monkeypatch.setattr(play_or_fold, "cost_of_advice", lambda *_: 0.31)
    question = DRILL.pose(parse_table("(7s Ah) 7d / 2c / Qh"))
    assert DRILL.answer(question) == "play"
    assert "costs 0.31 small bets" in render(DRILL.explain(question).reasons)
    with pytest.raises(InputError, match="cannot be asked"):
        DRILL.check_askable(question)
