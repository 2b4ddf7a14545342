"""The dealer's `betting`, against turns worked from the rules and an oracle with no engine."""

from random import Random

import pytest

from trainer.drills.base import Level
from trainer.drills.dealing import deal_drill
from trainer.drills.registry import drill_named
from trainer.drills.twins import find_twin
from trainer.stud.notation import format_table, parse_table
from trainer.stud.rules import RULE_SETS, Game
from trainer.text import InputError, render

DRILL = drill_named("betting")
STAKES = " | stakes 20/40 ante 3 bring-in 5"
PAIR = "9d calls 9c{} / 2c 7d / Ks calls 4h"
RAZZ_PAIR = "9d calls 9c / 2c calls 7d / Ks 4h"
THREE_RAISES = "Kd raises / 2c raises / 9s completes raises"
SHORT = "Kd{0} / 2c{0} / 9s completes / 7h all-in {1}"


def pose(notation, game="stud", rules="standard"):
    return DRILL.pose(parse_table(notation + STAKES), Game(game), RULE_SETS[rules])


@pytest.mark.parametrize(
    ("notation", "game", "rules", "answer"),
    [
        ("Kd / 2c / 9s", "stud", "standard", [5, 20]),
        ("Kd calls / 2c / 9s completes", "stud", "standard", [15, 40]),
        ("Kd calls 3c checks 4d bets / 2c 7d checks 8s", "stud8", "seat-order", [40, 80]),
        (THREE_RAISES, "stud", "standard", [40]),
        (THREE_RAISES, "stud", "cardroom", [40, 100]),
        (PAIR.format(""), "stud", "cardroom", [0, 20, 40]),
        (PAIR.format(" bets"), "stud", "cardroom", [20, 40, 60]),
        (PAIR.format(" bets 40"), "stud", "cardroom", [40, 80]),
        (PAIR.format(""), "stud", "standard", [0, 20]),
        (PAIR.format(""), "stud8", "cardroom", [0, 20]),
        (RAZZ_PAIR, "razz", "cardroom", [0, 20]),
        (SHORT.format("", 29), "stud", "standard", [29, 40]),
        (SHORT.format("", 30), "stud", "standard", [30, 50]),
        (SHORT.format("", 12), "stud", "standard", [20, 40]),
        (SHORT.format(" calls", 29), "stud", "standard", [9]),
        (SHORT.format(" calls", 30), "stud", "standard", [10, 50]),
        ("Kd all-in 32 / 2c / 9s completes / 7h all-in 26", "stud", "standard", [27, 52]),
        ("Kd / 2c all-in 3 / 9s", "stud", "standard", [5, 20]),
        ("Kd calls / 2c / 9s all-in 8", "stud", "standard", [3]),
        ("2c / Kd all-in 20", "stud", "standard", [15]),
    ],
)
def test_what_is_owed_and_what_may_be_bet(notation, game, rules, answer):
    assert DRILL.answer(pose(notation, game, rules)) == answer


def by_the_rules(question):
    """From the street's turns alone, as rules.md words it."""
    betting, table, rules = DRILL.betting(question), question.table, question.rules
    small, big = (table.stakes.limit(street).most for street in (3, 5))
    sizes = [small if betting.street < 5 else big]
    has_pair = any(len(h.up) == 2 and h.up[0].rank == h.up[1].rank for h in table.holdings)
    if betting.street == 4 and has_pair and (question.game, rules.id) == ("stud", "cardroom"):
        sizes.append(big)
    turns = [turn for turn in betting.turns if turn.street == betting.street]
    level, full, bets, acted, own = 0, 0, 0, set(), {}
    if betting.street == 3:
        level = table.stakes.bring_in
        acted, own = {betting.bring_in}, {betting.bring_in: level}
    for seat, _, total, _ in turns:
        if total > level and 2 * (total - full) >= sizes[0]:
            sizes = [big] if total - full >= big else sizes
            full, bets, acted = total, bets + 1, set()
        level, own[seat] = max(level, total), total
        acted.add(seat)
    others = [held for seat, held in table.live.items() if seat != betting.to_act]
    is_opposed = any("all-in" not in held.words for held in others)
    may_raise = is_opposed and betting.to_act not in acted and bets <= rules.max_raises
    return [level - own.get(betting.to_act, 0), *(full + size for size in sizes if may_raise)]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_dealt_turns_agree_with_the_oracle_and_every_slip_is_named(rules):
    rng = Random(rules)
    for level in [*Level] * 40:
        question = deal_drill(DRILL, rng, list(Game), RULE_SETS[rules], level)
        owed, *totals = answer = DRILL.answer(question)
        assert answer == by_the_rules(question), format_table(question.table)
        for given in [owed + 1, *totals], [owed, 999], [owed] if totals else [owed, 1, 2]:
            grade = DRILL.grade(question, " ".join(map(str, given)))
            assert grade.mistake in DRILL.mistakes
            assert render(grade.note).endswith(".")


