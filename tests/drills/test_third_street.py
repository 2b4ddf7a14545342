"""The drill on the real coach, in spots that no competent strategy finds close."""

import json
from collections import Counter
from random import Random
from statistics import fmean

import pytest

from tests.drills import pool
from tests.tools.support import json_lines, run_command
from trainer.coach.kinds import kind_of
from trainer.coach.spots import Choice
from trainer.drills.dealing import games_of
from trainer.drills.registry import drill_named
from trainer.drills.shared.decisions.decision import decision_at, stored_values, verdict_of
from trainer.drills.shared.decisions.lines import some_lines
from trainer.drills.shared.decisions.skills import Topic, skill_for, topic_of
from trainer.drills.twins import find_twin
from trainer.lessons.items import read_item
from trainer.stud.conditions import Conditions, Opponents, TableKind
from trainer.stud.notation import format_table, parse_table
from trainer.stud.rules import CARDROOM, SEAT_ORDER, STANDARD, Game
from trainer.text import InputError, render

DRILL = drill_named("third-street")
STAKES = " | stakes 30/60 ante 5 bring-in 10"
JUNK = "(3s 9h) 6d / 5s / 2c / Kd completes / Ah raises / Js folded" + STAKES
ROLLED_UP = "(Ks Kh) Kd / 5s / 2c / 9d completes / Js folded" + STAKES
CAPPED = "(As Ah) Ad / 2c / 9s completes / Ts raises / Js raises / Qs raises"


def pose(notation, game=Game.STUD, rules=STANDARD):
    return DRILL.pose(parse_table(notation), game, rules)


def text_of(question):
    return render(DRILL.explain(question).sentences())


@pytest.mark.parametrize("agreed", ["true", "false"])
@pytest.mark.parametrize(
    ("call", "verdict"), [(0.9, "right"), (0.89, "close"), (0.7, "close"), (0.69, "wrong")]
)
def test_values_stored_without_margins_keep_their_marks(call, verdict, agreed):
    detail = f'{{"values": {{"fold": 0.0, "call": {call}, "raise": 1.0}}, "agreed": {agreed}}}'
    values = stored_values(detail)
    assert (values.best, verdict_of(values, Choice.CALL)) == ("raise", verdict)
    assert values.also == (["call"] if verdict == "right" else [])


@pytest.mark.parametrize("game", [Game.STUD, Game.STUD8])
def test_junk_folds_to_two_bets_and_trips_never_do(game):
    junk, trips = pose(JUNK, game), pose(ROLLED_UP, game)
    assert (DRILL.answer(junk), junk.skill) == ("fold", "third-street/facing-two-bets")
    assert DRILL.grade(junk, "fold").cost == 0
    called = DRILL.grade(junk, "call")
    assert (called.verdict, called.mistake.id) == ("wrong", "played-weak-start")
    assert f"costs {called.cost:.2f} small bets" in render(called.note)
    folded = DRILL.grade(trips, "fold")
    assert (folded.verdict, folded.mistake.id) == ("wrong", "folded-playable")
    assert folded.cost > 1
    assert DRILL.grade(junk, "unknown")[:4] == ("wrong", None, None, None)


def test_the_buttons_name_the_amounts():
    def labels(notation):
        return [render(option.label) for option in DRILL.widget(pose(notation + STAKES)).options]

    assert labels("(Js 6d) Jh / 2c") == ["Fold", "Call 10", "Complete to 30"]
    assert labels("(Js 6d) 2h / Kc completes") == ["Fold", "Call 20", "Raise to 60"]
    assert labels(CAPPED) == ["Fold", "Call 120"]


def test_only_what_the_learner_sees_counts():
    shown = pose("(Js 6d) Jh / (Ac Ad) 2c / (K? ??) Ks completes")
    assert shown == pose("(Js 6d) Jh / 2c / Ks raises")


def test_renaming_the_suits_changes_no_value():
    renamed = pose("(3h 9s) 6c / 5h / 2d / Kc completes / As raises / Jh folded" + STAKES)
    assert DRILL.extra_output(renamed) == DRILL.extra_output(pose(JUNK))


@pytest.mark.parametrize(
    ("notation", "rules", "code", "named"),
    [
        ("(Js 6d) Jh / 2c | stakes 30/60 ante 15 bring-in 10", STANDARD, "untrained-stakes", "0.3"),
        (
            "(Js 6d) Jh / 2c | stakes 30/90 ante 5 bring-in 10",
            STANDARD,
            "untrained-stakes",
            "twice",
        ),
        (CAPPED + " / Ks raises", STANDARD, "cap-reached", "Seat 7"),
        (CAPPED + " / Ks raises", CARDROOM, "untrained-fifth-bet", "Seat 7"),
        ("(Js 6d) Jh / 2s / 2c", SEAT_ORDER, "out-of-turn", "seat 3 is to act"),
        ("(Js 6d) Jh / 2c | dead Jc", STANDARD, "untrained-dead-cards", "folded"),
        ("(Js ??) Jh / 2c", STANDARD, "unknown-card", "Seat 1"),
    ],
)
def test_a_spot_that_has_no_value_says_why(notation, rules, code, named):
    with pytest.raises(InputError, match=named) as error:
        pose(notation, rules=rules)
    assert error.value.code == code


def test_a_fifth_bet_that_the_rules_allow_is_not_valued_or_asked():
    question = pose(CAPPED, rules=CARDROOM)
    assert list(DRILL.extra_output(question)["values"]) == ["fold", "call"]
    assert "allow a fifth bet" in text_of(question)
    assert "fifth bet" not in text_of(pose(CAPPED))
    with pytest.raises(InputError, match="cannot be asked"):
        DRILL.check_askable(question)


