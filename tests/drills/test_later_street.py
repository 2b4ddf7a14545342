"""The drill on fourth to seventh street: exact tables, what it says of them, and its twins."""
# ruff: noqa: E501

from random import Random

import pytest

from trainer.coach import strategy
from trainer.drills.catalog.later_street import judging, twins
from trainer.drills.catalog.later_street.scene import Scene
from trainer.drills.dealing import deal_drill
from trainer.drills.registry import drill_named
from trainer.drills.twins import find_twin, has_twin
from trainer.stud.notation import format_table, parse_cards, parse_table
from trainer.stud.rules import STANDARD, Game
from trainer.text import InputError, render

DRILL = drill_named("later-street")
STAKES = " | stakes 10/20 ante 1 bring-in 5"
# Jacks cannot beat the kings that are showing.
BEATEN = "(5s Jd) Th completes 4c calls 7s calls Jh calls (9h) / 5c folded / 3c calls Kh bets 2c bets Kd bets (??) bets"
ROYAL = "(As Ks) Qs completes Js bets Ts bets 2h calls (3d) / 4c calls 9d calls 8h calls 9c bets (??) bets"
DEAD_FLUSH = "(2h 7h) 9h calls 4h calls Tc / Kh folded / Qh folded / Jh folded / 5h folded / 3c folded / As completes Ad bets Ac bets"


def pose(text, game="stud"):
    return DRILL.pose(parse_table(text + STAKES), Game(game))


def said(question):
    explanation = DRILL.explain(question)
    return render([explanation.headline, *explanation.reasons])


def skills(text, game="stud"):
    return [skill.partition("/")[2] for skill in DRILL.skills_tested(pose(text, game))]


def test_a_call_that_cannot_win_costs_one_big_bet_and_the_price_is_given():
    question = pose(BEATEN)
    assert DRILL.extra_output(question)["values"]["call"] == -2
    grade = DRILL.grade(question, "call")
    assert (grade.verdict, grade.cost, grade.mistake.id) == ("wrong", 2, "paid-off")
    # 3 in antes, 10 + 10 + 20 + 20 from each, and the bet and the call.
    assert "You pay 20 and the pot will be 163, so you need 12%." in said(question)
    assert "you win under 1% of the time" in said(question)


def test_a_hand_that_cannot_lose_raises_for_value():
    question = pose(ROYAL)
    assert DRILL.answer(question) == "raise"
    assert DRILL.grade(question, "call").mistake.id == "missed-value"
    assert DRILL.grade(question, "fold").mistake.id == "gave-up"
    assert "you win over 99% of the time" in said(question)


def test_with_nothing_to_call_there_is_no_fold_and_the_words_are_check_and_bet():
    question = pose("(As Ah) Kd completes Ad / 2c calls 7h")
    labels = {each.value: render(each.label) for each in DRILL.widget(question).options}
    assert labels == {"call": "Check", "raise": "Bet 10"}
    assert set(DRILL.extra_output(question)["values"]) == {"call", "raise"}
    assert "fold" not in said(question).partition(".")[0]


def test_the_price_counts_the_calls_and_the_bets_to_come():
    text = "(9s 9d) 4h calls Jc calls 2d / 3c calls 5s calls 6d / Kd completes Ks bets 7h bets"
    scene = Scene(judging.spot_at(pose(text).table, Game.STUD, STANDARD))
    # The pot is 3 + 30 + 30 + 20, and two calls make it 123. Two more streets add 120.
    assert (scene.price, scene.price_to_the_end) == (round(20 / 123, 2), round(60 / 243, 2))


def test_dead_outs_are_counted_and_marked():
    question = pose(DEAD_FLUSH)
    assert "that leaves 5 of 9" in said(question)
    assert set(DRILL.explain(question).cards) == set(parse_cards("Kh Qh Jh 5h As Ad Ac"))
    assert DRILL.grade(question, "call").mistake.id == "drew-to-dead-cards"


