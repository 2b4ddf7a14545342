"""Which of two starts is ahead, given the dead cards?"""

from math import floor

from trainer.drills.base import RIGHT, Drill, Explanation, Grade, Level, Mistake, Question, Skill
from trainer.drills.catalog.stronger_start import matchups
from trainer.drills.catalog.stronger_start.matchups import Matchup
from trainer.drills.shared.deck import Deck, require
from trainer.drills.shared.shapes import check_door, check_start, refuse_community_card
from trainer.drills.widgets import OneSeat
from trainer.stud.cards import Seat
from trainer.stud.rules import Game
from trainer.stud.starts import Start
from trainer.stud.table import Table
from trainer.text import InputError, Message, Percent, msg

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

IGNORED_DEAD = Mistake("ignored-dead-cards", msg("Overlooked the dead cards"))
FEARED_DEAD = Mistake("overrated-dead-cards", msg("Gave the dead cards too much weight"))
LOWER_PAIR = Mistake("overrated-kicker", msg("Preferred a lower pair for its kicker"))
DRAW = Mistake("overrated-draw", msg("Overrated a draw"))
SMALL_PAIR = Mistake("overrated-pair", msg("Assumed that a pair is always ahead"))
HIGH_CARD = Mistake("overrated-high-card", msg("Overrated a high card"))
MISJUDGED = Mistake("misjudged", msg("Misjudged the two starts"))

DEALT_LEAD = 0.55
LEAST_LEAD = 0.53  # of an exact table; matchups.SAMPLE says why that is safe
_EVEN = 0.52
_DEALS = {
    PAIRS.id: matchups.pair_against_pair,
    PAIR_OR_DRAW.id: matchups.pair_against_draw,
    NO_PAIRS.id: matchups.no_pairs,
    DEAD_CARDS.id: matchups.favourite_with_dead_cards,
}


def _matchup(table: Table) -> Matchup:
    first, second = (Start(*holding.known) for holding in table.live.values())
    return Matchup(first, second, tuple([c for c in table.cards() if c not in (*first, *second)]))


def _leader_first(table: Table) -> tuple[Matchup, Seat, Seat]:
    matchup, (one, other) = _matchup(table), table.live
    return (matchup, one, other) if matchup.share > 0.5 else (matchup.swapped(), other, one)


def _has_many_dead(start: Start, matchup: Matchup) -> bool:
    dead = matchup.needed_by(start)
    return len(dead) >= 3 or sum(card.rank is start.pair for card in dead) == 2


class PickStrongerStart(Drill):
    id = "stronger-start"
    title = msg("Pick the stronger start")
    summary = msg("Judge which of two starts is ahead, and see how dead cards can turn it round.")
    example = "(5s 5h) 8d / (Ac Kh) Qd"
    order = 100
    games = (Game.STUD,)
    skills = (PAIRS, PAIR_OR_DRAW, NO_PAIRS, DEAD_CARDS)
    mistakes = (IGNORED_DEAD, FEARED_DEAD, LOWER_PAIR, DRAW, SMALL_PAIR, HIGH_CARD, MISJUDGED)

    def check(self, table: Table) -> Table:
        refuse_community_card(table)
        if len(table.live) != 2:
            message = msg("This drill takes exactly two starts that have not folded, split by “/”.")
            raise InputError("seat-count", message)
        holdings = list(table.holdings)
        for seat, holding in table.seats.items():
            if not holding.folded:
                holdings[seat - 1] = check_start(seat, holding)
            elif len(holding.dealt) != 3:
                check_door(seat, holding)
        table = table._replace(holdings=tuple(holdings))
        matchup, leader, _ = _leader_first(table)
        if matchup.share < LEAST_LEAD:
            message = msg(
                "These starts are too close to call: seat {seat} has about {share} of the pot, "
                "and this drill needs one seat to have at least {least}.",
                seat=leader,
                share=Percent(floor(matchup.share * 1000) / 1000, 1),  # never rounded up to `least`
                least=Percent(LEAST_LEAD),
            )
            raise InputError("too-close", message)
        return table

    def propose(self, skill: str, deck: Deck, level: Level) -> Table:
        matchup = _DEALS[skill](deck, deck.chance(level.near_miss_share))
        require(matchup.share >= DEALT_LEAD)
        return (matchup if deck.chance(0.5) else matchup.swapped()).table

    def skills_tested(self, question: Question) -> list[str]:
        matchup = _matchup(question.table)
        starts = (matchup.first, matchup.second)
        kind = (NO_PAIRS, PAIR_OR_DRAW, PAIRS)[sum(len(start.ranks) < 3 for start in starts)].id
        return [DEAD_CARDS.id, kind] if any(_has_many_dead(s, matchup) for s in starts) else [kind]

    def prompt(self, question: Question) -> Message:
        return msg("If both stay to the end, which start wins more often?")

    def widget(self, question: Question) -> OneSeat:
        return OneSeat(tuple(question.table.live))

    def answer(self, question: Question) -> Seat:
        return _leader_first(question.table)[1]

    def explain(self, question: Question) -> Explanation:
        from trainer.odds.equity import CAVEAT

        matchup, leader, trailer = _leader_first(question.table)
        bare = matchup._replace(dead=())
        headline = msg(
            "Seat {seat} is ahead, with an equity of about {share}.",
            seat=leader,
            share=Percent(matchup.share),
        )
        hurt = {
            leader: matchup.needed_by(matchup.first),
            trailer: matchup.needed_by(matchup.second),
        }
        reasons = [_with_all_live(bare)] + [
            msg("Seat {seat} can no longer catch {cards}.", seat=seat, cards=sorted(cards)[::-1])
            for seat, cards in sorted(hurt.items())
            if cards
        ]
        if matchup.dead:
            reasons.append(_effect_of_dead_cards(leader, bare.share))
        cards = {*matchup.first, *hurt[leader], *hurt[trailer]}
        return Explanation(headline, [*reasons, CAVEAT], cards, "stronger-start", [leader])

    def judge(self, question: Question, response: str) -> Grade:
        matchup, leader, trailer = _leader_first(question.table)
        if int(response) == leader:
            return RIGHT
        ahead, behind = matchup.first, matchup.second
        if matchup._replace(dead=()).share < _EVEN:
            note = msg(
                "The starts alone do not put seat {seat} behind. The dead cards do: {cards}.",
                seat=trailer,
                cards=matchup.needed_by(behind) or matchup.dead,
            )
            return IGNORED_DEAD.because(note)
        if _has_many_dead(ahead, matchup):
            note = msg(
                "Losing {cards} hurts seat {seat}, but its lead was big enough to survive.",
                cards=matchup.needed_by(ahead),
                seat=leader,
            )
            return FEARED_DEAD.because(note)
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
    note = msg(
        "{cards} need more help. Compare the pairs first, then the ways to improve.",
        cards=sorted(behind, reverse=True),
    )
    return MISJUDGED.because(note)


def _effect_of_dead_cards(leader: Seat, share_with_all_live: float) -> Message:
    facts = {"seat": leader, "share": Percent(share_with_all_live)}
    if share_with_all_live < 1 - _EVEN:
        return msg(
            "The dead cards reverse it: without them, seat {seat} would have only about {share}.",
            **facts,
        )
    return msg("With no cards dead, seat {seat} would have about {share}.", **facts)


def _with_all_live(bare: Matchup) -> Message:
    """Why one start leads the other before any card is dead."""
    if 1 - _EVEN <= bare.share <= _EVEN:
        return msg("With every card live, these two are about even.")
    ahead, behind, _ = bare if bare.share > 0.5 else bare.swapped()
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


DRILL = PickStrongerStart()
