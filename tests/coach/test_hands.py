from random import Random

import pytest

from tests.coach.engine_hands import DealtHand
from tests.stud.play import SPREAD, Dealer
from trainer.coach.hands import spot_of
from trainer.coach.spots import Choice, Spot, Turn, Untrained
from trainer.coach.strategy import act, estimate
from trainer.stud.actions import Deal
from trainer.stud.cards import DECK
from trainer.stud.conditions import Opponents
from trainer.stud.hand import Hand
from trainer.stud.notation import parse_cards
from trainer.stud.rules import CARDROOM, RULE_SETS, STANDARD, Game
from trainer.stud.stakes import Setup, Stakes
from trainer.stud.turns import Need

DEEP = (1000,) * 3
OPEN_PAIR = ("2d 3d 2c 7c 8d Jc 4h", "Ah 9d Ks Kd 9c 4c 5h", "Qh Qd Qs 6s 5d 3c Th")
FOUR_BETS = "p1 pb, p2 cbr 10, p3 cbr 20, p1 cbr 30, p2 cbr 40"


def refusal(hand):
    with pytest.raises(Untrained) as caught:
        estimate(spot_of(hand))
    return caught.value


def test_a_spot_is_in_small_bets_and_the_same_however_it_is_made():
    spot = spot_of(Dealer(DEEP).play("p1 pb, p2 cbr 10").hand)
    turns = Turn(1, Choice.CALL), Turn(2, Choice.RAISE)
    doors, hole = parse_cards("2c As Qs"), parse_cards("Qh Qd")
    assert spot == Spot(Game.STUD, 0.1, 0.3, 3, hole, tuple(zip(doors)), turns)
    assert (spot.pot, spot.to_call) == pytest.approx((1.6, 1))
    assert spot.before(1, parse_cards("Ah Ad")) == spot_of(Dealer(DEEP).play("p1 pb").hand)


def test_the_bring_in_cannot_fold_and_nobody_raises_past_four_bets():
    assert list(estimate(spot_of(Dealer(DEEP).hand)).of) == ["call", "raise"]
    assert list(estimate(spot_of(Dealer(DEEP).play(FOUR_BETS).hand)).of) == ["fold", "call"]


@pytest.mark.parametrize(
    ("stakes", "words"),
    [
        (SPREAD, "spread limit"),
        (Stakes.fixed(1, 3, 10, 10), "twice the small bet"),
        (Stakes.fixed(0, 3, 10, 20), "antes of 0.05 to 0.3 small bets, and this one is 0."),
        (Stakes.fixed(4, 3, 10, 20), "antes of 0.05 to 0.3 small bets, and this one is 0.4"),
        (Stakes.fixed(1, 1, 10, 20), "bring-ins of 0.2 to 0.5 small bets, and this one is 0.1"),
        (Stakes.fixed(1, 6, 10, 20), "bring-ins of 0.2 to 0.5 small bets, and this one is 0.6"),
    ],
)
def test_other_stakes_get_no_value(stakes, words):
    assert words in str(refusal(Dealer(DEEP, stakes=stakes).hand))


@pytest.mark.parametrize(("ante", "bring_in"), [(3, 12), (18, 30)])
def test_the_ends_of_the_ranges_are_within_them(ante, bring_in):
    hand = Dealer(DEEP, stakes=Stakes.fixed(ante, bring_in, 60, 120)).hand
    assert spot_of(hand).ante == pytest.approx(ante / 60)


def test_a_fifth_bet_gets_no_value():
    dealer = Dealer(DEEP, rules=CARDROOM).play(FOUR_BETS)
    assert Choice.RAISE not in spot_of(dealer.hand).choices
    assert refusal(dealer.play("p3 cbr 50").hand).code == "untrained-fifth-bet"


def test_a_double_bet_gets_no_value_but_the_usual_one_does():
    def after_bet(size):
        return Dealer(DEEP, OPEN_PAIR, rules=CARDROOM).call_to(4).play(f"p2 cbr {size}").hand

    assert spot_of(after_bet(10)).to_call == 1
    assert refusal(after_bet(20)).code == "untrained-double-bet"


def test_a_short_stack_gets_no_value_until_it_folds():
    dealer = Dealer((1000, 50, 1000)).play("p1 pb")
    assert "seat 2 is short" in str(refusal(dealer.hand))
    assert spot_of(dealer.play("p2 f").hand).live == (1, 3)


@pytest.mark.parametrize("cards", [("?? ?? 2c", "Ah Ad As"), ("2d 3d 2c", "Ah Ad ??")])
def test_unknown_cards_get_no_value(cards):
    starts = [
        [parse_cards(card)[0] if "?" not in card else None for card in text.split()]
        for text in cards
    ]
    deals = [Deal(seat, tuple(start)) for seat, start in enumerate(starts, start=1)]
    hand = Hand(Setup(Game.STUD, STANDARD, Stakes.fixed(1, 3, 10, 20), DEEP[:2]), deals)
    assert refusal(hand).code == "untrained-unknown-cards"


@pytest.mark.parametrize("game", Game)
def test_the_coach_plays_legally_at_any_table(game):
    rng, refused = Random(3), set()
    for _ in range(60):
        stacks = tuple(rng.choice([1, 3, 14, 45, 1000, 1000]) for _ in range(rng.randint(2, 8)))
        stakes = rng.choice([SPREAD, Stakes.fixed(1, 3, 10, 20), Stakes.fixed(5, 1, 10, 10)])
        setup = Setup(game, rng.choice(list(RULE_SETS.values())), stakes, stacks)
        dealt = DealtHand(setup, rng.sample(DECK, len(DECK)))
        while dealt.hand.need is Need.BET:
            offered, action = dealt.hand.legal().offered, act(dealt.hand, rng, Opponents.STRONG)
            assert dealt.hand.legal().option_for(action) in offered
            try:
                spot_of(dealt.hand)
            except Untrained as error:
                refused.add(error.code)
            dealt.act(rng.choice([action, offered[-1].action()]))
    assert {"untrained-short-stack", "untrained-spread-limit", "untrained-stakes"} <= refused


def test_outside_its_training_the_coach_still_folds_nothing_and_plays_trips():
    cards = ("2d 3d 2c", "Ah Ad As", "Qh Qd Qs", "7c 3h 9s")
    dealer = Dealer((1000,) * 4, cards, rules=CARDROOM)
    dealer.play("p1 pb, p2 cbr 10, p3 cbr 20, p4 cc, p1 cbr 30, p2 cbr 40, p3 cbr 50")
    dealer.hand.act(act(dealer.hand, Random(0), Opponents.STRONG))
    dealer.play("p1 f").hand.act(act(dealer.hand, Random(0), Opponents.STRONG))
    assert dealer.hand.live == (2, 3)
