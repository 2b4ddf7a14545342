"""The stronger of two starts in stud."""

from collections.abc import Sequence

from trainer.drills.base import RIGHT, Explanation, Grade, Level, Mistake, Question, Skill
from trainer.drills.catalog.stronger_start import facts, stud_deals
from trainer.drills.catalog.stronger_start.facts import FEARED_DEAD, IGNORED_DEAD, MISJUDGED
from trainer.drills.catalog.stronger_start.matchups import (
    EVEN,
    Matchup,
    leader_first,
    matchup_of,
    table_of,
)
from trainer.drills.shared.deck import Deck
from trainer.stud.cards import Card
from trainer.stud.low import is_low
from trainer.stud.rules import Game
from trainer.stud.starts import Start
from trainer.stud.table import Table
from trainer.text import Message, msg

PAIRS = Skill(
    "stronger-start/two-pairs",
    msg("Pair against pair"),
    msg("With live cards the higher pair leads. A high kicker only narrows the gap."),
    stage=6,
    weight=0.7,
)
PAIR_OR_DRAW = Skill(
    "stronger-start/pair-or-draw",
    msg("Pair against draw"),
    msg(
        "A pair leads most draws, but a small one trails higher cards that are suited and in a row."
    ),
    stage=6,
)
NO_PAIRS = Skill(
    "stronger-start/no-pairs",
    msg("High cards against a draw"),
    msg(
        "Three high cards lead a low run, but a live three-flush is worth more than one high card."
    ),
    stage=7,
    weight=0.8,
)
DEAD_CARDS = Skill(
    "stronger-start/dead-cards",
    msg("When dead cards turn it round"),
    msg("Dead cards can cost a narrow favourite its lead. A big favourite survives them."),
    stage=7,
    weight=1.5,
)

LOWER_PAIR = Mistake("overrated-kicker", msg("Preferred a lower pair for its kicker"))
DRAW = Mistake("overrated-draw", msg("Overrated a draw"))
SMALL_PAIR = Mistake("overrated-pair", msg("Assumed that a pair is always ahead"))
HIGH_CARD = Mistake("overrated-high-card", msg("Overrated a high card"))
RAZZ_RULE = Mistake("lower-start", msg("Chose the lower start, as in Razz"))

GAMES = (Game.STUD,)
SKILLS = (PAIRS, PAIR_OR_DRAW, NO_PAIRS, DEAD_CARDS)
MISTAKES = (
    IGNORED_DEAD,
    FEARED_DEAD,
    LOWER_PAIR,
    DRAW,
    SMALL_PAIR,
    HIGH_CARD,
    RAZZ_RULE,
    MISJUDGED,
)

_DEALS = {
    PAIRS.id: stud_deals.pair_against_pair,
    PAIR_OR_DRAW.id: stud_deals.pair_against_draw,
    NO_PAIRS.id: stud_deals.no_pairs,
    DEAD_CARDS.id: stud_deals.favourite_with_dead_cards,
}


def _needed_by(start: Start, dead: Sequence[Card]) -> list[Card]:
    """The dead cards of a start's ranks, or of its suit if it is a three-flush."""
    needed = [card for card in dead if card.rank in start.ranks or card.suit is start.suit]
    return sorted(needed, reverse=True)


def _has_many_dead(start: Start, matchup: Matchup) -> bool:
    dead = _needed_by(start, matchup.dead)
    return len(dead) >= 3 or sum(card.rank is start.pair for card in dead) == 2


def propose(skill: str, deck: Deck, level: Level) -> Table:
    return table_of(_DEALS[skill](deck, deck.chance(level.near_miss_share)), deck)


def skills_tested(question: Question) -> list[str]:
    matchup = matchup_of(question)
    starts = (matchup.first, matchup.second)
    kind = (NO_PAIRS, PAIR_OR_DRAW, PAIRS)[sum(len(start.ranks) < 3 for start in starts)].id
    return [DEAD_CARDS.id, kind] if any(_has_many_dead(s, matchup) for s in starts) else [kind]


def explain(question: Question) -> Explanation:
    return facts.explanation(question, _with_all_live, _needed_by, "stronger-start")


def judge(question: Question, response: str) -> Grade:
    matchup, leader, trailer = leader_first(question)
    if int(response) == leader:
        return RIGHT
    ahead, behind = matchup.first, matchup.second
    if matchup.all_live().share < EVEN:
        return facts.ignored_dead(trailer, _needed_by(behind, matchup.dead) or matchup.dead)
    if _has_many_dead(ahead, matchup):
        return facts.feared_dead(leader, _needed_by(ahead, matchup.dead))
    return _overrated(ahead, behind)


def _overrated(ahead: Start, behind: Start) -> Grade:
    if ahead.pair and behind.pair and ahead.pair > behind.pair and max(behind).rank > ahead.pair:
        note = msg(
            "{kicker} is a fine kicker, but most of the time it does not pair.",
            kicker=behind.kicker,
        )
        return LOWER_PAIR.because(note)
    if behind.pair and len(ahead.ranks) == 3:
        note = msg(
            "{cards} are best for now, but four more cards are coming.", cards=behind.paired_cards
        )
        return SMALL_PAIR.because(note)
    if behind.suit is not None or behind.is_run:
        note = msg(
            "{cards} look promising, but most such draws never make a straight or flush.",
            cards=sorted(behind, reverse=True),
        )
        return DRAW.because(note)
    if not behind.pair and max(behind).rank > max(ahead).rank:
        note = msg("{card} is the highest card, but one card is not the hand.", card=max(behind))
        return HIGH_CARD.because(note)
    if len(behind.ranks) == 3 and all(map(is_low, behind.ranks)):
        note = msg(
            "{cards} would be a good start in Razz. Here the high hand wins.", cards=list(behind)
        )
        return RAZZ_RULE.because(note)
    note = msg(
        "{cards} need more help. Compare the pairs first, then the ways to improve.",
        cards=sorted(behind, reverse=True),
    )
    return MISJUDGED.because(note)


def _with_all_live(ahead: Start, behind: Start) -> Message:
    """Why one start leads the other before any card is dead."""
    cards = {"ahead": sorted(ahead, reverse=True), "behind": sorted(behind, reverse=True)}
    if ahead.is_trips:
        return msg("{ahead} often win without improving, and {behind} must catch up.", **cards)
    if ahead.pair and behind.pair:
        if ahead.pair > behind.pair:
            return msg(
                "With every card live, the higher pair leads: {ahead} over {behind}.", **cards
            )
        return msg("Here the third card matters most: it puts {ahead} over {behind}.", **cards)
    if ahead.pair:
        return msg(
            "With every card live, the pair leads: {behind} must improve, and {ahead} can too.",
            **cards,
        )
    if behind.pair:
        return msg(
            "With every card live, {ahead} can improve in so many ways that they lead the pair.",
            **cards,
        )
    if ahead.suit is not None and behind.suit is None:
        return msg(
            "Neither has a pair, and a live suit gives {ahead} an extra way to win.", **cards
        )
    if sum(card.rank for card in ahead) > sum(card.rank for card in behind):
        return msg("Neither has a pair, and {ahead} tend to make higher pairs.", **cards)
    return msg("Neither has a pair, and {ahead} have the better ways to improve.", **cards)
