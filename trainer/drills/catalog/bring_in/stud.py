"""The bring-in in stud and hi-lo: the lowest door card, with the ace high."""

from trainer.drills.base import RIGHT, Explanation, Grade, Level, Mistake, Question, Skill
from trainer.drills.catalog.bring_in.doors import (
    TIE_RULE,
    answer,
    doors_of,
    explanation,
    missed_seat_order,
    tie_by_seat,
    tied_with,
)
from trainer.drills.shared.deck import Deck, between
from trainer.stud.cards import SUITS, Card, Rank, Seat, Suit
from trainer.stud.order import bring_in
from trainer.stud.rules import Game, Rules, TieBreak
from trainer.stud.table import Table, face_up
from trainer.text import Listed, Message, msg

LOWEST_CARD = Skill(
    "bring-in/lowest-card",
    msg("The lowest door card"),
    msg("The lowest door card brings it in. Rank decides; suits matter only in a tie."),
    stage=1,
)
ACE_IS_HIGH = Skill(
    "bring-in/ace-is-high",
    msg("An ace in the door"),
    msg("For the bring-in the ace is the highest card, even in hi-lo."),
    stage=2,
)
SUIT_TIE = Skill(
    "bring-in/suit-tie",
    msg("Tied door cards"),
    msg(
        "Tied door cards go to the lowest suit: clubs, diamonds, hearts, spades. "
        "Under seat-order rules they go to the first tied seat from the dealer's left."
    ),
    stage=2,
    weight=1.3,
)

ACE_LOW = Mistake("ace-low", msg("Counted the ace as low"))
HIGHEST = Mistake("highest-card", msg("Chose the highest card, as in Razz"))
SUIT_ORDER = Mistake("suit-order", msg("Mixed up the order of the suits"))
SUIT_FIRST = Mistake("suit-before-rank", msg("Put suit before rank"))
MISSED = Mistake("missed-lower", msg("Missed a lower card"))

GAMES = (Game.STUD, Game.STUD8)
SKILLS = (LOWEST_CARD, ACE_IS_HIGH, SUIT_TIE)
MISTAKES = (ACE_LOW, HIGHEST, SUIT_ORDER, TIE_RULE, SUIT_FIRST, MISSED)


def propose(skill: str, deck: Deck, level: Level) -> Table:
    seats = level.seat_count(deck.rng)
    near = deck.chance(level.near_miss_share)
    lowest = deck.draw(between(2, 9))
    doors = [lowest]
    if skill == SUIT_TIE.id:
        doors += deck.take_each([lowest.rank] * (2 if near and deck.chance(0.5) else 1))
    elif skill == ACE_IS_HIGH.id:
        doors.append(deck.take(Rank.ACE))
    if near and len(doors) < seats:
        doors.append(deck.take(Rank(lowest.rank + 1), SUITS[: lowest.suit] or SUITS))
    higher = between(lowest.rank + 1, Rank.KING if skill == LOWEST_CARD.id else Rank.ACE)
    doors += [deck.draw(higher) for _ in range(seats - len(doors))]
    return Table(tuple(face_up([card]) for card in deck.shuffled(doors)))


def skills_tested(question: Question) -> list[str]:
    doors = doors_of(question)
    tested = {
        SUIT_TIE.id: len(tied_with(answer(question), doors)) > 1,
        ACE_IS_HIGH.id: max(doors.values()).rank is Rank.ACE,
    }
    return [skill for skill, found in tested.items() if found] or [LOWEST_CARD.id]


def explain(question: Question) -> Explanation:
    doors, seat = doors_of(question), answer(question)
    card, tied = doors[seat], tied_with(seat, doors)
    if len(tied) == 1:
        reasons = [msg("The lowest door card brings it in, and that is {card}.", card=card)]
    else:
        reasons = [msg("{cards} tie for the lowest door card.", cards=Listed(tied))]
        reasons.append(_tie_reason(seat, card, question.rules))
    highest = max(doors.values())
    if highest.rank is Rank.ACE and card.rank is not Rank.ACE:
        reasons.append(
            msg("{ace} is high here, even though an ace plays low in a low hand.", ace=highest)
            if question.game.splits_pot
            else msg("{ace} is high: the ace is the highest door card.", ace=highest)
        )
    return explanation(question, reasons, "suits" if tied[1:] else "bring-in")


def judge(question: Question, response: str) -> Grade:
    doors, seat = doors_of(question), answer(question)
    if int(response) == seat:
        return RIGHT
    right, chosen = doors[seat], doors[int(response)]
    cards = {"right": right, "chosen": chosen}
    if chosen.rank is right.rank:
        if question.rules.door_tie is TieBreak.SEAT:
            return missed_seat_order(right, chosen)
        return SUIT_ORDER.because(
            msg("You found the rank, but {right} has a lower suit than {chosen}.", **cards)
        )
    if chosen.rank is Rank.ACE:
        return ACE_LOW.because(
            msg("You counted the ace as low. Here {chosen} is above {right}.", **cards)
        )
    if chosen.rank is doors[bring_in(doors, Game.RAZZ, question.rules)].rank:
        note = msg(
            "You chose a high card, {chosen}, as in Razz. In this game the lowest brings it in.",
            chosen=chosen,
        )
        return HIGHEST.because(note)
    if chosen.suit is Suit.CLUBS and right.suit is not Suit.CLUBS:
        return SUIT_FIRST.because(
            msg(
                "You may have gone by suit. Rank comes first: {right} is below {chosen}.",
                **cards,
            )
        )
    return MISSED.because(msg("You missed {right}, which is lower than {chosen}.", **cards))


def _tie_reason(seat: Seat, card: Card, rules: Rules) -> Message:
    if rules.door_tie is TieBreak.SUIT:
        return msg(
            "Suits break the tie. From the lowest they run clubs, diamonds, hearts, spades, "
            "so {card} is the lowest.",
            card=card,
        )
    return tie_by_seat(seat)
