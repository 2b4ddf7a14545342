"""Hands against the computer, without the web."""

from random import Random

import pytest

from trainer.drills.registry import drill_named
from trainer.histories.phh.lines import parse_action
from trainer.play.advice import third_street_advice
from trainer.play.played import STACK, PlayedHand, Record
from trainer.play.questions import LEARNER, Point
from trainer.stud.conditions import STRONG_NO_RAKE
from trainer.stud.hand import Hand
from trainer.stud.high import High
from trainer.stud.low import Low
from trainer.stud.notation import format_table
from trainer.stud.rules import RULE_SETS, STANDARD, Game
from trainer.stud.stakes import DEFAULT_STAKES, Setup
from trainer.text import render


def dealer(seed):
    return lambda purpose: Random(f"{seed} {purpose}")


def dealt(*chosen, seed):
    return PlayedHand(Record.shuffled(*chosen, "low-stakes", dealer(seed)("deck")), dealer(seed))


def hand_after(players, lines, game=Game.STUD):
    setup = Setup(game, STANDARD, DEFAULT_STAKES, (STACK * 200,) * players)
    return Hand(setup, [parse_action(line, setup) for line in lines.split(",")])


@pytest.mark.parametrize(
    ("stored", "opponents"),
    [("strong", "strong"), ("strong-rake", "strong"), ("low-stakes-rake", "low-stakes")],
)
def test_the_players_are_the_coachs_of_the_kind_that_the_hand_names(monkeypatch, stored, opponents):
    asked_for = set()

    def act(hand, rng, kind):
        asked_for.add(kind)
        return hand.legal().stay.action()

    monkeypatch.setattr("trainer.coach.strategy.act", act)
    record = Record.shuffled("stud", "standard", 3, False, stored, Random(0))
    played = PlayedHand(record, dealer(0))
    played.bet(played.legal.stay.action())
    assert asked_for == {opponents}


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize("rules", RULE_SETS)
def test_questions_hold_no_unseen_card_and_their_answers_are_what_then_happens(game, rules):
    asked = set()
    for seed in range(14):
        played = dealt(game, rules, 2 + seed % 7, True, seed=seed)
        answers = {}
        while not played.is_over:
            if question := played.question:
                point, hand = played.point, played.hand
                shown = hand.live if point is Point.SHOWDOWN else ()
                for seat, holding in question.table.seats.items():
                    assert holding.known == holding.up or seat in (LEARNER, *shown)
                answers[point] = drill_named(question.drill).answer(question)
                asked.add(question.drill)
                played.pass_point(point)
            else:
                played.bet(played.legal.options[-1 if seed % 2 else -2].action())
            assert PlayedHand(played.record, dealer("another")).hand.log == played.hand.log
        opened = [answers[point] for point in answers if point not in (Point.START, Point.SHOWDOWN)]
        assert opened == list(played.hand.openers.values())
        if Point.SHOWDOWN in answers:
            [pot] = played.hand.settlement.pots
            paid = {type(share.hand): sorted(a.seat for a in share.awards) for share in pot.shares}
            assert answers[Point.SHOWDOWN] == {"high": paid.get(High, []), "low": paid.get(Low, [])}
    start = {"stud": "tier", "stud8": "hilo-start", "razz": "razz-start"}[game]
    assert asked == {"bring-in", start, "first-to-act", "showdown"}


def test_nobody_can_run_out_of_chips():
    bets = 1 + max(rules.max_raises for rules in RULE_SETS.values())
    small, big = DEFAULT_STAKES.limit(3).most, DEFAULT_STAKES.limit(7).most
    assert DEFAULT_STAKES.ante + bets * (small + 4 * big) < STACK * small


def test_eight_players_who_all_stay_get_a_community_card(monkeypatch):
    monkeypatch.setattr("trainer.coach.strategy.act", lambda hand, *_: hand.legal().stay.action())
    played = dealt(Game.STUD8, "standard", 8, True, seed=1)
    communities = []
    while not played.is_over:
        if question := played.question:
            communities.append(question.table.community is not None)
            played.pass_point(played.point)
        else:
            played.bet(played.legal.stay.action())
    assert communities == [False] * 5 + [True] * 2
    again = PlayedHand(played.record, dealer(1))
    assert format_table(again.hand.table()) == format_table(played.hand.table())


def test_questions_that_were_passed_over_are_not_asked_once_their_answers_have_shown():
    played = dealt(Game.STUD, "standard", 4, False, seed=3)
    played.set_questions(True)
    assert played.question is None
    while legal := played.legal:
        played.bet(legal.stay.action())
    assert played.point is Point.OPENS_FOURTH


FULL_TABLE = ", ".join(f"d dh p{seat} ????{seat}c" for seat in range(2, 8))


@pytest.mark.parametrize(
    ("players", "lines", "cautions"),
    [
        (7, f"d dh p1 AsAhKd, {FULL_TABLE}, p2 cbr 2, p3 f, p4 f, p5 f, p6 f, p7 f, p1 cc", []),
        (2, "d dh p1 AsAhKd, d dh p2 ????2c, p2 pb, p1 cc", ["Nobody had", "With 2 players"]),
        (2, "d dh p1 AsAh2d, d dh p2 ????Kc, p1 pb", ["You were the bring-in", "With 2 players"]),
    ],
)
def test_the_rule_of_thumb_says_where_it_does_not_apply(players, lines, cautions):
    hand = hand_after(players, lines)
    assert third_street_advice(hand.after(len(hand.log) - 1), STRONG_NO_RAKE) is None
    advice = third_street_advice(hand, STRONG_NO_RAKE)
    assert "rule of thumb" in render(advice.label)
    assert "play" in render(advice.explanation.headline).lower()
    for caution, words in zip(advice.cautions, cautions, strict=True):
        assert words in render(caution)
