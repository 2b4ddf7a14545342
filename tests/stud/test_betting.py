import pytest

from tests.stud.play import PLAIN, SPREAD, Dealer
from trainer.stud.actions import BetTo
from trainer.stud.errors import MalformedHand
from trainer.stud.reasons import RaiseRefusal, Reason
from trainer.stud.rules import CARDROOM, SEAT_ORDER, STANDARD, Game
from trainer.stud.stakes import DEFAULT_STAKES, Limit, Stakes
from trainer.stud.turns import Need
from trainer.text import render

DEEP = (500, 500, 500)
OPEN_PAIR = ("2d 3d 2c 7c 8d", "Ah Ad Ks Kh 9d", "Qh Qd Qs 6s 5d")


def reasons(dealer):
    return [option.reason for option in dealer.hand.legal().raises]


def test_the_bring_in_cannot_fold_or_check():
    dealer = Dealer(DEEP)
    assert dealer.options() == "bring-in 3, complete 10"
    assert dealer.refusal("p1 f") == dealer.refusal("p1 cc") == "must-bring-in"


def test_only_the_lowest_door_card_may_bring_it_in():
    dealer = Dealer(DEEP)
    assert dealer.refusal("p2 pb") == "wrong-opener"
    assert dealer.play("p1 pb").refusal("p2 pb") == "no-bring-in"
    assert dealer.refusal("p3 cc") == "out-of-turn"


def test_others_fold_call_or_complete_to_the_small_bet():
    dealer = Dealer(DEEP).play("p1 pb")
    assert dealer.options() == "fold, call 3, complete 10"
    assert dealer.refusal("p2 cbr 13") == "wrong-amount"
    assert dealer.play("p2 cbr 10").options() == "fold, call 10, raise 20"


def test_a_bring_in_that_is_only_called_does_not_act_again():
    hand = Dealer(DEEP).play("p1 pb, p2 cc, p3 cc").hand
    assert (hand.street, hand.pot) == (4, 12)


def test_the_bring_in_may_raise_a_completion():
    assert Dealer(DEEP).play("p1 pb, p2 cbr 10, p3 f").options() == "fold, call 10, raise 20"


@pytest.mark.parametrize(
    ("street", "bet", "reason"),
    [(4, 10, "small-street"), (5, 20, "big-street"), (6, 20, "big-street"), (7, 20, "big-street")],
)
def test_the_bet_doubles_on_fifth_street(street, bet, reason):
    dealer = Dealer(DEEP).call_to(street)
    assert dealer.options() == f"check, bet {bet}"
    assert reasons(dealer) == [reason]


@pytest.mark.parametrize("street", [3, 4])
@pytest.mark.parametrize(("rules", "cap"), [(STANDARD, 40), (SEAT_ORDER, 40), (CARDROOM, 50)])
def test_raises_are_capped_even_heads_up_and_the_completion_is_not_one(rules, cap, street):
    dealer = Dealer((500, 500), rules=rules).call_to(street)
    if street == 3:
        dealer.play("p1 pb")
    for total in range(10, cap + 1, 10):
        dealer.play(f"p{dealer.hand.actor} cbr {total}")
    assert dealer.options() == f"fold, call {cap}"
    assert dealer.refusal(f"p{dealer.hand.actor} cbr {cap + 10}") == "cap-reached"
    assert f"a bet and {cap // 10 - 1} raises" in render(dealer.hand.legal().why_no_raise)


def test_a_check_may_be_followed_by_a_raise():
    dealer = Dealer(DEEP).call_to(4).play("p2 cc, p3 cbr 10, p1 cc")
    assert dealer.options() == "fold, call 10, raise 20"


def test_folding_with_nothing_to_call_is_legal_but_not_offered():
    dealer = Dealer(DEEP).call_to(4)
    assert "fold" not in dealer.options()
    assert dealer.play("p2 f").hand.live == (1, 3)


@pytest.mark.parametrize(
    ("rules", "third", "fourth"), [(STANDARD, 2, 3), (CARDROOM, 2, 1), (SEAT_ORDER, 1, 1)]
)
def test_the_rule_set_breaks_ties_for_the_opener(rules, third, fourth):
    cards = ("As Ah 4h Kd", "Qs Qh 4c 9d", "Js Jh Ks 4d")
    assert Dealer(DEEP, cards, rules=rules).call_to(5).hand.openers == {3: third, 4: fourth}


def test_the_next_player_with_chips_opens_for_an_all_in_best_board():
    assert Dealer((500, 4, 500)).call_to(4).hand.actor == 3