@pytest.mark.parametrize(
    ("notation", "game", "rules", "given", "mistake"),
    [
        ("Kd calls / 2c / 9s completes", "stud", "standard", "20 40", "forgot-own-chips"),
        ("Kd calls / 2c / 9s completes", "stud", "standard", "15 20", "raise-by"),
        ("Kd calls / 2c / 9s completes", "stud", "standard", "15 35", "raise-by"),
        ("Kd calls / 2c / 9s completes", "stud", "standard", "15 60", "wrong-size"),
        ("Kd calls / 2c / 9s completes", "stud", "standard", "14 40", "miscount"),
        ("Kd / 2c / 9s", "stud", "standard", "5 25", "over-bring-in"),
        ("Kd / 2c / 9s", "stud", "standard", "5", "missed-raise"),
        (THREE_RAISES, "stud", "standard", "40 100", "past-cap"),
        (THREE_RAISES, "stud", "cardroom", "40", "other-rules"),
        ("Kd raises / 2c raises / 9s completes", "stud", "standard", "40", "early-cap"),
        (PAIR.format(""), "stud", "cardroom", "0 20", "missed-open-pair"),
        (PAIR.format(""), "stud", "standard", "0 20 40", "other-rules"),
        (RAZZ_PAIR, "razz", "cardroom", "0 20 40", "other-game"),
        (PAIR.format(" bets 40"), "stud", "cardroom", "40 60 80", "wrong-size"),
        (SHORT.format("", 25), "stud", "standard", "25 45", "short-as-full"),
        (SHORT.format("", 25), "stud", "standard", "20 40", "all-in-price"),
        (SHORT.format(" calls", 25), "stud", "standard", "5 45", "short-as-full"),
        (SHORT.format("", 30), "stud", "standard", "30 40", "full-as-short"),
        (SHORT.format(" calls", 30), "stud", "standard", "10", "full-as-short"),
        ("Kd / 2c all-in 3 / 9s", "stud", "standard", "3 20", "all-in-price"),
        ("2c / Kd all-in 20", "stud", "standard", "15 40", "nobody-to-raise"),
    ],
)
def test_a_mistake_is_known_by_its_amounts(notation, game, rules, given, mistake):
    assert DRILL.grade(pose(notation, game, rules), given).mistake.id == mistake


def test_a_twin_breaks_the_open_pair():
    twin = find_twin(pose(PAIR.format(""), "stud", "cardroom"), Random(1))
    assert (twin.old.code, DRILL.answer(twin.question)) == ("9c", [0, 20])


def test_the_usual_stakes_are_whole_chips_though_their_ante_is_not():
    assert DRILL.answer(DRILL.pose(parse_table("Kd / 2c / 9s completes"))) == [2, 4]


@pytest.mark.parametrize(
    ("notation", "code"),
    [
        ("Kd calls / 2c / 9s calls", "hand-over"),
        ("Kd calls / 2c / 9s", "out-of-turn"),
        ("Kd / 2c / 9s | stakes 0.5/1 ante 0.05 bring-in 0.15", "bad-amount"),
        ("Kd / 2c / 9s all-in 1.50", "bad-amount"),
    ],
)
def test_a_turn_that_cannot_be_asked_is_refused(notation, code):
    with pytest.raises(InputError) as error:
        DRILL.pose(parse_table(notation))
    assert error.value.code == code
