"""The showdown in stud and hi-lo."""

from collections.abc import Sequence

from trainer.drills.base import RIGHT, Explanation, Grade, Level, Mistake, Question, Skill
from trainer.drills.catalog.showdown import deals
from trainer.drills.catalog.showdown.facts import (
    BROKE_TIE,
    Hands,
    broke_tie,
    hands_of,
    headline,
    high_comparison,
    low_comparison,
    no_low,
    reasons,
)
from trainer.drills.shared.deck import Deck
from trainer.drills.shared.made_hands import first_difference
from trainer.drills.widgets import WinningSeats
from trainer.stud.cards import Seat
from trainer.stud.high import Category, best_five, rank_high
from trainer.stud.low import lowest_cards, rank_low
from trainer.stud.rules import Game
from trainer.stud.showdown import Winners, winners
from trainer.stud.table import Table, as_dealt
from trainer.text import msg
from trainer.text.message import paragraph

KINDS = Skill(
    "showdown/hand-order",
    msg("Which hand beats which"),
    msg("Find each player's best five. The better kind of hand wins, whatever its ranks."),
    stage=3,
)
KICKERS = Skill(
    "showdown/kickers",
    msg("Hands of one kind"),
    msg("Compare the cards that make the hand, then the kickers. The first difference decides."),
    stage=4,
)
TIES = Skill(
    "showdown/ties",
    msg("Ties and the fifth card"),
    msg("All five cards count and no others. If they match in rank, the players share."),
    stage=5,
)
SCOOPS = Skill(
    "showdown/scoop-or-split",
    msg("Scoop or split"),
    msg("One player can win both halves. If nobody has a low, the high takes the whole pot."),
    stage=5,
    weight=1.5,
    only_in=Game.STUD8,
)
TWO_LOWS = Skill(
    "showdown/two-lows",
    msg("Close lows and quarters"),
    msg("Lows compare from the top card down. Equal lows share the low half of the pot."),
    stage=6,
    weight=1.5,
    only_in=Game.STUD8,
)

HAND_ORDER = Mistake("hand-order", msg("Missed a hand or misjudged its rank"))
SAME_KIND = Mistake("missed-difference", msg("Missed the card that separates two hands"))
FALSE_LOW = Mistake("false-low", msg("Gave the low to a hand that does not qualify"))
LOW_ORDER = Mistake("low-order", msg("Compared lows the wrong way"))
MISSED_LOW = Mistake("missed-low", msg("Missed the low"))
ONE_HALF = Mistake("one-half-each", msg("Thought a player can win only one half"))
RAZZ_RULE = Mistake("lowest-hand", msg("Chose the lowest hand, as in Razz"))

GAMES = (Game.STUD, Game.STUD8)
SKILLS = (KINDS, KICKERS, TIES, SCOOPS, TWO_LOWS)
MISTAKES = (HAND_ORDER, SAME_KIND, BROKE_TIE, FALSE_LOW, LOW_ORDER, MISSED_LOW, ONE_HALF, RAZZ_RULE)

_RIVALS = {
    KINDS.id: deals.different_kinds,
    KICKERS.id: deals.same_kind,
    TIES.id: deals.tied_or_nearly,
    SCOOPS.id: deals.scoop_or_split,
    TWO_LOWS.id: deals.two_lows,
}


def propose(skill: str, deck: Deck, level: Level) -> Table:
    rivals = _RIVALS[skill](deck, deck.chance(level.near_miss_share))
    others = deck.rng.choice(((0, 1), (0, 1, 1, 2), (2,))[level])
    hands = rivals + [deals.other_hand(deck, rivals, skill == TWO_LOWS.id) for _ in range(others)]
    deck.rng.shuffle(hands)
    return Table(tuple(map(as_dealt, hands)))


def skills_tested(question: Question) -> list[str]:
    hands = hands_of(question)
    best, second = sorted(map(rank_high, hands.values()), reverse=True)[:2]
    if best.category is not second.category:
        high = [KINDS.id]
    elif best == second:
        high = [TIES.id]
    else:
        high = [KICKERS.id, TIES.id] if first_difference(best, second) == 4 else [KICKERS.id]
    if not question.game.splits_pot:
        return high
    lows = sum(rank_low(cards) is not None for cards in hands.values())
    return [TWO_LOWS.id if lows > 1 else SCOOPS.id, *high] if lows else [*high, SCOOPS.id]


def explain(question: Question) -> Explanation:
    hands = hands_of(question)
    won = winners(hands, question.game)
    cards = {card for seat in won.high for card in best_five(hands[seat])}
    cards |= {card for seat in won.low for card in lowest_cards(hands[seat])}
    shared = question.game.splits_pot or len(won.high) > 1
    return Explanation(
        headline(won, question.game),
        reasons(hands, won, question.game),
        cards,
        "split-pots" if shared else "who-wins",
        sorted({*won.high, *won.low}),
    )


def judge(question: Question, response: str) -> Grade:
    hands = hands_of(question)
    won = winners(hands, question.game)
    high, low = (WinningSeats.picked(response, half) for half in ("high", "low"))
    return _judge_high(hands, won, high) or _judge_low(hands, won, low) or RIGHT


def _looks_like_razz(hands: Hands, picked: Sequence[Seat]) -> bool:
    """Whether the pick is the lowest hand, and has little else to be chosen for."""
    cards = hands[picked[0]]
    is_low = rank_low(cards) and rank_high(cards).category <= Category.PAIR
    return bool(is_low) and tuple(picked) == winners(hands, Game.RAZZ).low


def _judge_high(hands: Hands, won: Winners, picked: Sequence[Seat]) -> Grade | None:
    if beaten := [seat for seat in picked if seat not in won.high]:
        same_kind = rank_high(hands[beaten[0]]).category is rank_high(hands[won.high[0]]).category
        note = high_comparison(hands, won.high[0], beaten[0])
        if _looks_like_razz(hands, picked):
            lowest = msg("The lowest hand would win in Razz, but this is about the high hand.")
            return RAZZ_RULE.because(paragraph([lowest, note]))
        return (SAME_KIND if same_kind else HAND_ORDER).because(note)
    if left_out := [seat for seat in won.high if seat not in picked]:
        return broke_tie(left_out[0], best_five(hands[left_out[0]]))
    return None


def _judge_low(hands: Hands, won: Winners, picked: Sequence[Seat]) -> Grade | None:
    if beaten := [seat for seat in picked if seat not in won.low]:
        if rank_low(hands[beaten[0]]) is None:
            return FALSE_LOW.because(no_low(beaten[0], hands[beaten[0]]))
        return LOW_ORDER.because(low_comparison(hands, won.low[0], beaten[0]))
    left_out = [seat for seat in won.low if seat not in picked]
    if not left_out:
        return None
    seat, cards = left_out[0], lowest_cards(hands[left_out[0]])
    if seat in won.high:
        note = msg(
            "Seat {seat} also has a winning low, {cards}. One player can win both ways.",
            seat=seat,
            cards=cards,
        )
        return ONE_HALF.because(note)
    if picked:
        return broke_tie(seat, cards)
    return MISSED_LOW.because(
        msg("You missed a low in seat {seat}: {cards}.", seat=seat, cards=cards)
    )
