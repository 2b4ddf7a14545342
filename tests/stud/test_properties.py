"""What holds for any hand, with short stacks and full tables."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.stud.play import FIXED, SPREAD, random_action, shuffled, snapshot
from trainer.histories.phh import read_phh, write_phh
from trainer.stud.actions import BetTo, BringIn, CheckOrCall, Deal, DealCommunity, Fold, Muck, Show
from trainer.stud.cards import DECK, first_repeat
from trainer.stud.errors import IllegalAction
from trainer.stud.hand import Hand
from trainer.stud.narration import narrate, narrate_settlement
from trainer.stud.rules import RULE_SETS, Game
from trainer.stud.stakes import Setup, Stakes
from trainer.stud.turns import Need
from trainer.text import render

STAKES = (FIXED, SPREAD, Stakes.fixed(5, 5, 10, 20, cents=True), Stakes.fixed(0, 1, 3, 7))
stacks = st.integers(1, 12) | st.integers(13, 90) | st.just(1000)
setups = st.builds(
    Setup,
    st.sampled_from(Game),
    st.sampled_from(list(RULE_SETS.values())),
    st.sampled_from(STAKES),
    (st.lists(stacks, min_size=8, max_size=8) | st.lists(stacks, min_size=2, max_size=8)).map(
        tuple
    ),
)
seeds = st.integers(0, 2**32)


def examples(count):
    return settings(max_examples=count, deadline=None, derandomize=True)


def states(setup, seed):
    """The one hand, after each of its actions."""
    random = Random(seed)
    hand, deck, fold_chance = Hand(setup), shuffled(random), random.choice([0, 0.05, 0.3])
    while hand.need is not Need.OVER:
        hand.act(random_action(hand, deck, random, fold_chance))
        yield hand


def played(setup, seed):
    *_, hand = states(setup, seed)
    return hand


def any_action(setup, random):
    seat, cards = random.randint(1, len(setup.stacks)), tuple(random.choices(DECK, k=7))
    return random.choice(
        [
            *(kind(seat) for kind in (BringIn, Fold, CheckOrCall, Show, Muck)),
            BetTo(seat, random.randint(0, 45)),
            Deal(seat, cards[: random.randint(0, 4)]),
            DealCommunity(cards[0]),
            Show(seat, cards),
        ]
    )


@examples(300)
@given(setups, seeds)
def test_chips_are_conserved_and_nobody_wins_more_from_a_seat_than_they_risked(setup, seed):
    for hand in states(setup, seed):
        assert sum(hand.stacks.values()) + hand.pot == sum(setup.stacks)
        assert min(hand.stacks.values()) >= 0
    assert sum(hand.settlement.stacks) == sum(setup.stacks)
    paid = {seat: setup.stacks[seat - 1] - left for seat, left in hand.stacks.items()}
    for seat, left in hand.stacks.items():
        won = hand.settlement.stacks[seat - 1] - left
        assert 0 <= won <= sum(min(paid[seat], other) for other in paid.values())


@examples(80)
@given(setups, seeds)
def test_a_refused_action_changes_nothing_and_no_card_is_dealt_twice(setup, seed):
    random, hand = Random(seed), Hand(setup)
    while hand.need is not Need.OVER:
        before = snapshot(hand)
        try:
            hand.act(any_action(setup, random))
        except IllegalAction as error:
            assert snapshot(hand) == before
            assert str(error).endswith(".")
            seen = set(hand.table().cards())
            deck = [card for card in shuffled(random) if card not in seen]
            hand.act(random_action(hand, deck, random))
    assert first_repeat(hand.table().cards()) is None
    assert sum(hand.settlement.stacks) == sum(setup.stacks)
    assert snapshot(Hand(setup, hand.log)) == snapshot(hand)


@examples(80)
@given(setups, seeds, st.text("Zoë \"'\\\n\0#Я🂡", max_size=8))
def test_a_hand_survives_being_written_and_read(setup, seed, name):
    hand = played(setup, seed)
    players = (name,) * len(setup.stacks)
    text = write_phh(hand, players)
    again = read_phh(text.encode())
    assert (again.hand.setup, again.players) == (setup, players)
    assert (again.hand.table(), again.hand.settlement) == (hand.table(), hand.settlement)
    assert write_phh(again.hand, players) == text


@examples(40)
@given(setups, seeds)
def test_a_history_written_for_one_seat_holds_just_what_that_seat_saw(setup, seed):
    hand = played(setup, seed)
    again = read_phh(write_phh(hand, seen_by=1)).hand
    assert (again.table(), again.settlement) == (hand.view(1), hand.settlement)


@examples(40)
@given(setups, seeds)
def test_every_option_and_step_has_a_sentence(setup, seed):
    messages = []
    for hand in states(setup, seed):
        if hand.need is Need.BET:
            legal = hand.legal()
            assert bool(legal.raises) != bool(legal.why_no_raise)
            messages += [option.why for option in legal.options]
            messages.append(legal.why_no_raise or hand.waiting_for)
    messages += [step.sentence for step in narrate(hand)]
    messages += narrate_settlement(hand.settlement, setup)
    assert all(render(message).endswith(".") for message in messages)
