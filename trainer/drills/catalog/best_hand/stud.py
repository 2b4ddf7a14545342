"""The best five of seven cards in stud and hi-lo: the best high hand."""

from collections.abc import Sequence

from trainer.drills.base import RIGHT, Explanation, Grade, Level, Mistake, Question, Skill
from trainer.drills.shared.deck import Deck, between, other_suits
from trainer.drills.shared.made_hands import (
    deciding_cards,
    first_difference,
    hand_of,
    made_size,
    matched,
    set_sizes,
)
from trainer.drills.widgets import SomeCards
from trainer.stud.cards import RANKS, SUITS, Card, Rank
from trainer.stud.high import STRAIGHTS, Category, best_five, rank_high
from trainer.stud.low import rank_ace_to_five
from trainer.stud.names import high_name
from trainer.stud.rules import Game
from trainer.stud.table import Table, as_dealt
from trainer.text import Message, msg, plural

KICKERS = Skill(
    "best-hand/kickers",
    msg("Filling up with kickers"),
    msg("A hand is always five cards. After the cards that match, the highest others fill it."),
    stage=3,
)
STRAIGHT = Skill(
    "best-hand/straight",
    msg("Finding the straight"),
    msg("Play the highest five ranks in a row. The ace fits at either end, never in the middle."),
    stage=3,
)
FLUSH = Skill(
    "best-hand/flush",
    msg("Finding the flush"),
    msg("Play the five highest cards of the suit, unless five of them are in a row."),
    stage=4,
)
THREE_PAIRS = Skill(
    "best-hand/three-pairs",
    msg("Three pairs"),
    msg("Only the two highest pairs play, with the highest card left as the kicker."),
    stage=4,
)
FULL_HOUSE = Skill(
    "best-hand/full-house",
    msg("The best full house"),
    msg("Take the highest three of a kind, then the highest pair that is left."),
    stage=5,
    weight=0.7,
)

MISSED = Mistake("missed-hand", msg("Missed a better kind of hand"))
HAND_ORDER = Mistake("hand-order", msg("Mixed up the order of hands"))
KICKER = Mistake("lower-kicker", msg("Played a lower kicker"))
THIRD_PAIR = Mistake("third-pair", msg("Gave value to a third pair"))
NOT_HIGHEST = Mistake("not-highest", msg("Played a lower hand of the same kind"))
CORNER = Mistake("around-the-corner", msg("Ran a straight round the ace"))
MISSED_WHEEL = Mistake("missed-wheel", msg("Missed that the ace can start a straight"))
RAZZ_RULE = Mistake("lowest-five", msg("Picked the lowest five, as in Razz"))

PROMPT = msg("Pick the five cards of the best high hand.")
GAMES = (Game.STUD, Game.STUD8)
SKILLS = (KICKERS, STRAIGHT, FLUSH, THREE_PAIRS, FULL_HOUSE)
MISTAKES = (MISSED, HAND_ORDER, KICKER, THIRD_PAIR, NOT_HIGHEST, CORNER, MISSED_WHEEL, RAZZ_RULE)

_RUNS = (Category.STRAIGHT, Category.STRAIGHT_FLUSH)
_FLUSHES = (Category.FLUSH, Category.STRAIGHT_FLUSH)
_WRAPAROUNDS = [{RANKS[at % 13] for at in range(first, first + 5)} for first in (9, 10, 11)]


def _key_cards(skill: str, deck: Deck, near: bool) -> list[Card]:
    """The cards that test the skill. Any others make them up to seven."""
    pick, roll = deck.rng.choice, deck.rng.random()
    if skill == THREE_PAIRS.id:
        return matched(deck, 2, 2, 2)
    if skill == FULL_HOUSE.id:
        return matched(deck, *(pick([(3, 3), (3, 2, 2)]) if near else (3, 2)))
    if skill == KICKERS.id:
        if roll < 0.1:
            return matched(deck, 4, 2 if near else 1)
        return hand_of(pick(list(Category)[:4]), deck)
    run, suit = pick(STRAIGHTS), pick(SUITS)
    if skill == STRAIGHT.id:
        if roll < 0.2:
            return deck.take_each(sorted(pick(_WRAPAROUNDS)))
        run = STRAIGHTS[-1] if roll < 0.45 else run
        lure = [pick(run)] * 2 if deck.chance(0.4) else between(run[0] + 1, run[0] + 1)
        return deck.take_each([*run, *(lure if near else ())])
    if roll < 0.15:
        return [*deck.take_each(run, [suit]), deck.draw(suits=[suit])]
    if near and roll < 0.55:  # a straight and a flush, which seldom make a straight flush
        odd, *rest = deck.rng.sample(run, 5)
        suited = [*deck.take_each(rest, [suit]), deck.draw(suits=[suit])]
        return [deck.take(odd, other_suits(suit)), *suited]
    return [deck.draw(suits=[suit]) for _ in range(pick((6, 7)) if near else 5)]


def _wraps_around_ace(cards: Sequence[Card]) -> bool:
    return any(corner <= {card.rank for card in cards} for corner in _WRAPAROUNDS)


def _straight_count(cards: Sequence[Card]) -> int:
    return sum({card.rank for card in cards}.issuperset(run) for run in STRAIGHTS)


def five_of(question: Question) -> Sequence[Card]:
    return best_five(question.table.playable(1))