def test_a_line_that_nobody_plays_is_called_unsure():
    crowd = " / ".join(f"{card} calls" for card in ("3d", "9h", "4s", "Td"))
    assert "rarely" in text_of(pose(f"(Js 6d) Jh / 2c / Ks completes / Ah raises / {crowd}"))
    assert "rarely" not in text_of(pose(ROLLED_UP))


def test_the_command_line_gives_each_value():
    lines = [
        {"drill": DRILL.id, "table": JUNK, "game": "stud8"},
        {"drill": DRILL.id, "table": CAPPED},
    ]
    status, output, _ = run_command(
        "solve", "--batch", stdin="\n".join(map(json.dumps, lines)).encode()
    )
    junk, capped = json_lines(output)
    assert (status, list(junk)) == (0, ["answer", "also", "values", "explanation"])
    assert (junk["answer"], junk["also"], junk["values"]["fold"]) == ("fold", [], 0)
    assert junk["values"]["call"] < -0.3
    assert "estimate against strong opponents, with no rake" in junk["explanation"]
    assert (capped["answer"], list(capped["values"])) == ("call", ["fold", "call"])


@pytest.mark.parametrize("key", ["fold", "Folded", "пас", "Фолд"])
def test_a_lessons_key_is_audited_in_any_language(key):
    assert read_item({"drill": DRILL.id, "table": JUNK, "answer": key}, STANDARD).table == JUNK
    with pytest.raises(InputError) as error:
        read_item({"drill": DRILL.id, "table": ROLLED_UP, "answer": key}, STANDARD)
    assert error.value.code == "wrong-key"


def dealt(game, kind, each, skills=DRILL.skills):
    for skill in (skill for skill in skills if game in games_of(skill)):
        for question in pool.varied(skill, each, game, kind.conditions):
            assert pose(format_table(question.table), game, question.rules).table == question.table
            yield decision_at(question.table, game, question.rules)


@pytest.mark.parametrize("game", DRILL.games)
def test_at_low_stakes_each_action_is_often_the_only_right_one(game):
    decisions = list(dealt(game, TableKind.LOW_STAKES_RAKE, each=20))
    assert {each.spot.conditions for each in decisions} == {TableKind.LOW_STAKES_RAKE.conditions}
    assert all(each.values.is_sure and each.values.has_clear_error for each in decisions)
    answers = Counter(each.values.best for each in decisions if not each.values.also)
    # The benchmark holds a fifth and 55% on a larger sample. These allow for a small one's noise.
    for choice in Choice:
        assert answers[choice] > 0.15 * len(decisions)
        assert fmean(verdict_of(each.values, choice).mark for each in decisions) < 0.62
    for each in decisions:
        if each.values.best is Choice.CALL:
            assert kind_of(each.scene.start, game) not in ("nothing", "trips")
            assert kind_of(each.scene.start, game) != "two-lows" or game is Game.RAZZ
        # The books fold a pair that is under the door cards of two bets, so that is never wrong.
        scene = each.scene
        if game is Game.STUD and scene.bets > 1 and scene.start.pair and each.values.best != "fold":
            assert scene.start.pair >= max(scene.entered.values()).rank


@pytest.mark.parametrize("kind", [TableKind.STRONG, TableKind.LOW_STAKES_RAKE])
@pytest.mark.parametrize("game", DRILL.games)
def test_a_steal_is_made_with_a_hand_that_folds_in_an_early_seat(game, kind):
    asked = dealt(game, kind, 16, [skill_for(Topic.STEALING, game)])
    steals = [each for each in asked if each.values.best != "fold"]
    assert len(steals) >= 4
    for each in steals:
        own, *others = each.betting.table.holdings
        *waiting, bring_in = others[: each.betting.bring_in - 1]
        folded = (held._replace(folded=False) for held in others[each.betting.bring_in - 1 :])
        early = (own, *folded, *waiting, bring_in)
        table = each.betting.table._replace(holdings=early)
        assert decision_at(table, game, STANDARD).values.best == "fold"


@pytest.mark.parametrize("opponents", Opponents)
@pytest.mark.parametrize("game", DRILL.games)
def test_every_skill_has_hundreds_of_tables(game, opponents):
    rng, conditions = Random(0), Conditions(opponents)
    for skill in (skill for skill in DRILL.skills if game in games_of(skill)):
        topic = topic_of(skill)
        draws = (some_lines(topic, game, conditions, 20, rng, is_hard=False) for _ in range(40))
        lines = [line for _, drawn in draws for line in drawn]
        assert len({(line.boards, line.turns) for line in lines}) >= 200, skill.id


@pytest.mark.parametrize("game", DRILL.games)
def test_a_twin_is_a_legal_spot_where_the_old_answer_is_no_longer_right(game):
    rng, found = Random(2), 0
    skills = [skill for skill in DRILL.skills if game in games_of(skill)]
    conditions = TableKind.LOW_STAKES_RAKE.conditions
    for question in (q for skill in skills for q in pool.varied(skill, 9, game, conditions)[-2:]):
        assert question.rules is SEAT_ORDER  # where a change can move the bring-in in most ways
        if twin := find_twin(question, rng):
            found += 1
            changed = pose(format_table(twin.question.table), game, SEAT_ORDER)
            assert changed.table == question.table.swap(twin.old, twin.new)
            assert DRILL.grade(changed, DRILL.answer(question)).cost > 0.2
    assert found >= 10