def test_an_open_pair_lets_anyone_bet_or_raise_either_size():
    dealer = Dealer(DEEP, OPEN_PAIR, rules=CARDROOM).call_to(4).play("p2 cc")
    assert dealer.options() == "check, bet 10, bet 20"
    assert reasons(dealer) == [Reason.SMALL_STREET, Reason.OPEN_PAIR]
    assert dealer.refusal("p3 cbr 15") == "wrong-amount"
    assert dealer.play("p3 cbr 10").options() == "fold, call 10, raise 20, raise 30"


def test_after_a_full_big_bet_on_an_open_pair_all_raises_are_big():
    dealer = Dealer(DEEP, OPEN_PAIR, rules=CARDROOM).call_to(4).play("p2 cbr 10, p3 cbr 30")
    assert dealer.options() == "fold, call 30, raise 50"
    assert reasons(dealer) == [Reason.AFTER_BIG_BET]


def test_an_all_in_short_of_the_big_bet_leaves_both_sizes():
    dealer = Dealer((500, 19, 500), OPEN_PAIR, rules=CARDROOM).call_to(4)
    assert dealer.options() == "check, bet 10, bet 15"
    assert dealer.play("p2 cbr 15").options() == "fold, call 15, raise 25, raise 35"


@pytest.mark.parametrize(
    ("cards", "game", "rules"),
    [
        (OPEN_PAIR, Game.STUD, STANDARD),
        (OPEN_PAIR, Game.STUD, SEAT_ORDER),
        (OPEN_PAIR, Game.STUD8, CARDROOM),
        (PLAIN, Game.STUD, CARDROOM),
    ],
)
def test_the_big_bet_on_fourth_needs_an_open_pair_in_cardroom_stud(cards, game, rules):
    assert Dealer(DEEP, cards, game=game, rules=rules).call_to(4).options() == "check, bet 10"


def test_when_the_low_card_is_all_in_on_the_ante_each_may_fold_until_one_enters():
    dealer = Dealer((1, 500, 500, 500))
    assert dealer.options() == "fold, bring-in 3, complete 10"
    assert dealer.refusal("p2 cc") == "must-bring-in"
    assert dealer.play("p2 f").options() == "fold, bring-in 3, complete 10"
    assert dealer.play("p3 pb").options() == "fold, call 3, complete 10"


def test_after_a_short_bring_in_others_owe_the_whole_bring_in():
    dealer = Dealer((2, 500, 500))
    assert dealer.options() == "bring-in 1"
    assert dealer.play("p1 pb").options() == "fold, call 3, complete 10"


@pytest.mark.parametrize("stacks", [(1, 500), (500, 1), (1, 1)])
def test_with_nobody_to_bet_against_the_cards_are_just_dealt(stacks):
    hand = Dealer(stacks).hand
    assert (hand.need, hand.openers, hand.pot) == (Need.SHOWDOWN, {}, 2)


def test_the_last_player_with_chips_does_not_act_after_the_others_fold():
    assert Dealer((1, 500, 500)).play("p2 f").hand.need is Need.SHOWDOWN


def test_the_last_player_with_chips_must_answer_a_bring_in():
    assert Dealer((2, 500)).play("p1 pb").options() == "fold, call 3"


def test_nobody_may_raise_unless_an_opponent_can_put_in_more():
    dealer = Dealer((11, 500, 8)).play("p1 cbr 10")
    assert dealer.hand.legal().raise_refusal is RaiseRefusal.NO_OPPONENT
    assert dealer.refusal("p2 cbr 20") == "nobody-can-call"


def test_a_stack_that_only_covers_the_call_cannot_raise():
    dealer = Dealer((500, 8, 500)).play("p1 cbr 10")
    assert dealer.options() == "fold, call 7"
    assert dealer.refusal("p2 cbr 20") == "not-enough-chips"


def test_an_all_in_under_half_a_bet_may_be_completed_by_one_who_has_not_acted():
    dealer = Dealer((500, 8, 500)).call_to(4)
    assert reasons(dealer) == [Reason.SHORT_ALL_IN]
    assert dealer.play("p2 cbr 4").options() == "fold, call 4, complete 10"
    assert reasons(dealer) == [Reason.COMPLETES_ALL_IN]


def test_one_who_has_checked_may_only_call_an_all_in_under_half_a_bet():
    dealer = Dealer((500, 500, 8)).call_to(4).play("p2 cc, p3 cbr 4, p1 cc")
    assert dealer.options() == "fold, call 4"
    assert dealer.refusal("p2 cbr 10") == "not-reopened"