def propose(skill: str, deck: Deck, level: Level) -> Table:
    return Table(
        (as_dealt(deck.fill(_key_cards(skill, deck, deck.chance(level.near_miss_share)))),)
    )


def skills_tested(question: Question) -> list[str]:
    cards = question.table.playable(1)
    category = rank_high(cards).category
    tested = {
        FULL_HOUSE.id: category is Category.FULL_HOUSE,
        FLUSH.id: category in _FLUSHES,
        STRAIGHT.id: category is Category.STRAIGHT or _wraps_around_ace(cards),
        THREE_PAIRS.id: set_sizes(cards) == [2, 2, 2],
    }
    return [skill for skill, found in tested.items() if found] or [KICKERS.id]


def explain(question: Question) -> Explanation:
    cards = question.table.playable(1)
    best = best_five(cards)
    headline = msg("The best hand is {hand}.", hand=high_name(rank_high(cards)))
    reasons = [msg("The five that play are {cards}.", cards=best), *_why(cards, best)]
    if spare := sorted(set(cards) - set(best), reverse=True):
        reasons.append(
            plural(
                "{cards} counts for nothing, not even to break a tie.",
                "{cards} count for nothing, not even to break a tie.",
                len(spare),
                cards=spare,
            )
        )
    return Explanation(headline, reasons, best, "best-five")


def judge(question: Question, response: str) -> Grade:
    cards, picked = question.table.playable(1), SomeCards.picked(response)
    best, chosen = rank_high(cards), rank_high(picked)
    if chosen == best:
        return RIGHT
    if _wraps_around_ace(picked) and chosen.category is Category.HIGH_CARD:
        note = msg(
            "{cards} are no straight: the ace is high or low, never in the middle.",
            cards=picked,
        )
        return CORNER.because(note)
    if rank_ace_to_five(picked) == rank_ace_to_five(cards) and not chosen.category:
        note = msg("Those are the lowest five, as in Razz. This question is about the high hand.")
        return RAZZ_RULE.because(note)
    if chosen.category is not best.category:
        return _judge_kind(cards, picked)
    better, worse = deciding_cards(cards, picked)
    swap = {"better": better, "worse": worse}
    if first_difference(best, chosen) < made_size(best.category):
        note = msg(
            "That is the right kind of hand, but it can be made with {better} where you "
            "have {worse}.",
            **swap,
        )
        return NOT_HIGHEST.because(note)
    if sum(card.rank is worse.rank for card in cards) > 1:
        note = msg(
            "A spare pair adds nothing. As a kicker, {better} is higher than {worse}.", **swap
        )
        return THIRD_PAIR.because(note)
    return KICKER.because(msg("You kept {worse}, but {better} is a higher kicker.", **swap))


def _judge_kind(cards: Sequence[Card], picked: Sequence[Card]) -> Grade:
    best, chosen = rank_high(cards), rank_high(picked)
    facts = {"chosen": high_name(chosen), "best": high_name(best), "cards": best_five(cards)}
    if best.category in _RUNS and best.ranks[0] is Rank.FIVE:
        note = msg("The ace can also play low, so {cards} are five in a row.", **facts)
        return MISSED_WHEEL.because(note)
    if chosen.category >= Category.TRIPS and best.category in (Category.STRAIGHT, Category.FLUSH):
        note = msg("Your five make {chosen}. That ranks below {best}.", **facts)
        return HAND_ORDER.because(note)
    return MISSED.because(msg("Your five make only {chosen}. You missed {cards}.", **facts))


def _why(cards: Sequence[Card], best: Sequence[Card]) -> list[Message]:
    category, sets, runs = rank_high(cards).category, set_sizes(cards), _straight_count(cards)
    suited = sum(card.suit is best[0].suit for card in cards)
    kickers = best[made_size(category) :]
    facts = [
        (
            category in _RUNS and best[0].rank is Rank.FIVE,
            msg("The ace plays low here, which makes this the lowest hand of its kind."),
        ),
        (
            category is Category.STRAIGHT and runs > 1,
            msg("More than five ranks are in a row, so play the top five."),
        ),
        (
            category is Category.STRAIGHT and sets,
            msg("A straight beats a pair, two pair or three of a kind, so break them up."),
        ),
        (
            category is Category.FLUSH and suited > 5,
            msg("More than five cards share the suit, so play the highest five."),
        ),
        (
            category is Category.FLUSH and runs,
            msg("There is a straight too, but it is not all of one suit, and a flush beats it."),
        ),
        (
            category is Category.STRAIGHT_FLUSH,
            msg("Five in a row of one suit beat any plain flush, whatever its top card."),
        ),
        (
            category is Category.FULL_HOUSE and sets == [3, 3],
            msg("With three of a kind twice, the higher plays whole and the lower gives the pair."),
        ),
        (
            sets == [3, 2, 2],
            msg("Of the two pairs, the higher goes with the three of a kind."),
        ),
        (
            sets == [2, 2, 2],
            msg("There is no such hand as three pair: only the two highest pairs play."),
        ),
        (
            category < Category.STRAIGHT and _wraps_around_ace(cards),
            msg("There is no straight: a run cannot turn the corner at the ace."),
        ),
        (
            kickers,
            plural(
                "The highest card left, {cards}, is the kicker.",
                "The highest cards left, {cards}, are the kickers.",
                len(kickers),
                cards=kickers,
            ),
        ),
    ]
    return [fact for holds, fact in facts if holds]
