"""Third street in Razz, on the real coach, in spots that no competent strategy finds close."""

import pytest

from tests.drills import pool
from tests.drills.test_third_street import DRILL, STAKES, pose, text_of
from tests.drills.test_third_street_facts import all_said
from trainer.coach.spots import Choice
from trainer.drills.shared.decisions.decision import decision_at
from trainer.drills.shared.decisions.skills import Topic, skill_for
from trainer.own_hands.situations import Habit
from trainer.stud.conditions import TableKind
from trainer.stud.low import is_low
from trainer.stud.rules import STANDARD, Game

RAZZ = Game.RAZZ
TWO_BETS = " / Kc / 4d completes / 6h raises / Js folded" + STAKES


def scenes(topic):
    conditions = TableKind.LOW_STAKES_RAKE.conditions
    for question in pool.varied(skill_for(topic, RAZZ), 20, RAZZ, conditions):
        decision = decision_at(question.table, RAZZ, question.rules)
        yield decision.scene, decision.values.best


def test_wheel_cards_play_and_rolled_up_queens_fold():
    wheel, trips = pose("(As 2s) 3s" + TWO_BETS, RAZZ), pose("(Qs Qh) Qd" + TWO_BETS, RAZZ)
    assert wheel.skill == "third-street/razz-facing-two-bets"
    assert DRILL.grade(wheel, "fold").cost > 1
    assert DRILL.answer(trips) == "fold"
    assert DRILL.grade(trips, "raise").mistake.id == "played-for-high"
    assert DRILL.explain(wheel).rule == "razz-third-street"


def test_suits_change_no_value():
    suited, plain = (pose(start + TWO_BETS, RAZZ) for start in ("(7s 2s) 3s", "(7c 2d) 3h"))
    assert DRILL.extra_output(suited) == DRILL.extra_output(plain)
    assert "suit" not in text_of(suited) and "flush" not in text_of(suited)


@pytest.mark.parametrize(
    ("table", "topic"),
    [
        ("(Js 2h) 5d / 9c / Td / Qs / 4h / Jd / Kc", "stealing"),
        ("(Js 2h) 5d / 9c / Td / 8s / 4h / Jd / Kc", "first-in"),
        ("(5s 2h) Qd / 9c / Td / Kd / Ks", "first-in"),
        ("(5s 2h) Kd / Ac completes", "defending-bring-in"),
    ],
)
def test_a_leak_is_drilled_by_razzs_own_skill(table, topic):
    question = pose(table, RAZZ)
    habit = Habit.of(decision_at(question.table, RAZZ, STANDARD).spot, Choice.CALL)
    assert question.skill == habit.skill.id == f"third-street/razz-{topic}"
    assert habit._replace(game=Game.STUD).skill.id == f"third-street/{topic}"


@pytest.mark.parametrize(
    ("sentence", "true_of", "false_of"),
    [
        ("the lower start", "(7s 2h) 5d / Kc / 8d completes", "(8s 2h) 5d / Kc / 8d completes"),
        ("the lower start", "(As 2h) 5d / Kc / 8d completes", "(2s 2h) 5d / Kc / 8d completes"),
        ("the lower start", "(9s 2h) 5d / Kc / Td completes", "(9s 2h) 5d / Kc / Ad completes"),
        ("nobody has three low", "(Js 2h) 5d / 9c / Kc", "(Js 2h) 5d / Ac / Kc"),
        ("draw is rough", "(8s 2h) 5d / Kc / Ad completes", "(8s 2h) 5d / Kc / 8d completes"),
        ("Everyone can see", "(5s 2h) 9d / Ac / Kc", "(9s 2h) 5d / Ac / Kc"),
        ("appear to have three", "(Js Jh) Ad / Tc / Kc", "(As 2h) 9d / Tc / Kc"),
        ("count as one card", "(As Ah) 5d / Tc / Kc", "(9s 9h) 5d / Tc / Kc"),
    ],
)
def test_a_sentence_is_said_only_where_it_is_true(sentence, true_of, false_of):
    assert sentence in all_said(true_of, RAZZ)
    assert sentence not in all_said(false_of, RAZZ)


def test_a_question_on_two_lows_hides_its_flaw():
    for scene, _ in scenes(Topic.TWO_LOWS):
        assert is_low(scene.start.door.rank) and len(scene.low_ranks) == 2


def test_a_question_on_dead_cards_folds_more_dead_than_it_plays():
    dead = {True: [], False: []}
    for scene, best in scenes(Topic.DEAD_CARDS):
        dead[best is Choice.FOLD].append(len(scene.lows_showing))
    assert min(dead[True]) >= 4 > max(dead[False])


def test_most_steals_go_through_high_door_cards():
    steals = [scene for scene, best in scenes(Topic.STEALING) if best is Choice.RAISE]
    assert all(len(scene.low_ranks) < 3 and len(scene.low_doors) <= 1 for scene in steals)
    assert sum(bool(scene.waiting) for scene in steals) > len(steals) / 2
