"""The best five of seven cards in Razz: the lowest."""

from collections.abc import Sequence

from trainer.drills.base import RIGHT, Explanation, Grade, Level, Mistake, Question
from trainer.drills.shared import razz
from trainer.drills.shared.deck import Deck, without
from trainer.drills.shared.razz import lows_between, razz_skill
from trainer.drills.widgets import SomeCards
from trainer.stud.cards import RANKS, SUITS, Card
from trainer.stud.high import rank_high
from trainer.stud.low import is_low, rank_ace_to_five
from trainer.stud.names import low_name
from trainer.stud.rules import Game
from trainer.stud.table import Table, as_dealt
from trainer.text import Message, msg

LOWEST_FIVE = razz_skill(
    "best-hand/razz-lowest-five",
    msg("Razz: the lowest five"),
    msg("Play your five lowest cards of different ranks. The ace is the lowest of all."),
    stage=1,
)
SKIP_PAIRS = razz_skill(
    "best-hand/razz-skip-pairs",
    msg("Razz: leaving out pairs"),
    razz.PAIR_IS_WORSE,
    stage=2,
    weight=1.3,
)
STRAIGHTS = razz_skill(
    "best-hand/razz-straights", msg("Razz: straights and flushes"), razz.NO_STRAIGHTS, stage=3
)
FORCED_PAIR = razz_skill(
    "best-hand/razz-forced-pair",
    msg("Razz: when a pair must play"),
    msg("With fewer than five ranks, play one card of each, and pair the lowest that you can."),
    stage=4,
    weight=0.7,
)

STUD_RULE = Mistake("high-hand", msg("Picked the best high hand, as in stud"))
HIGHER_PAIR = Mistake("higher-pair", msg("Played the wrong pair"))
NOT_LOWEST = Mistake("not-lowest", msg("Left out a lower card"))

PROMPT = msg("Pick the five cards of the lowest hand.")
GAMES = (Game.RAZZ,)
SKILLS = (LOWEST_FIVE, SKIP_PAIRS, STRAIGHTS, FORCED_PAIR)
MISTAKES = (
    STUD_RULE,
    razz.COUNTED_PAIR,
    razz.ACE_HIGH,
    razz.FEARED_STRAIGHT,
    HIGHER_PAIR,
    NOT_LOWEST,
)


def five_of(question: Question) -> Sequence[Card]:
    return razz.playing(question.table.playable(1))


def _cards(skill: str, deck: Deck, near: bool) -> list[Card]:
    if skill == LOWEST_FIVE.id:
        return deck.take_each(deck.distinct(lows_between(1, 10 if near else 13), 7))
    if skill == SKIP_PAIRS.id:
        # A near miss has to play a high card in place of a low pair.
        lows = deck.distinct(lows_between(1, 8), 4)
        cards = deck.take_each([*lows, *deck.distinct(lows, 2 if near else 1)])
        return deck.fill(cards, lows_between(9, 13) if near else without(RANKS, lows))
    if skill == FORCED_PAIR.id:
        ranks = deck.distinct(lows_between(1, 10), 3 if near and deck.chance(0.3) else 4)
        return deck.fill(deck.take_each(ranks), ranks)
    top = deck.rng.randint(5, 8)
    if deck.chance(0.5):
        five = deck.take_each(lows_between(top - 4, top))
    else:
        top = max(top, 7)  # or one suited wheel would often be the answer
        five = deck.take_each(deck.distinct(lows_between(1, top), 5), [deck.rng.choice(SUITS)])
    return deck.fill(five, lows_between(top + 1, top + 2 if near else 13))


def propose(skill: str, deck: Deck, level: Level) -> Table:
    cards = _cards(skill, deck, deck.chance(level.near_miss_share))
    return Table((as_dealt(deck.shuffled(cards)),))


def _spare_pairs(question: Question) -> list[Card]:
    """The cards left out that are lower than the top card which plays."""
    five = five_of(question)
    top = max(card.rank.ace_low for card in five)
    cards = question.table.playable(1)
    return [card for card in cards if card not in five and card.rank.ace_low < top]


def skills_tested(question: Question) -> list[str]:
    five = five_of(question)
    tested = {
        FORCED_PAIR.id: rank_ace_to_five(five).category,
        SKIP_PAIRS.id: _spare_pairs(question),
        STRAIGHTS.id: razz.is_run_or_suited(five),
    }
    return [skill for skill, found in tested.items() if found] or [LOWEST_FIVE.id]


def explain(question: Question) -> Explanation:
    five, spare = five_of(question), _spare_pairs(question)
    low = rank_ace_to_five(five)
    facts: list[tuple[object, Message]] = [
        (True, msg("The five that play are {cards}.", cards=five)),
        (low.category, FORCED_PAIR.lesson),
        (
            spare and not low.category,
            msg("Leave out {cards}: a pair is worse than any other card.", cards=spare),
        ),
        (razz.is_run_or_suited(five), razz.NO_STRAIGHTS),
        (not low.category and not is_low(five[0].rank), razz.NO_QUALIFIER),
        (razz.has_ace(five), razz.ACE_IS_LOW),
    ]
    headline = msg("The best hand is {hand}.", hand=low_name(low))
    return Explanation(headline, [fact for holds, fact in facts if holds], five, "razz-hands")


def judge(question: Question, response: str) -> Grade:
    five, picked = five_of(question), SomeCards.picked(response)
    best, chosen = rank_ace_to_five(five), rank_ace_to_five(picked)
    if chosen == best:
        return RIGHT
    if rank_high(picked) == rank_high(question.table.playable(1)):
        note = msg("That is the best high hand, as in stud. In Razz the lowest hand wins.")
        return STUD_RULE.because(note)
    if chosen.category > best.category:
        note = msg("Your five make {hand}, which you could avoid.", hand=low_name(chosen))
        return razz.COUNTED_PAIR.because(note)
    if best.category:
        return HIGHER_PAIR.because(razz.comparison(five, picked))
    if razz.has_ace(five) and not razz.has_ace(picked):
        return razz.ACE_HIGH.because(msg("You may have counted {ace} as high.", ace=five[-1]))
    if razz.is_run_or_suited(five) and not razz.is_run_or_suited(picked):
        return razz.feared_straight(five)
    lower = next(card for card in five if card.rank not in chosen.ranks)
    note = msg(
        "You kept {worse}, but {better} is lower.", worse=razz.playing(picked)[0], better=lower
    )
    return NOT_LOWEST.because(note)
