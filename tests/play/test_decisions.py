"""The coach as an opponent, and pricing the learner's decisions."""

from random import Random

import pytest

from tests.play.test_played_hands import dealer, hand_after
from trainer.coach.strategy import act
from trainer.histories.phh.lines import parse_action
from trainer.play.advice import third_street_advice
from trainer.play.decisions import decisions_of as valued_decisions
from trainer.play.played import STACK, PlayedHand, Record
from trainer.stud.conditions import STRONG_NO_RAKE, Opponents
from trainer.stud.hand import Hand
from trainer.stud.notation import format_table
from trainer.stud.rules import CARDROOM, RULE_SETS, Game
from trainer.stud.stakes import DEFAULT_STAKES, THIRD, Setup

TRIPS = "d dh p1 AsAhAd, d dh p2 ????2c, p2 pb"


def decisions_of(hand, seat):
    return valued_decisions(hand, seat, STRONG_NO_RAKE)


@pytest.mark.parametrize("game", Game)
def test_among_coaches_some_hands_end_on_third_street_and_some_go_to_seventh(game):
    streets = []
    for seed in range(40):
        rules = list(RULE_SETS)[seed % 3]
        record = Record.shuffled(game, rules, 6, False, "strong", Random(seed))
        played = PlayedHand(record, dealer(seed))
        while played.legal:
            played.bet(act(played.hand, Random(seed), Opponents.STRONG))
        streets.append(played.hand.street)
    assert streets.count(3) >= 3 and streets.count(7) >= 3


def test_folding_rolled_up_aces_is_priced_as_a_clear_mistake():
    [decision] = decisions_of(hand_after(2, f"{TRIPS}, p1 f"), 1)
    assert (decision.result, decision.cost > 1) == ("wrong", True)
    assert [option.move for option, _ in decision.prices] == ["fold", "call", "complete"]
    assert format_table(decision.table).startswith("(As Ah) Ad / 2c | stakes")


def test_cards_that_the_learner_could_not_see_change_no_price():
    seen, unseen = (
        list(decisions_of(hand_after(2, f"{TRIPS.replace('????', hole)}, p1 cc"), 1))
        for hole in ("2d2h", "????")
    )
    assert seen == unseen


def test_a_later_streets_values_have_a_table_to_explain_them():
    hand = hand_after(2, f"{TRIPS}, p1 cc, d dh p1 Kd, d dh p2 7h, p1 cc")
    _, fourth = decisions_of(hand, 1)
    assert format_table(fourth.table).startswith("(As Ah) Ad calls Kd / 2c 7h")
    assert [option.move for option, _ in fourth.prices] == ["check", "bet"]


@pytest.mark.parametrize(
    ("lines", "causes"),
    [
        (
            "p1 cc, d dh p1 Ac, d dh p2 7h, p1 cbr 4, p2 cbr 8, p1 cc",
            [None, "such a bet", "double bet"],
        ),
        ("p1 cbr 2, p2 cbr 4, p1 cbr 6, p2 cbr 8, p1 cbr 10", [None, None, "such a bet"]),
    ],
)
def test_a_double_or_a_fifth_bet_gets_a_reason_and_no_value(lines, causes):
    setup = Setup(Game.STUD, CARDROOM, DEFAULT_STAKES, (STACK * 200,) * 2)
    hand = Hand(setup, [parse_action(line, setup) for line in f"{TRIPS}, {lines}".split(",")])
    for decision, cause in zip(decisions_of(hand, 1), causes, strict=True):
        assert bool(decision.prices) == (cause is None)
        assert cause is None or (cause in decision.ungraded.message.id and decision.result is None)


def test_the_bring_in_is_priced_between_posting_and_completing():
    [decision] = decisions_of(hand_after(2, "d dh p1 9s4h2c, d dh p2 ????Ad, p1 pb"), 1)
    assert [option.move for option, _ in decision.prices] == ["bring-in", "complete"]
    assert (decision.street, decision.table) == (THIRD, None)


@pytest.mark.parametrize(("worth", "is_shown"), [(0.2, True), (0.4, False)])
def test_the_rule_of_thumb_is_withheld_where_the_coach_finds_it_clearly_wrong(
    monkeypatch, worth, is_shown
):
    hand = hand_after(2, "d dh p1 9s4h7d, d dh p2 ????2c, p2 pb, p1 cc")  # the rule says fold
    [decision] = decisions_of(hand, 1)
    priced = decision._replace(
        values=decision.values._replace(of=dict.fromkeys(decision.options, worth))
    )
    monkeypatch.setattr("trainer.play.advice.decisions_of", lambda *_: iter([priced]))
    assert (third_street_advice(hand, STRONG_NO_RAKE) is not None) == is_shown