def test_completing_a_short_all_in_reopens_the_betting():
    dealer = Dealer((500, 500, 8)).call_to(4).play("p2 cc, p3 cbr 4, p1 cbr 10")
    assert dealer.options() == "fold, call 10, raise 20"


def test_the_bring_in_may_only_call_an_all_in_under_half_a_bet():
    assert Dealer((500, 5, 500)).play("p1 pb, p2 cbr 4, p3 cc").options() == "fold, call 4"


def test_an_all_in_of_half_a_bet_counts_and_the_next_raise_goes_on_top():
    dealer = Dealer((500, 6, 500)).play("p1 pb")
    assert reasons(dealer) == [Reason.FULL_ALL_IN]
    assert dealer.play("p2 cbr 5, p3 cc").options() == "fold, call 5, raise 15"


def test_an_all_in_for_just_the_bring_in_is_no_bet_though_it_is_half_of_one():
    dealer = Dealer((500, 6, 500), stakes=Stakes.fixed(1, 5, 10, 20)).play("p1 pb, p2 cc")
    assert dealer.options() == "fold, call 5, complete 10"


def test_short_all_ins_add_up_to_reopen_the_betting():
    dealer = Dealer((500, 500, 17, 20)).call_to(4).play("p2 cbr 10, p3 cbr 13, p4 cbr 16, p1 cc")
    assert dealer.options() == "fold, call 16, raise 26"


def test_an_all_in_that_counts_as_a_raise_counts_towards_the_cap():
    dealer = Dealer((500, 500, 500, 36)).play("p1 cbr 10, p2 cbr 20, p3 cbr 30, p4 cbr 35")
    assert dealer.hand.legal().raise_refusal is RaiseRefusal.CAP


def test_an_all_in_too_short_to_count_leaves_a_raise_under_the_cap():
    dealer = Dealer((500, 500, 500, 35, 500), (*PLAIN, "9s 9h 9c"))
    dealer.play("p1 cbr 10, p2 cbr 20, p3 cbr 30, p4 cbr 34")
    assert dealer.options() == "fold, call 34, complete 40"


def test_in_spread_limit_any_raise_over_the_bring_in_is_the_completion():
    dealer = Dealer(DEEP, stakes=SPREAD).play("p1 pb")
    assert dealer.options() == "fold, call 2, complete 3-10"
    assert dealer.play("p2 cbr 6").options() == "fold, call 6, raise 12-16"


def test_in_spread_limit_a_raise_is_at_least_the_last_bet_or_raise():
    dealer = Dealer(DEEP, stakes=SPREAD).call_to(7)
    assert dealer.options() == "check, bet 2-20"
    assert dealer.play("p2 cbr 4, p3 cbr 11").options() == "fold, call 11, raise 18-31"
    assert dealer.refusal("p1 cbr 17") == dealer.refusal("p1 cbr 32") == "wrong-amount"


@pytest.mark.parametrize(("all_in", "then"), [(11, "call 11"), (12, "call 12, raise 20-22")])
def test_in_spread_limit_half_is_measured_against_the_least_legal_raise(all_in, then):
    dealer = Dealer((500, 500, all_in + 3), stakes=SPREAD).call_to(4)
    assert dealer.play(f"p2 cbr 8, p3 cbr {all_in}, p1 cc").options() == f"fold, {then}"


def test_reasons_give_amounts_in_money_and_not_in_chips():
    legal = Dealer((5000, 5000), stakes=DEFAULT_STAKES).hand.legal()
    assert "bring-in of 1.00" in render(legal.stay.why)
    assert "small bet of 2.00" in render(legal.raises[0].why)


def test_a_float_bet_is_malformed_and_not_illegal():
    with pytest.raises(MalformedHand):
        Dealer(DEEP).hand.act(BetTo(1, 10.0))


@pytest.mark.parametrize(
    ("ante", "bring_in", "limit"),
    [(-1, 1, (2, 2)), (1, 0, (2, 2)), (1, 2, (2, 2)), (1, 1, (3, 2)), (1, 1, (0, 2))],
)
def test_stakes_that_cannot_be_played_are_refused(ante, bring_in, limit):
    with pytest.raises(MalformedHand) as refused:
        Stakes(ante, bring_in, (Limit(*limit),) * 5)
    assert refused.value.code == "bad-stakes"
