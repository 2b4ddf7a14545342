import pytest

from tests.stud.play import Dealer
from trainer.stud.high import Category
from trainer.stud.narration import narrate_settlement
from trainer.stud.notation import parse_cards
from trainer.stud.rules import Game
from trainer.stud.showdown import winners
from trainer.stud.stakes import Stakes
from trainer.text import render

WHEEL = "Ac 2d 3h 4c 5d Jc Qd"
FULL_HOUSE = "Ks Kh Kd 9c Td 9d 2h"
QUEENS = "Qs Qh Js 9h Ts 3d 2c"


def pots(settlement):
    return [(pot.amount, pot.contenders) for pot in settlement.pots]


def paid(share):
    return [(award.seat, award.amount) for award in share.awards]


def test_an_uncalled_bet_goes_back_and_the_last_player_wins_without_showing():
    hand = Dealer((100, 100, 100)).play("p1 pb, p2 cbr 10, p3 f, p1 f").hand
    assert hand.settlement.returned == (2, 7)
    assert hand.settlement.pots[0].shares[0].hand is None
    assert hand.settlement.stacks == (96, 105, 99)
    assert len(hand.view(1).seats[2].known) == 1


def test_the_part_of_a_bet_that_an_all_in_cannot_call_goes_back():
    settlement = Dealer((100, 5)).play("p1 cbr 10, p2 cc").settle()
    assert (settlement.returned, settlement.stacks) == ((1, 6), (95, 10))


def test_an_uncalled_ante_goes_back():
    settlement = Dealer((100, 2), stakes=Stakes.fixed(5, 3, 10, 20)).settle()
    assert (settlement.returned, settlement.stacks) == ((1, 3), (98, 4))


def test_one_who_is_short_on_the_ante_wins_only_that_much_from_each():
    settlement = Dealer((100, 2, 100), stakes=Stakes.fixed(5, 3, 10, 20)).settle()
    assert pots(settlement) == [(6, (1, 2, 3)), (12, (1, 3))]
    assert settlement.stacks == (92, 6, 104)


def test_a_folded_player_starts_no_side_pot():
    settlement = Dealer((100, 100, 100)).play("p1 pb, p2 cbr 10, p3 cc, p1 f").settle()
    assert pots(settlement) == [(26, (2, 3))]


def test_each_all_in_of_a_different_size_starts_a_side_pot():
    settlement = Dealer((100, 4, 8, 100)).play("p1 cbr 10").settle()
    assert pots(settlement) == [(16, (1, 2, 3, 4)), (12, (1, 3, 4)), (6, (1, 4))]
    assert settlement.stacks == (89, 16, 12, 95)


def test_a_side_pot_with_no_low_goes_whole_to_the_high():
    dealer = Dealer((4, 100, 100), (WHEEL, FULL_HOUSE, QUEENS), game=Game.STUD8)
    main, side = dealer.play("p1 pb, p2 cbr 10").settle().pots
    assert list(map(paid, main.shares)) == [[(2, 6)], [(1, 6)]]
    assert list(map(paid, side.shares)) == [[(2, 14)]]


def test_a_low_wins_nothing_in_high_only_stud():
    assert Dealer((100, 100), (WHEEL, FULL_HOUSE)).settle().stacks == (96, 104)


def test_one_hand_may_scoop_both_halves():
    (pot,) = Dealer((100, 100), (WHEEL, QUEENS), game=Game.STUD8).settle().pots
    assert list(map(paid, pot.shares)) == [[(1, 4)], [(1, 4)]]


def test_the_odd_chip_between_the_halves_goes_to_the_high():
    dealer = Dealer((100, 100, 100), (WHEEL, FULL_HOUSE, QUEENS), game=Game.STUD8)
    settlement = dealer.play("p1 pb, p2 cc, p3 f").settle()
    assert [render(line) for line in narrate_settlement(settlement, dealer.hand.setup)] == [
        "The pot is 9.",
        "The high half is 5 and the low half is 4.",
        "The odd chip goes to the high.",
        "Seat 2 wins 5 with a full house, kings full of nines.",
        "Seat 1 wins 4 with the low 5-4-3-2-A.",
    ]


def test_odd_chips_among_tied_highs_go_one_each_by_highest_own_card():
    cards = (
        "5c 6d 2c 7c 8d 9h Kc",
        "5d 6h 3d 7d 8h 9s Qs",
        "5h 6s 3h 7h 8s 9c Kd",
        "As Ah Ad",
        "Js Jh Jd",
    )
    (pot,) = Dealer([100] * 5, cards).play("p1 pb, p2 cc, p3 cc, p4 f, p5 f").settle().pots
    assert paid(pot.shares[0]) == [(3, 5), (1, 5), (2, 4)]
    assert [repr(award.odd_chip_card) for award in pot.shares[0].awards] == ["Kd", "Kc", "None"]


def test_the_odd_chip_among_tied_lows_goes_to_the_lowest_own_card_with_the_ace_low():
    cards = ("Ah 2c 3h 4c 7d Jc Qd", FULL_HOUSE, "Ad 2s 4s 3s 7h Jh Qc", "8c 8d Th", "6c 6d Ts")
    dealer = Dealer([100] * 5, cards, game=Game.STUD8).play("p1 pb, p2 cc, p3 cc, p4 f, p5 f")
    assert paid(dealer.settle().pots[0].shares[1]) == [(3, 4), (1, 3)]


@pytest.mark.parametrize(
    ("ante", "shares"), [(20, [(2, 33), (1, 33)]), (21, [(2, 35), (1, 34)])], ids=["66", "69"]
)
def test_the_same_players_tied_both_ways_share_a_pot_that_is_not_halved(ante, shares):
    cards = ("Ac 2d 2c 3c 4d 5h Qd", "Ad 2h 3h 4h 5c Jc Kd", "9s 9h Ts")
    dealer = Dealer([100] * 3, cards, game=Game.STUD8, stakes=Stakes.fixed(ante, 3, 10, 20))
    settlement = dealer.play("p1 pb, p2 cc, p3 f").settle()
    assert [(award.seat, award.amount) for award in settlement.pots[0].awards] == shares
    assert render(list(narrate_settlement(settlement, dealer.hand.setup))[1]) == (
        "The same players tie for the high and for the low 5-4-3-2-A, so they share the whole pot."
    )


def test_a_muck_gives_up_the_pot_even_with_the_best_hand():
    assert Dealer((100, 100)).call_down().play("p2 sm").hand.settlement.stacks == (104, 96)


def test_the_last_claimant_of_a_side_pot_keeps_it_after_mucking_for_the_main_pot():
    dealer = Dealer((4, 100, 100)).play("p1 pb, p2 cbr 10").call_down().play("p2 sm, p3 sm")
    assert dealer.hand.settlement.stacks == (12, 89, 103)


def test_high_and_low_may_use_different_cards_and_suits_break_no_tie():
    hands = {2: parse_cards("7h 6h 5h 4h 3h Ac 2d"), 1: parse_cards("7s 6s 5s 4s 3s Kc Kd")}
    best = winners(hands, Game.STUD8)
    assert (best.high, best.best_high.category) == ((1, 2), Category.STRAIGHT_FLUSH)
    assert (best.low, best.best_low.code) == ((2,), "5432A")
    assert winners(hands, Game.STUD).low == ()
