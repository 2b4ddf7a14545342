"""The bring-in in Razz: the highest door card, with the ace low."""

from trainer.drills.base import RIGHT, Explanation, Grade, Level, Mistake, Question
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
from trainer.drills.shared.razz import ACE_HIGH, ACE_IS_LOW, has_ace, lows_between, razz_skill
from trainer.stud.cards import SUITS, Rank
from trainer.stud.rules import Game, TieBreak
from trainer.stud.table import Table, face_up
from trainer.text import Listed, msg

HIGHEST_CARD = razz_skill(
    "bring-in/razz-highest-card",
    msg("Razz: the highest door card"),
    msg("In Razz the highest door card brings it in, since it is the worst."),
    stage=1,
)
ACE = razz_skill("bring-in/razz-ace-is-low", msg("Razz: an ace in the door"), ACE_IS_LOW, stage=2)
SUIT_TIE = razz_skill(
    "bring-in/razz-suit-tie",
    msg("Razz: tied door cards"),
    msg(
        "In Razz tied door cards go to the highest suit: spades, hearts, diamonds, clubs. "
        "Under seat-order rules they go to the first tied seat from the dealer's left."
    ),
    stage=2,
    weight=1.3,
)

STUD_RULE = Mistake("lowest-card", msg("Chose the lowest card, as in stud"))
LOW_SUIT = Mistake("lowest-suit", msg("Chose the lower suit, as in stud"))
MISSED = Mistake("missed-higher", msg("Missed a higher card"))

GAMES = (Game.RAZZ,)
SKILLS = (HIGHEST_CARD, ACE, SUIT_TIE)
MISTAKES = (STUD_RULE, ACE_HIGH, LOW_SUIT, TIE_RULE, MISSED)


def propose(skill: str, deck: Deck, level: Level) -> Table:
    seats, near = level.seat_count(deck.rng), deck.chance(level.near_miss_share)
    highest = deck.draw(between(7, 13))
    doors = [highest]
    if skill == SUIT_TIE.id:
        doors += deck.take_each([highest.rank] * (2 if near and deck.chance(0.5) else 1))
    elif skill == ACE.id:
        doors.append(deck.take(Rank.ACE))
    if near and len(doors) < seats:
        doors.append(deck.take(Rank(highest.rank - 1), SUITS[highest.suit + 1 :] or SUITS))
    lower = lows_between(2 if skill == HIGHEST_CARD.id else 1, highest.rank - 1)
    doors += [deck.draw(lower) for _ in range(seats - len(doors))]
    return Table(tuple(face_up([card]) for card in deck.shuffled(doors)))


def skills_tested(question: Question) -> list[str]:
    doors = doors_of(question)
    tested = {
        SUIT_TIE.id: len(tied_with(answer(question), doors)) > 1,
        ACE.id: has_ace(doors.values()),
    }
    return [skill for skill, found in tested.items() if found] or [HIGHEST_CARD.id]


def explain(question: Question) -> Explanation:
    doors, seat = doors_of(question), answer(question)
    card, tied = doors[seat], tied_with(seat, doors)
    if len(tied) == 1:
        reasons = [
            msg("In Razz the highest door card brings it in, and that is {card}.", card=card)
        ]
    else:
        by_suit = msg(
            "In Razz the highest suit breaks the tie: spades, hearts, diamonds, clubs. So it "
            "falls to {card}.",
            card=card,
        )
        reasons = [
            msg("{cards} tie for the highest door card.", cards=Listed(tied)),
            by_suit if question.rules.door_tie is TieBreak.SUIT else tie_by_seat(seat),
        ]
    if has_ace(doors.values()):
        reasons.append(ACE_IS_LOW)
    return explanation(question, reasons, "razz-bring-in")


def judge(question: Question, response: str) -> Grade:
    doors, seat = doors_of(question), answer(question)
    if int(response) == seat:
        return RIGHT
    right, chosen = doors[seat], doors[int(response)]
    cards = {"right": right, "chosen": chosen}
    if chosen.rank is right.rank:
        if question.rules.door_tie is TieBreak.SEAT:
            return missed_seat_order(right, chosen)
        note = msg("You chose the lower suit, as in stud. {right} is above {chosen}.", **cards)
        return LOW_SUIT.because(note)
    if chosen.rank is Rank.ACE:
        return ACE_HIGH.because(msg("In Razz {ace} is the best door card of all.", ace=chosen))
    if chosen.rank is min(doors.values()).rank:
        note = msg(
            "You chose a low card, {chosen}, as in stud. In Razz the highest brings it in.",
            chosen=chosen,
        )
        return STUD_RULE.because(note)
    return MISSED.because(msg("You missed {right}, which is higher than {chosen}.", **cards))
