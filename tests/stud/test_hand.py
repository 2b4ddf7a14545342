import pytest

from tests.stud.play import FIXED, PLAIN, Dealer
from trainer.stud.actions import BringIn, Deal, DealCommunity, Fold
from trainer.stud.cards import DECK
from trainer.stud.errors import IllegalAction
from trainer.stud.hand import Hand
from trainer.stud.narration import narrate
from trainer.stud.notation import format_table
from trainer.stud.rules import STANDARD, Game
from trainer.stud.stakes import Setup
from trainer.stud.turns import Need
from trainer.text import render


def undealt(*stacks):
    return Dealer(stacks, [""] * len(stacks))


def eight_seats_to_seventh_street(folds):
    """`folds` maps a street to how many players fold on it."""
    hand, deck = Hand(Setup(Game.STUD, STANDARD, FIXED, (100,) * 8)), list(DECK)
    while hand.street < 7:
        if hand.need is Need.DEAL:
            hand.act(Deal(hand.actor, tuple(deck.pop() for _ in range(hand.cards_due))))
        elif hand.legal().fold and folds.get(hand.street):
            folds[hand.street] -= 1
            hand.act(Fold(hand.actor))
        else:
            hand.act(hand.legal().stay.action())
    return hand, deck


def test_a_seat_sees_its_own_down_cards_and_nobody_elses():
    hand = Dealer((100, 100, 100)).play("p1 pb, p2 cc, p3 f").hand
    assert format_table(hand.view(1)) == "(2d 3d) 2c 7c / (?? ??) As Ks / (?? ??) Qs folded"
    assert format_table(hand.view(None)) == "(?? ??) 2c 7c / (?? ??) As Ks / (?? ??) Qs folded"


def test_shown_cards_are_seen_by_all_and_mucked_cards_by_none():
    view = Dealer((100, 100)).call_down().play("p2 sm -, p1 sm").hand.view(None)
    assert format_table(view) == "(?? ??) 2c 7c 8d Jc (??) folded / (Ah Ad) As Ks 9d 4c (5h)"


def test_the_telling_of_a_hand_names_no_down_card():
    told = " ".join(render(step.sentence) for step in narrate(Dealer((100, 100)).call_down().hand))
    assert "A♠" in told
    assert not any(card in told for card in ("A♥", "A♦", "5♥", "2♦", "3♦", "4♥"))


def test_no_card_is_dealt_twice():
    assert undealt(100, 100).play("d dh p1 AsKsQs").refusal("d dh p2 2c3cAs") == "duplicate-card"
    with pytest.raises(IllegalAction, match="already dealt"):
        undealt(100, 100).hand.act(Deal(1, (DECK[0], None, DECK[0])))


def test_a_seat_gets_no_more_cards_than_are_due():
    dealer = undealt(100, 100)
    assert dealer.refusal("d dh p1 AsKsQsJs") == "card-count"
    assert dealer.play("d dh p1 AsKsQs").refusal("d dh p1 Js") == "out-of-turn"


def test_cards_may_be_dealt_one_at_a_time_round_the_table():
    dealer = undealt(100, 100).play("d dh p1 As, d dh p2 Ks, d dh p1 Ah, d dh p2 Kh, d dh p1 9c")
    assert dealer.refusal("p1 pb") == "out-of-turn"
    assert dealer.play("d dh p2 2c").hand.actor == 2


@pytest.mark.parametrize(
    ("folds", "need"),
    [
        ({}, Need.COMMUNITY),
        ({6: 3}, Need.COMMUNITY),  # 4 cards left for 5 players: folded cards stay out
        ({6: 4}, Need.DEAL),  # 4 for 4
        ({4: 1}, Need.COMMUNITY),  # 6 for 7
        ({3: 1}, Need.DEAL),  # 7 for 7: no cards are burnt
    ],
)
def test_seventh_street_is_a_community_card_only_if_the_deck_cannot_go_round(folds, need):
    hand, _ = eight_seats_to_seventh_street(dict(folds))
    assert hand.need is need


def test_the_community_card_does_not_count_towards_who_opens():
    hand, deck = eight_seats_to_seventh_street({})
    for card in deck:
        seventh = hand.after(len(hand.log))
        seventh.act(DealCommunity(card))
        assert (seventh.actor, seventh.view(1).community) == (hand.openers[6], card)


def test_a_community_card_is_refused_while_the_deck_lasts():
    dealer = Dealer((100, 100), [cards[:-3] for cards in PLAIN]).call_to(7)
    assert dealer.refusal("d db 6c") == "out-of-turn"


def test_the_last_to_bet_or_raise_on_seventh_street_shows_first():
    dealer = Dealer((100, 100, 100)).call_to(7).play("p2 cbr 20, p3 cbr 40").call_down()
    assert dealer.hand.actor == 3
    assert dealer.play("p3 sm -").hand.actor == 1


def test_without_a_bet_on_seventh_street_its_opener_shows_first():
    assert Dealer((100, 100, 100)).call_to(6).play("p2 cc, p3 cbr 20").call_down().hand.actor == 2


def test_a_short_all_in_on_seventh_street_does_not_show_first():
    assert Dealer((100, 100, 8)).call_to(7).play("p2 cc, p3 cbr 4").call_down().hand.actor == 2


def test_nobody_shows_or_mucks_while_there_is_betting_to_come():
    dealer = Dealer((100, 100)).call_to(7)
    assert dealer.refusal("p2 sm -") == dealer.refusal("p2 sm") == "out-of-turn"


def test_only_the_cards_that_were_dealt_may_be_shown_in_any_order():
    dealer = Dealer((100, 100)).call_down()
    assert dealer.refusal("p2 sm AhAdAsKs9d4cAc") == "wrong-cards-shown"
    assert dealer.play("p2 sm 4c5h9dKsAhAdAs").refusal("p2 sm") == "already-shown"


def test_after_the_hand_the_winner_may_show_and_nothing_else_can_happen():
    dealer = Dealer((100, 100)).play("p1 pb, p2 f")
    assert dealer.refusal("p1 cc") == dealer.refusal("d dh p1 Kd") == "hand-over"
    assert dealer.refusal("p2 sm -") == "not-in-hand"
    assert len(dealer.play("p1 sm -").hand.view(2).seats[1].known) == 3


def test_with_an_unknown_door_card_the_opener_is_taken_on_trust():
    dealer = undealt(100, 100, 100).play("d dh p1 AsKs2c, d dh p2 ??????, d dh p3 QsJs9d")
    assert (dealer.hand.need, dealer.hand.actor) == (Need.BET, None)
    assert dealer.refusal("p2 f") == "must-bring-in"
    dealer.hand.act(BringIn(2))
    assert (dealer.hand.openers, dealer.hand.actor) == ({3: 2}, 3)


def test_there_are_no_betting_options_while_cards_are_due():
    with pytest.raises(IllegalAction, match="Seat 1 is to be dealt next"):
        undealt(100, 100).hand.legal()
