"""Is there a qualifying low, and which five cards make the best one?"""

from collections.abc import Sequence

from trainer.drills.base import RIGHT, Drill, Explanation, Grade, Level, Mistake, Question, Skill
from trainer.drills.shared.deck import Deck, between, without
from trainer.drills.shared.shapes import check_one_hand
from trainer.drills.widgets import NO_CARDS, SomeCards
from trainer.stud.cards import SUITS, Card, Rank
from trainer.stud.high import Category, rank_high
from trainer.stud.low import LOW_RANKS, WHEEL, Low, is_low, lowest_cards, rank_low
from trainer.stud.names import high_name
from trainer.stud.notation import format_cards
from trainer.stud.rules import Game
from trainer.stud.table import Table, as_dealt
from trainer.text import Message, msg, plural

QUALIFY = Skill(
    "low/qualify",
    msg("Five low cards"),
    msg("A low is five different ranks, eight or lower. The ace counts as one."),
    stage=2,
)
NINE = Skill(
    "low/nine",
    msg("Eight or better"),
    msg("An eight is the highest card a low may hold. A nine never counts."),
    stage=3,
)
PAIR = Skill(
    "low/pair-among-seven",
    msg("A pair among the seven"),
    msg("A paired rank counts once. The low stands if five different low ranks remain."),
    stage=3,
)
MANY = Skill(
    "low/best-of-many",
    msg("Six or seven low cards"),
    msg("With more than five low ranks, play the five lowest."),
    stage=4,
)
STRAIGHT_OR_FLUSH = Skill(
    "low/straight-or-flush",
    msg("Straights and flushes in a low"),
    msg("Straights and flushes do not spoil a low. The same cards can play both ways."),
    stage=4,
)
THE_WHEEL = Skill(
    "low/wheel",
    msg("The wheel"),
    msg("5-4-3-2-A, the wheel, is the best low and also the lowest straight."),
    stage=4,
    weight=0.7,
)

ACE_HIGH = Mistake("ace-high", msg("Counted the ace as high"))
NINE_COUNTS = Mistake("nine-counts", msg("Counted a card above eight"))
PAIR_IN_LOW = Mistake("pair-in-low", msg("Counted a rank twice"))
PAIR_SPOILS = Mistake("pair-spoils", msg("Thought a pair spoils the low"))
STRAIGHT_SPOILS = Mistake("straight-spoils", msg("Thought a straight or flush spoils the low"))
NOT_LOWEST = Mistake("not-lowest", msg("Left out a lower card"))
MISSED = Mistake("missed-low", msg("Missed the low"))

_HIGH_RANKS = between(10, 13)


def _spare_lows(cards: Sequence[Card]) -> list[Card]:
    """Low cards whose rank is already in the hand."""
    ranks = [card.rank for card in cards]
    return [card for at, card in enumerate(cards) if is_low(card.rank) and card.rank in ranks[:at]]


def _is_straight_or_flush(five: Sequence[Card]) -> bool:
    return len(five) == 5 and rank_high(five).category is not Category.HIGH_CARD


def _key_cards(skill: str, deck: Deck, near: bool) -> list[Card]:
    """The cards that test the skill. High cards make them up to seven."""
    pick = deck.rng.choice
    if skill == THE_WHEEL.id:
        if deck.chance(0.5):  # one card short of it
            return deck.take_each(
                [*deck.distinct(LOW_RANKS[:5], 4), pick(between(6, 7 if near else 10))]
            )
        return deck.take_each([*LOW_RANKS[:5], *([Rank.SIX] if near else [])])
    if skill == STRAIGHT_OR_FLUSH.id:
        suits = [pick(SUITS)] if deck.chance(0.5) else SUITS
        least = pick((1, 2, 3))
        in_a_row = len(suits) > 1 or deck.chance(0.3)
        ranks = LOW_RANKS[least : least + 5] if in_a_row else deck.distinct(LOW_RANKS, 5)
        rougher = LOW_RANKS[max(map(LOW_RANKS.index, ranks)) + 1 :]
        return deck.take_each(ranks, suits) + ([deck.draw(rougher)] if near and rougher else [])
    if skill == MANY.id:
        return deck.take_each(deck.distinct(LOW_RANKS, 7 if near else 6))
    ranks = deck.distinct(LOW_RANKS, 4 if deck.chance(0.4) else 5)
    if skill == NINE.id:
        if near and Rank.EIGHT not in ranks:
            ranks[0] = Rank.EIGHT
        return deck.take_each([*ranks, Rank.NINE])
    if skill == PAIR.id:
        ranks += deck.distinct(ranks, 2 if near else 1)
    return deck.take_each(ranks)