def test_a_forgotten_door_card_is_neither_counted_nor_named():
    question = pose("(9s 9d) 4h calls Jc calls 2d / ?? folded / Kd completes Ks bets Kh bets")
    betting, spot = DRILL.betting(question), judging.spot_at(question.table, Game.STUD, STANDARD)
    scene = Scene(spot, list(betting.stand_ins.values()))
    assert (scene.gone, scene.unseen) == (set(parse_cards("Kd Ks Kh")), 44)
    assert set(DRILL.explain(question).cards) <= set(question.table.cards())


def test_an_opponents_down_cards_are_dropped():
    shown = pose(BEATEN.replace("3c calls", "(As Ad) 3c calls").replace("(??)", "(Ac)"))
    assert format_table(shown.table) == format_table(pose(BEATEN).table)


@pytest.mark.parametrize(
    ("game", "text", "expected"),
    [
        ("stud", BEATEN, ["river-call"]),
        ("stud", "(9s 9d) 4h calls Jc / Kd completes Ks bets", ["fourth-street", "paired-door"]),
        ("stud", "(9h 2h) 4h calls Jh / Kd completes 5s bets", ["fourth-street", "draws"]),
        ("stud", "(9s 9d) Ah completes Jc bets / 2d calls 5s raises", ["fourth-street", "facing-raise"]),
        ("stud", "(9s 9d) 8h calls Jc / 2c calls 6d / Kd completes 5s bets", ["fourth-street", "thinning"]),
        ("stud", "(9s 8d) Ah completes Jc bets 2s bets 3d bets (4c) / 2d calls 5s calls 7h calls Td calls (??)", ["river-bet"]),
        ("stud8", "(2s 3d) 7h calls Jc / Ad completes 5s bets", ["fourth-street", "bad-card"]),
        ("stud8", "(Ks Kd) 9h calls Jc calls Qd / 2c folded / Ad completes 5s bets 3c bets", ["fifth-street", "half-pot"]),
        ("stud8", "(2s 3d) 7h calls 4c calls 5d / Kd completes Qs bets 9c bets", ["fifth-street", "freeroll"]),
        ("razz", "(2s 3d) 7h calls Kc / 6d completes 5s bets", ["fourth-street", "board-against-board"]),
        ("razz", "(2s 3d) 7h completes 4c bets Tc / 8d calls 9s calls 9h", ["bet-or-check", "rough-hand"]),
    ],
)  # fmt: skip
def test_the_skills_of_a_spot(game, text, expected):
    assert skills(text, game) == expected


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("(9s 9d) 4h / Kd completes", "card-count"),
        ("(?? 9d) 4h calls Jc / Kd completes Ks bets", "untrained-unknown-cards"),
        ("(9s 9d) 4h calls Jc / Kd completes Ks", "out-of-turn"),
        ("(9s 9d) 4h calls Jc / Kd completes Ks bets | dead 2c", "untrained-dead-cards"),
    ],
)
def test_a_table_that_it_cannot_ask_is_refused(text, code):
    with pytest.raises(InputError) as refused:
        pose(text)
    assert refused.value.code == code


@pytest.fixture
def valued(monkeypatch):
    """The spots that are rolled out."""
    spots, real = [], strategy.roll_out
    monkeypatch.setattr(strategy, "roll_out", lambda spot: spots.append(spot) or real(spot))
    return spots


@pytest.mark.parametrize("game", Game)
def test_a_twin_turns_the_answer_with_few_rollouts_and_feedback_pays_for_none(game, valued):
    rng = Random(1)
    for _ in range(3):  # one spot in ten has none that is found
        valued.clear()
        question = deal_drill(DRILL, rng, [game], STANDARD)
        assert has_twin(question) and DRILL.explain(question) and not valued
        twin = find_twin(question, rng)
        assert len(valued) <= twins.MOST_VALUED
        if twin:
            break
    assert twin.question.table == question.table.swap(twin.old, twin.new)
    assert DRILL.grade(twin.question, DRILL.answer(question)).verdict == "wrong"


def test_a_table_with_a_forgotten_door_card_has_its_twin_too():
    question = pose(
        "(Ts Td) 4h calls 8c / 5c folded / ?? folded / 3c folded / Kd completes Ks bets"
    )
    twin = find_twin(question, Random(1))
    assert (DRILL.answer(question), DRILL.answer(twin.question)) == ("fold", "raise")
