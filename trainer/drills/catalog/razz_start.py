"""Which Razz group is this starting hand in?"""

from trainer.drills.base import RIGHT, Drill, Explanation, Grade, Level, Mistake, Question, Skill
from trainer.drills.shared import razz
from trainer.drills.shared.deck import Deck, require
from trainer.drills.shared.razz import lows_between, top_first
from trainer.drills.shared.shapes import ThirdStreet, check_start_table, hide_opponents_holes
from trainer.drills.shared.start_facts import matching_cards_note
from trainer.drills.widgets import OneChoice, Option
from trainer.stud.cards import SUITS, Rank
from trainer.stud.low import is_low
from trainer.stud.razz_starts import RAZZ_GROUPS, RazzGroup, razz_group_of
from trainer.stud.rules import Game
from trainer.stud.starts import Start
from trainer.stud.table import Table, as_dealt
from trainer.text import Message, msg

GOOD_DRAWS = Skill(
    "razz-start/seven-or-better",
    msg("Razz: three to a seven or better"),
    msg("Three different low ranks are named by the highest. The ace is the lowest card."),
    stage=3,
)
ROUGH_DRAWS = Skill(
    "razz-start/eights-and-nines",
    msg("Razz: eights and nines"),
    msg("An eight is better in the hole than in the door, where everyone can see it."),
    stage=4,
)
TWO_CARDS = Skill(
    "razz-start/pairs-and-high-cards",
    msg("Razz: pairs and high cards"),
    msg("A pair or a ten or higher leaves two useful cards at most. Both must be eight or lower."),
    stage=4,
    weight=1.2,
)

TOP_CARD = Mistake("top-card", msg("Misread the highest card"))
DOOR = Mistake("door-or-hole", msg("Mixed up the door card and the hole cards"))
MATCHES = Mistake("miscounted-matches", msg("Miscounted the matching ranks"))
TOO_HIGH = Mistake("high-card-as-low", msg("Counted a nine or higher as low"))
UNDERRATED = Mistake("missed-two-lows", msg("Missed two useful low cards"))

_WIDGET = OneChoice(tuple(Option(group.value, RAZZ_GROUPS[group].name) for group in RazzGroup))
_EIGHTS = (RazzGroup.HIDDEN_EIGHT, RazzGroup.OPEN_EIGHT)
_TOP_CARDS = {
    RazzGroup.WHEEL_CARDS: (3, 5),
    RazzGroup.SIX: (6, 6),
    RazzGroup.SEVEN: (7, 7),
    **dict.fromkeys(_EIGHTS, (8, 8)),
    RazzGroup.NINE: (9, 9),
    RazzGroup.HIDDEN_HIGH_CARD: (10, 13),
}
_GROUPS_OF = {
    GOOD_DRAWS.id: (RazzGroup.WHEEL_CARDS, RazzGroup.SIX, RazzGroup.SEVEN),
    ROUGH_DRAWS.id: (*_EIGHTS, RazzGroup.NINE),
    TWO_CARDS.id: (RazzGroup.HIDDEN_HIGH_CARD, RazzGroup.PAIRED_LOWS, RazzGroup.NONE),
}

_BEST = msg("This is one of the best groups: nearly always worth playing, even against a bet.")
_STEAL = msg(
    "Its low door card can steal from high ones. Against another low card's bet, it is usually a "
    "fold."
)
WORTH = {
    RazzGroup.WHEEL_CARDS: _BEST,
    RazzGroup.SIX: _BEST,
    RazzGroup.SEVEN: msg(
        "This is a strong group: usually worth playing, unless its cards are dead."
    ),
    RazzGroup.HIDDEN_EIGHT: msg(
        "It looks stronger than it is, which helps. It wants live cards, and two low ones with "
        "the eight."
    ),
    RazzGroup.OPEN_EIGHT: msg(
        "Everyone can see that it is no better than an eight. It wants few lower door cards "
        "against it."
    ),
    RazzGroup.NINE: msg(
        "It is good against high door cards, but usually behind three lower cards."
    ),
    RazzGroup.HIDDEN_HIGH_CARD: _STEAL,
    RazzGroup.PAIRED_LOWS: _STEAL,
    RazzGroup.NONE: msg("This is the weakest group: fold it, unless you can steal the antes."),
}


def _start_in(group: RazzGroup, deck: Deck, near: bool) -> Start:
    """A near miss has an ace, or else is suited, or would be of some use but for one card."""
    pick = deck.rng.choice
    if group in _TOP_CARDS:
        top = pick(lows_between(*_TOP_CARDS[group]))
        ranks = [top, *deck.rng.sample(lows_between(1, min(top - 1, 8)), 2)]
    else:
        low, other = deck.rng.sample(lows_between(1, 8), 2)
        high, higher = deck.rng.sample(lows_between(9, 13), 2)
        useless = [[high, low, other], [high, low, low], [high, higher, low], [high, high, low]]
        ranks = pick(useless) if group is RazzGroup.NONE else [low, low, other]
    if near and deck.chance(0.5):
        ranks[-1] = Rank.ACE
    suited = near and len(set(ranks)) == 3 and deck.chance(0.25)
    start = Start(*deck.shuffled(deck.take_each(ranks, [pick(SUITS)] if suited else SUITS)))
    require(razz_group_of(start) is group)
    return start


