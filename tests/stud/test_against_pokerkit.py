"""Seeded agreement with PokerKit, on the ground where it plays by the same rules."""

from itertools import pairwise
from random import Random

import pytest
from pokerkit import (
    Automation,
    EightOrBetterLowHand,
    FixedLimitRazz,
    FixedLimitSevenCardStud,
    FixedLimitSevenCardStudHighLowSplitEightOrBetter,
    HandHistory,
    RegularLowHand,
    StandardHighHand,
)

from tests.stud.play import shuffled
from trainer.histories.phh import read_phh, write_phh
from trainer.stud.actions import Deal, Show
from trainer.stud.cards import DECK
from trainer.stud.hand import Hand
from trainer.stud.high import Category, rank_high
from trainer.stud.low import rank_ace_to_five, rank_low
from trainer.stud.notation import format_cards
from trainer.stud.reasons import Reason
from trainer.stud.rules import CARDROOM, Game
from trainer.stud.stakes import Setup, Stakes
from trainer.stud.turns import Need

# PokerKit warns whenever it is dealt a card that it had itself picked to burn.
pytestmark = pytest.mark.filterwarnings("ignore:A card being dealt")

UNIT = 120  # divides among up to six winners of either half, so there are no odd chips
ANTE, BRING_IN, SMALL, BIG = UNIT, 3 * UNIT, 10 * UNIT, 20 * UNIT
PEERS = {
    Game.STUD: FixedLimitSevenCardStud,
    Game.STUD8: FixedLimitSevenCardStudHighLowSplitEightOrBetter,
    Game.RAZZ: FixedLimitRazz,
}
AUTOMATED = tuple(
    each for each in Automation if each not in (Automation.HOLE_DEALING, Automation.CARD_BURNING)
)
# Thinned decks make the rare hands, and ties, common.
DECKS = (
    DECK,
    [card for card in DECK if card.rank.ace_low <= 9],
    [card for card in DECK if card.rank >= 10],
    [card for card in DECK if card.suit < 2],
    [card for card in DECK if card.suit < 2 and card.rank.ace_low <= 8],
)


def sample_hands(count):
    random = Random(7)
    return [random.sample(DECKS[index % len(DECKS)], 7) for index in range(count)]


def assert_same_order(weakest_first, ours, peer_type):
    ranked = [
        (ours(cards), peer_type.from_game(format_cards(cards, ""))) for cards in weakest_first
    ]
    for (value, peer), (next_value, next_peer) in pairwise(ranked):
        assert peer == next_peer if value == next_value else peer < next_peer


def test_highs_rank_in_the_same_order():
    hands = sample_hands(1500)
    assert {rank_high(cards).category for cards in hands} == set(Category)
    assert_same_order(sorted(hands, key=rank_high), rank_high, StandardHighHand)


def test_lows_qualify_and_rank_in_the_same_order():
    hands = sample_hands(1000)
    for cards in hands:
        peer = EightOrBetterLowHand.from_game_or_none(format_cards(cards, ""))
        assert (rank_low(cards) is None) == (peer is None)
    lows = sorted(filter(rank_low, hands), key=rank_low, reverse=True)
    assert_same_order(lows, rank_low, EightOrBetterLowHand)


def test_razz_hands_rank_in_the_same_order():
    hands = sorted(sample_hands(1000), key=rank_ace_to_five, reverse=True)
    assert_same_order(hands, rank_ace_to_five, RegularLowHand)


def play_side_by_side(game, stacks, random):
    hand = Hand(Setup(game, CARDROOM, Stakes.fixed(ANTE, BRING_IN, SMALL, BIG), stacks))
    peer_game = PEERS[game](AUTOMATED, True, ANTE, BRING_IN, SMALL, BIG)
    peer = peer_game(stacks, len(stacks))
    deck = shuffled(random)
    while hand.need is not Need.OVER:
        if hand.need is Need.DEAL:
            cards = tuple(deck.pop() for _ in range(hand.cards_due))
            if peer.can_burn_card("??"):
                peer.burn_card("??")
            peer.deal_hole(format_cards(cards, ""), hand.actor - 1)
            hand.act(Deal(hand.actor, cards))
        elif hand.need is Need.BET:
            bet_side_by_side(hand, peer, random)
        else:
            hand.act(Show(hand.actor))
    assert not peer.status
    assert list(hand.settlement.stacks) == peer.stacks
    return hand, HandHistory.from_game_state(peer_game, peer)


def bet_side_by_side(hand, peer, random):
    legal = hand.legal()
    assert legal.seat == peer.actor_index + 1
    assert (legal.stay.move == "bring-in") == peer.can_post_bring_in()
    usual = legal.raises[0] if legal.raises else None
    full_size = usual and usual.reason not in (Reason.SHORT_ALL_IN, Reason.FULL_ALL_IN)
    # Its cap and its short all-ins differ, so stay with full bets and three raises.
    shared_ground = full_size and usual.base < 4 * (usual.least - usual.base)
    if shared_ground and random.random() < 0.3:
        assert peer.can_complete_bet_or_raise_to()
        peer.complete_bet_or_raise_to()
        hand.act(usual.action())
    elif legal.stay.move == "call" and random.random() < 0.15:
        peer.fold()
        hand.act(legal.fold.action())
    elif legal.stay.move == "bring-in":
        peer.post_bring_in()
        hand.act(legal.stay.action())
    else:
        peer.check_or_call()
        hand.act(legal.stay.action())


@pytest.mark.parametrize("game", Game)
def test_whole_hands_agree_and_each_reads_the_others_history(game):
    random = Random(11)
    for index in range(100):
        stacks = (1000 * UNIT,) * random.randint(2, 6)
        hand, peer_history = play_side_by_side(game, stacks, random)
        assert read_phh(peer_history.dumps()).hand.settlement.stacks == hand.settlement.stacks
        if index < 15:
            *_, last = HandHistory.loads(write_phh(hand))
            assert last.stacks == list(hand.settlement.stacks)


def test_high_only_side_pots_agree():
    random = Random(13)
    side_pots = 0
    for _ in range(120):
        stacks = tuple(UNIT * random.randint(5, 120) for _ in range(random.randint(2, 6)))
        hand, peer_history = play_side_by_side(Game.STUD, stacks, random)
        assert read_phh(peer_history.dumps()).hand.settlement.stacks == hand.settlement.stacks
        side_pots += len(hand.settlement.pots) - 1
    assert side_pots > 50
