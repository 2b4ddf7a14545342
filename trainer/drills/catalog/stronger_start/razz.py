"""The stronger of two starts in Razz."""

from collections.abc import Sequence

from trainer.drills.base import RIGHT, Explanation, Grade, Level, Mistake, Question
from trainer.drills.catalog.stronger_start import facts
from trainer.drills.catalog.stronger_start.matchups import (
    EVEN,
    Matchup,
    leader_first,
    matchup_of,
    table_of,
    with_random_dead_cards,
)
from trainer.drills.shared import razz
from trainer.drills.shared.deck import Deck, require, without
from trainer.drills.shared.razz import lows_between, razz_skill, top_first
from trainer.stud.cards import Card, Rank
from trainer.stud.low import is_low
from trainer.stud.rules import Game
from trainer.stud.starts import Start
from trainer.stud.table import Table
from trainer.text import Message, msg

LOWER_DRAW = razz_skill(
    "stronger-start/razz-lower-draw",
    msg("Razz: draw against draw"),
    msg(
        "Of two three-card draws the lower leads, but not by much. The cards underneath count too."
    ),
    stage=6,
)
TWO_CARDS = razz_skill(
    "stronger-start/razz-two-card-hands",
    msg("Razz: three cards against two"),
    msg("A pair or a high card leaves two useful cards. Even a rough three-card draw leads that."),
    stage=6,
)
DEAD_CARDS = razz_skill(
    "stronger-start/razz-dead-cards",
    msg("Razz: when dead cards turn it round"),
    msg("Dead cards of a start's own ranks help it, and dead low cards of other ranks hurt it."),
    stage=7,
    weight=1.5,
)

STUD_RULE = Mistake("higher-start", msg("Chose the higher start, as in stud"))
OWN_RANKS = Mistake("feared-own-ranks", msg("Took dead cards of one's ranks as bad, as in stud"))
TWO_LOWS = Mistake("overrated-two-lows", msg("Overrated two very low cards"))

GAMES = (Game.RAZZ,)
SKILLS = (LOWER_DRAW, TWO_CARDS, DEAD_CARDS)
MISTAKES = (STUD_RULE, OWN_RANKS, TWO_LOWS, facts.IGNORED_DEAD, facts.FEARED_DEAD, facts.MISJUDGED)

_MANY_DEAD = 3


def _start(deck: Deck, ranks: Sequence[Rank]) -> Start:
    return Start(*deck.shuffled(deck.take_each(ranks)))


def _draw(deck: Deck, least: int, greatest: int, unwanted: Sequence[Rank] = ()) -> Start:
    return _start(deck, deck.distinct(without(lows_between(least, greatest), unwanted), 3))


def _two_cards(deck: Deck, greatest: int, unwanted: Sequence[Rank] = ()) -> Start:
    lows = deck.distinct(without(lows_between(1, greatest), unwanted), 2)
    third = deck.rng.choice(lows if deck.chance(0.5) else lows_between(11, 13))
    return _start(deck, [*lows, third])


def _with_own_ranks_dead(deck: Deck) -> Matchup:
    """Many dead cards favour the underdog. Half the time they give it the lead."""
    reverses, favourite = deck.chance(0.5), _draw(deck, 1, 6)
    held = sorted(favourite.ranks)
    underdog = _draw(deck, 2, 8, held) if reverses else _two_cards(deck, 8, held)
    lows = [card.rank for card in underdog if card.rank.ace_low <= 8]
    dead = [deck.draw(lows) for _ in range(deck.rng.randint(_MANY_DEAD, 4))]
    dead.append(deck.draw(lows_between(9, 13)))
    matchup = Matchup(favourite, underdog, tuple(deck.shuffled(dead)), Game.RAZZ)
    return matchup.swapped() if reverses else matchup