def _start(question: Question) -> Start:
    return ThirdStreet.of(question.table).start


class NameRazzGroup(Drill):
    id = "razz-start"
    title = msg("Name the Razz start")
    summary = msg("Sort a Razz start by its highest card, and see what it is worth.")
    example = "(As 4h) 6d"
    order = 75
    games = (Game.RAZZ,)
    skills = (GOOD_DRAWS, ROUGH_DRAWS, TWO_CARDS)
    mistakes = (razz.ACE_HIGH, razz.FEARED_STRAIGHT, TOP_CARD, DOOR, MATCHES, TOO_HIGH, UNDERRATED)
    own_seat = True
    has_twins = True

    def check(self, table: Table) -> Table:
        return check_start_table(table)

    def propose(self, skill: str, deck: Deck, level: Level) -> Table:
        group, near = deck.rng.choice(_GROUPS_OF[skill]), deck.chance(level.near_miss_share)
        return Table((as_dealt(deck.attempt(lambda: _start_in(group, deck, near))),))

    def skills_tested(self, question: Question) -> list[str]:
        group = razz_group_of(_start(question))
        return [skill for skill, groups in _GROUPS_OF.items() if group in groups]

    def visible(self, question: Question) -> Table:
        return hide_opponents_holes(question.table)

    def prompt(self, question: Question) -> Message:
        return msg("Which Razz group is your hand in?")

    def widget(self, question: Question) -> OneChoice:
        return _WIDGET

    def answer(self, question: Question) -> str:
        return razz_group_of(_start(question)).value

    def explain(self, question: Question) -> Explanation:
        start, _, _, showing = ThirdStreet.of(question.table)
        group = razz_group_of(start)
        reasons = [_reason(start), WORTH[group]]
        if group is not RazzGroup.NONE:
            if gone := razz.needed_by(start, showing):
                reasons.append(msg("It hurts to see {cards}: you need those ranks.", cards=gone))
            if own := razz.duplicates_of(start, showing):
                reasons.append(razz.helped_by(own))
        headline = msg("The group is “{group}”.", group=RAZZ_GROUPS[group].name)
        return Explanation(headline, reasons, list(start), f"razz-group-{group}")

    def judge(self, question: Question, response: str) -> Grade:
        start, chosen = _start(question), RazzGroup(response)
        group, cards = razz_group_of(start), top_first(start)
        if chosen is group:
            return RIGHT
        is_paired = len(start.ranks) < 3
        says_paired = chosen is RazzGroup.PAIRED_LOWS
        if start.is_trips or (chosen is not RazzGroup.NONE and is_paired != says_paired):
            return MATCHES.because(matching_cards_note(start, cards))
        if razz.has_ace(start) and chosen is _with_ace_high(start):
            return razz.ACE_HIGH.because(msg("You may have counted {ace} as high.", ace=cards[-1]))
        if chosen in _with_other_doors(start):
            note = msg("Your door card is {door}. The other two are in the hole.", door=start.door)
            return DOOR.because(note)
        if group is RazzGroup.NONE and chosen in _GROUPS_OF[TWO_CARDS.id]:
            high = next(card for card in reversed(cards) if not is_low(card.rank))
            note = msg("You counted {card} as low. Low stops at the eight.", card=high)
            return TOO_HIGH.because(note)
        if chosen is RazzGroup.NONE and group in _GROUPS_OF[TWO_CARDS.id]:
            return UNDERRATED.because(msg("{cards} have two different low ranks.", cards=cards))
        if chosen is RazzGroup.NONE and (start.is_run or start.suit is not None):
            return razz.feared_straight(cards)
        note = msg("Go by the highest card, which is {top}.", top=cards[0])
        return TOP_CARD.because(note)


def _with_ace_high(start: Start) -> RazzGroup:
    kings = (card._replace(rank=Rank.KING) if card.rank is Rank.ACE else card for card in start)
    return razz_group_of(Start(*kings))


def _with_other_doors(start: Start) -> set[RazzGroup]:
    first, second, door = start
    return {razz_group_of(Start(door, second, first)), razz_group_of(Start(first, door, second))}


def _reason(start: Start) -> Message:
    cards, group = top_first(start), razz_group_of(start)
    facts = {"cards": cards, "top": cards[0]}
    if group is RazzGroup.PAIRED_LOWS:
        return msg("{cards} are all low, but the pair leaves only two useful cards.", **facts)
    if group in (RazzGroup.HIDDEN_EIGHT, RazzGroup.HIDDEN_HIGH_CARD):
        return msg(
            "The highest card, {top}, is in the hole, with two lower ranks beside it.", **facts
        )
    if group is not RazzGroup.NONE:
        return msg("{cards} are three different ranks, and the highest is {top}.", **facts)
    if sum(map(is_low, start.ranks)) == 2:
        return msg("The high card, {top}, is in the door, where everyone can see it.", **facts)
    return msg("{cards} have fewer than two different ranks of eight or lower.", **facts)


DRILL = NameRazzGroup()
