"""The drills in Razz, against PokerKit and the rules' own examples."""

from itertools import combinations
from random import Random

import pytest
from pokerkit import RegularLowHand

from trainer.drills.dealing import deal_drill
from trainer.drills.registry import drill_named
from trainer.drills.twins import find_twin
from trainer.lessons.items import read_item
from trainer.stud.notation import format_cards, format_table, parse_table
from trainer.stud.razz_starts import razz_group_of
from trainer.stud.rules import CARDROOM, SEAT_ORDER, STANDARD, Game
from trainer.stud.starts import Start
from trainer.text import InputError, render
from trainer.web.views.start_guides import RAZZ_GUIDE

SIDED = ["bring-in", "first-to-act", "best-hand", "showdown", "live-cards", "stronger-start"]
PAIRED_LOWS = "(Ac Ad) 2h 2s 3c 4d (4h) / (Jc 9d) 8h Qs 7c 5d (Kh)"
WHEEL_OR_KINGS = "(Ac 2d) 3h 4s 6c Qd (Jh) / (Kc Kd) Kh 9s 9c 8d (7h)"
DUPLICATES = "(2s 4h) 5d / Kc / 4c folded / 2d / 6s / 5h folded"


def posed(drill, table, game=Game.RAZZ, rules=STANDARD):
    return drill_named(drill).pose(parse_table(table), Game(game), rules)


def dealt(drill, count):
    rng = Random(5)
    return [deal_drill(drill_named(drill), rng, [Game.RAZZ], STANDARD) for _ in range(count)]


def strength(cards):
    return RegularLowHand.from_game("".join(card.code for card in cards))


def test_only_the_lowest_five_are_right():
    drill, found = drill_named("best-hand"), set()
    for question in dealt("best-hand", 25):
        cards = question.table.playable(1)
        best = strength(cards)
        for five in combinations(cards, 5):
            grade = drill.grade(question, format_cards(five))
            assert (grade.verdict == "right") == (strength(five) == best)
            found.add(grade.mistake and grade.mistake.id)
    assert found == {None, *(mistake.id for mistake in drill.sides[1].MISTAKES)}


def test_the_lowest_hands_win_the_showdown():
    drill = drill_named("showdown")
    for question in dealt("showdown", 40):
        hands = {seat: strength(question.table.playable(seat)) for seat in question.table.live}
        best = [seat for seat, hand in hands.items() if hand == max(hands.values())]
        assert drill.answer(question) == {"high": [], "low": best}
        for seat in hands:
            grade = drill.grade(question, f"low-{seat}")
            assert grade.verdict == "right" if best == [seat] else render(grade.note)


@pytest.mark.parametrize(
    ("drill", "table", "answers"),
    [
        ("bring-in", "Kc / As / Ks / 2c", [3, 3, 1]),
        ("first-to-act", "As 7c / 7s Ac / 2c 2d", [2, 1, 1]),
        ("first-to-act", "Ac Ad / Kc Qd", [2, 2, 2]),
        ("live-cards", DUPLICATES, [1, 1, 1]),
        ("stronger-start", "(6c 7d) 8h / (Ac 2d) 3h", [2, 2, 2]),
        ("razz-start", "(As 2h) Kd", ["none"] * 3),
    ],
)
def test_answers_under_each_rule_set(drill, table, answers):
    questions = (posed(drill, table, rules=rules) for rules in (STANDARD, CARDROOM, SEAT_ORDER))
    assert list(map(drill_named(drill).answer, questions)) == answers


@pytest.mark.parametrize(
    ("drill", "table", "game", "response", "other_game"),
    [
        ("bring-in", "3c / Kd / 8h", "razz", "1", "stud"),
        ("bring-in", "Qc / Qs / 8h", "razz", "1", "stud"),
        ("bring-in", "3c / Kd / As", "razz", "3", "stud"),
        ("bring-in", "3c / Kd / As", "stud8", "2", "Razz"),
        ("first-to-act", "Kc 9d / 6s 4h / Jd 2c", "razz", "1", "stud"),
        ("first-to-act", "Kc 9d / 6s 4h / Jd 2c", "stud", "2", "Razz"),
        ("best-hand", "Ac 2d 3h 4s 7c Kd Kh", "razz", "Ac 4s 7c Kd Kh", "stud"),
        ("best-hand", "Ac 2d 3h 4s 7c Kd Kh", "stud", "Ac 2d 3h 4s 7c", "Razz"),
        ("showdown", WHEEL_OR_KINGS, "razz", "low-2", "stud"),
        ("showdown", WHEEL_OR_KINGS, "stud", "high-1", "Razz"),
        ("live-cards", DUPLICATES, "razz", "3", "stud"),
        ("stronger-start", "(Kc Kd) 9h / (Ac 2d) 3h", "razz", "1", "stud"),
        ("stronger-start", "(Kc Kd) 9h / (7c 2d) 4h", "stud", "2", "Razz"),
        ("razz-start", "(As 2h) 5d", "razz", "hidden-high-card", "stud"),
    ],
)
def test_another_games_rule_is_named(drill, table, game, response, other_game):
    grade = drill_named(drill).grade(posed(drill, table, game), response)
    assert render(grade.mistake.name).endswith(f"as in {other_game}")


def test_dead_cards_of_ones_own_ranks_help_and_other_low_ones_hurt():
    said = render(drill_named("live-cards").explain(posed("live-cards", DUPLICATES)).sentences())
    assert "need is gone: 6♠" in said and "It helps to see 2♦ 4♣ 5♥" in said
    starts = "(2s 4h) 5d / (3c 6h) 7s | dead 2c 2d 4c 5c"
    said = render(
        drill_named("stronger-start").explain(posed("stronger-start", starts)).sentences()
    )
    assert "Seat 1 is ahead, with an equity of about 66%" in said
    assert "Seat 2 can no longer catch 5♣ 4♣ 2♣ 2♦" in said


def test_whether_two_starts_are_too_close_depends_on_the_game():
    table = "(Ac 2c) 3c / (Ad 2h) 3s"
    with pytest.raises(InputError, match="too close"):
        posed("stronger-start", table)
    assert drill_named("stronger-start").answer(posed("stronger-start", table, "stud")) == 1


@pytest.mark.parametrize("name", [*SIDED, "razz-start"])
def test_a_twin_changes_one_card_and_the_answer(name):
    drill = drill_named(name)
    for question in dealt(name, 4):
        twin = find_twin(question, Random(1))
        again = posed(name, format_table(twin.question.table))
        assert set(again.table.cards()) ^ set(question.table.cards()) == {twin.old, twin.new}
        assert drill.answer(again) != drill.answer(question)


@pytest.mark.parametrize("key", ["2", "low 2", "Seat 2"])
def test_a_lessons_key_to_a_showdown_may_be_just_the_seat(key):
    row = {"drill": "showdown", "table": PAIRED_LOWS, "game": "Razz"}
    assert read_item(row | {"answer": key}, STANDARD).game == "razz"
    with pytest.raises(InputError, match="engine's answer is “low 2”"):
        read_item(row | {"answer": key.replace("2", "1")}, STANDARD)


@pytest.mark.parametrize("sent", [[], ["high-2"], ["low-3"]])
def test_a_showdown_takes_only_its_own_seats_for_low(sent):
    with pytest.raises(InputError):
        drill_named("showdown").read_response(posed("showdown", PAIRED_LOWS), sent)


@pytest.mark.parametrize("group", RAZZ_GUIDE)
def test_each_sample_on_the_rules_page_is_of_its_group(group):
    assert razz_group_of(Start(*parse_table(RAZZ_GUIDE[group][0]).cards())) is group