class FindLow(Drill):
    id = "low"
    title = msg("Find the low")
    summary = msg("Decide whether seven cards hold a qualifying low, and pick the best five.")
    example = "Ac 2d 3h 4s 7c"
    order = 40
    games = (Game.STUD8,)
    skills = (QUALIFY, NINE, PAIR, MANY, STRAIGHT_OR_FLUSH, THE_WHEEL)
    mistakes = (
        ACE_HIGH,
        NINE_COUNTS,
        PAIR_IN_LOW,
        PAIR_SPOILS,
        STRAIGHT_SPOILS,
        NOT_LOWEST,
        MISSED,
    )
    own_seat = True
    has_twins = True

    def check(self, table: Table) -> Table:
        return check_one_hand(table)

    def propose(self, skill: str, deck: Deck, level: Level) -> Table:
        cards = _key_cards(skill, deck, deck.chance(level.near_miss_share))
        while len(cards) < 7:
            cards.append(deck.draw(without(_HIGH_RANKS, [card.rank for card in cards])))
        return Table((as_dealt(deck.shuffled(cards)),))

    def skills_tested(self, question: Question) -> list[str]:
        cards = question.table.playable(1)
        ranks, low = {card.rank for card in cards}, rank_low(cards)
        lows = sum(map(is_low, ranks))
        tested = {
            THE_WHEEL.id: low == WHEEL,
            STRAIGHT_OR_FLUSH.id: _is_straight_or_flush(lowest_cards(cards)),
            PAIR.id: lows >= 3 and bool(_spare_lows(cards)),
            MANY.id: lows > 5,
            NINE.id: lows >= 4 and Rank.NINE in ranks,
        }
        skills = [skill for skill, found in tested.items() if found] or [QUALIFY.id]
        one_short_of_wheel = len(ranks.intersection(WHEEL.ranks)) == 4
        return [*skills, THE_WHEEL.id] if one_short_of_wheel else skills

    def prompt(self, question: Question) -> Message:
        return msg("Pick the five cards of the best low, if there is one.")

    def widget(self, question: Question) -> SomeCards:
        return SomeCards(question.table.playable(1), 5, msg("No low"))

    def answer(self, question: Question) -> str:
        low = rank_low(question.table.playable(1))
        return low.code if low else NO_CARDS

    def right_response(self, question: Question) -> str:
        best = lowest_cards(question.table.playable(1))
        return format_cards(best) if len(best) == 5 else NO_CARDS

    def explain(self, question: Question) -> Explanation:
        cards = question.table.playable(1)
        low, best = rank_low(cards), lowest_cards(cards)
        if low is None:
            return Explanation(msg("There is no low."), _why_none(cards, best), best, "low")
        headline = msg("The best low is {low}.", low=str(low))
        return Explanation(headline, _why_low(cards, best, low), best, "low")

    def judge(self, question: Question, response: str) -> Grade:
        cards, picked = question.table.playable(1), SomeCards.picked(response)
        low, best = rank_low(cards), lowest_cards(cards)
        if not picked:
            return _judge_missed_low(cards, best) if low else RIGHT
        if too_high := [card for card in picked if not is_low(card.rank)]:
            note = msg(
                "You counted {card}, but a low holds nothing above an eight.", card=min(too_high)
            )
            return NINE_COUNTS.because(note)
        if spares := _spare_lows(picked):
            pair = [card for card in picked if card.rank is spares[0].rank]
            return PAIR_IN_LOW.because(
                msg("You used {cards}, but a low needs five different ranks.", cards=pair)
            )
        if rank_low(picked) == low:
            return RIGHT
        left_out = [card for card in best if card.rank not in {each.rank for each in picked}][-1]
        swap = {"lower": left_out, "higher": lowest_cards(picked)[0]}
        if left_out.rank is Rank.ACE:
            note = msg("You counted the ace as high. In a low, {lower} beats {higher}.", **swap)
            return ACE_HIGH.because(note)
        if _is_straight_or_flush(best):
            note = msg(
                "You may have been avoiding a straight or flush. Neither hurts a low, so play "
                "{lower} in place of {higher}.",
                **swap,
            )
            return STRAIGHT_SPOILS.because(note)
        note = msg("That is a low, but not the best: play {lower} in place of {higher}.", **swap)
        return NOT_LOWEST.because(note)


def _judge_missed_low(cards: Sequence[Card], best: Sequence[Card]) -> Grade:
    if _is_straight_or_flush(best):
        note = msg(
            "You may have thought that {hand} spoils the low. It does not.",
            hand=high_name(rank_high(best)),
        )
        return STRAIGHT_SPOILS.because(note)
    if spares := _spare_lows(cards):
        note = msg(
            "You may have thought that a pair spoils the low. Just leave {cards} out.", cards=spares
        )
        return PAIR_SPOILS.because(note)
    if best[-1].rank is Rank.ACE and rank_low(card for card in cards if card != best[-1]) is None:
        note = msg(
            "You may have counted {ace} as high. In a low it is the lowest card.", ace=best[-1]
        )
        return ACE_HIGH.because(note)
    return MISSED.because(msg("You missed a low: {cards} are all eight or lower.", cards=best))


def _why_none(cards: Sequence[Card], lows: Sequence[Card]) -> list[Message]:
    if not lows:
        return [msg("A low needs five different ranks, eight or lower, and here there are none.")]
    reasons = [
        plural(
            "A low needs five different ranks, eight or lower. There is only {count}: {cards}.",
            "A low needs five different ranks, eight or lower. There are only {count}: {cards}.",
            len(lows),
            cards=lows,
        )
    ]
    if spares := _spare_lows(cards):
        reasons.append(msg("A rank counts only once, so {cards} cannot help.", cards=spares))
    if nines := [card for card in cards if card.rank is Rank.NINE]:
        reasons.append(msg("{card} is one too high.", card=nines[0]))
    return reasons


def _why_low(cards: Sequence[Card], best: Sequence[Card], low: Low) -> list[Message]:
    reasons = [msg("{cards} are five different ranks, all eight or lower.", cards=best)]
    if low == WHEEL:
        reasons.append(msg("This is the wheel, the best low of all."))
    elif Rank.ACE in low.ranks:
        reasons.append(msg("The ace plays as the lowest card."))
    if _is_straight_or_flush(best):
        hand = high_name(rank_high(best))
        reasons.append(msg("They also make {hand}, which does not spoil a low.", hand=hand))
    if spares := [card for card in _spare_lows(cards) if card.rank in low.ranks]:
        reasons.append(msg("A pair does no harm: {cards} can simply be left out.", cards=spares))
    if unused := [card for card in cards if is_low(card.rank) and card.rank not in low.ranks]:
        reasons.append(
            msg("Lows compare from the top card down, so leave out {cards}.", cards=unused)
        )
    return reasons


DRILL = FindLow()