def propose(skill: str, deck: Deck, level: Level) -> Table:
    if skill == DEAD_CARDS.id:
        return table_of(_with_own_ranks_dead(deck), deck)
    near = deck.chance(level.near_miss_share)
    if skill == TWO_CARDS.id:
        starts = _draw(deck, *((5, 9) if near else (1, 8))), _two_cards(deck, 4 if near else 7)
    else:
        starts = _draw(deck, 1, 7 if near else 5), _draw(deck, 4, 9)
    matchup = with_random_dead_cards(deck, *starts)._replace(game=Game.RAZZ)
    require(matchup.all_live().share > EVEN)
    return table_of(matchup, deck)


def _is_draw(start: Start) -> bool:
    """Whether it is three different ranks, nine or lower."""
    return len(start.ranks) == 3 and top_first(start)[0].rank.ace_low <= 9


def _has_many_duplicates(start: Start, matchup: Matchup) -> bool:
    return len(razz.duplicates_of(start, matchup.dead)) >= _MANY_DEAD


def skills_tested(question: Question) -> list[str]:
    matchup = matchup_of(question)
    starts = matchup.first, matchup.second
    kind = LOWER_DRAW.id if all(map(_is_draw, starts)) else TWO_CARDS.id
    has_many = any(_has_many_duplicates(start, matchup) for start in starts)
    return [DEAD_CARDS.id, kind] if has_many else [kind]


def _needed_by(start: Start, dead: Sequence[Card]) -> list[Card]:
    return top_first(razz.needed_by(start, dead))


def _with_all_live(ahead: Start, behind: Start) -> Message:
    cards = {"ahead": top_first(ahead), "behind": top_first(behind)}
    if len(ahead.ranks) > len(behind.ranks):
        return msg("With every card live, {ahead} lead: a pair wastes one of {behind}.", **cards)
    if _is_draw(ahead) and top_first(behind)[0].rank.ace_low > 10:
        return msg(
            "With every card live, {ahead} lead: a high card wastes one of {behind}.", **cards
        )
    if [c.rank.ace_low for c in cards["ahead"]] < [c.rank.ace_low for c in cards["behind"]]:
        return msg("With every card live, {ahead} lead: they are lower than {behind}.", **cards)
    return msg(
        "With every card live, {ahead} lead {behind}, thanks to the cards underneath.", **cards
    )


def explain(question: Question) -> Explanation:
    matchup = matchup_of(question)
    helped = [
        msg("It helps seat {seat} that {cards} can no longer pair it.", seat=seat, cards=cards)
        for seat, start in zip(question.table.live, (matchup.first, matchup.second), strict=True)
        if (cards := top_first(razz.duplicates_of(start, matchup.dead)))
    ]
    return facts.explanation(question, _with_all_live, _needed_by, "razz-stronger-start", helped)


def judge(question: Question, response: str) -> Grade:
    matchup, leader, trailer = leader_first(question)
    if int(response) == leader:
        return RIGHT
    ahead, behind, dead, _ = matchup
    own, lost = razz.duplicates_of(ahead, dead), _needed_by(ahead, dead)
    if _has_many_duplicates(ahead, matchup):
        note = msg(
            "In stud, losing {cards} would hurt seat {seat}. In Razz it helps.",
            cards=own,
            seat=leader,
        )
        return OWN_RANKS.because(note)
    if matchup.all_live().share < EVEN:
        return facts.ignored_dead(trailer, dead)
    if _has_many_duplicates(behind, matchup) and lost:
        return facts.feared_dead(leader, lost)
    cards = top_first(behind)
    if _is_draw(ahead) and not _is_draw(behind) and sum(map(is_low, behind.ranks)) == 2:
        note = msg("Only two of {cards} are of use, however low they are.", cards=cards)
        return TWO_LOWS.because(note)
    if matchup._replace(game=Game.STUD).share < 1 - EVEN:
        note = msg("{cards} would be ahead in stud. In Razz the lowest hand wins.", cards=cards)
        return STUD_RULE.because(note)
    note = msg("{cards} need more help. Count each start's different low ranks first.", cards=cards)
    return facts.MISJUDGED.because(note)
