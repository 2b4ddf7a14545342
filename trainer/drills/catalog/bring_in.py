"""Who brings it in on third street?"""

from trainer.drills.base import RIGHT, Drill, Explanation, Grade, Level, Mistake, Question, Skill
from trainer.drills.shared.deck import Deck, between
from trainer.drills.shared.shapes import (
    check_door,
    hide_holes,
    refuse_community_card,
    require_opponents,
)
from trainer.drills.widgets import OneSeat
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
HIGHEST = Mistake("highest-card", msg("Chose the highest card"))
SUIT_ORDER = Mistake("suit-order", msg("Mixed up the order of the suits"))
TIE_RULE = Mistake("tie-rule", msg("Broke the tie by another rule"))
SUIT_FIRST = Mistake("suit-before-rank", msg("Put suit before rank"))
MISSED = Mistake("missed-lower", msg("Missed a lower card"))


def _doors(question: Question) -> dict[Seat, Card]:
    return {seat: holding.up[0] for seat, holding in question.table.live.items()}


def _tied_with(seat: Seat, doors: dict[Seat, Card]) -> list[Card]:
    return [card for card in doors.values() if card.rank is doors[seat].rank]


class BringIn(Drill):
    id = "bring-in"
    title = msg("Who brings it in?")
    summary = msg("Find the door card that must open third street, ties and aces included.")
    example = "4s / Kd / 4d"
    order = 20
    games = (Game.STUD, Game.STUD8)
    skills = (LOWEST_CARD, ACE_IS_HIGH, SUIT_TIE)
    mistakes = (ACE_LOW, HIGHEST, SUIT_ORDER, TIE_RULE, SUIT_FIRST, MISSED)
    has_twins = True

    def check(self, table: Table) -> Table:
        refuse_community_card(table)
        require_opponents(table)
        for seat, holding in table.seats.items():
            check_door(seat, holding)
        return table

    def propose(self, skill: str, deck: Deck, level: Level) -> Table:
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

    def skills_tested(self, question: Question) -> list[str]:
        doors = _doors(question)
        tested = {
            SUIT_TIE.id: len(_tied_with(self.answer(question), doors)) > 1,
            ACE_IS_HIGH.id: max(doors.values()).rank is Rank.ACE,
        }
        return [skill for skill, found in tested.items() if found] or [LOWEST_CARD.id]

    def read_betting(self, table: Table) -> Table:
        """Whoever has folded since, every door card was there when the bring-in was posted."""
        seated = (held._replace(folded=not held.up) for held in table.holdings)
        return table._replace(holdings=tuple(seated)).without_betting()

    def visible(self, question: Question) -> Table:
        return question.table._replace(holdings=tuple(map(hide_holes, question.table.holdings)))

    def prompt(self, question: Question) -> Message:
        return self.title

    def rule_in_force(self, question: Question) -> Message:
        rules = question.rules
        if rules.door_tie is TieBreak.SUIT:
            return msg("{rules} rules: ties go by suit", rules=rules.label)
        return msg("{rules} rules: ties go by seat", rules=rules.label)

    def widget(self, question: Question) -> OneSeat:
        return OneSeat(tuple(question.table.live))

    def answer(self, question: Question) -> Seat:
        return bring_in(_doors(question), question.game, question.rules)

    def explain(self, question: Question) -> Explanation:
        doors, seat = _doors(question), self.answer(question)
        card, tied = doors[seat], _tied_with(seat, doors)
        if len(tied) == 1:
            reasons = [msg("The lowest door card brings it in, and that is {card}.", card=card)]
        else:
            reasons = [msg("{cards} tie for the lowest door card.", cards=Listed(tied))]
            reasons.append(_tie_reason(seat, card, question.rules))
        if folded := [door for held in question.table.holdings if held.folded for door in held.up]:
            reasons.insert(0, msg("Folded cards are left out: {cards}.", cards=folded))
        highest = max(doors.values())
        if highest.rank is Rank.ACE and card.rank is not Rank.ACE:
            reasons.append(
                msg("{ace} is high here, even though an ace plays low in a low hand.", ace=highest)
                if question.game.splits_pot
                else msg("{ace} is high: the ace is the highest door card.", ace=highest)
            )
        headline = msg("Seat {seat} brings it in with {card}.", seat=seat, card=card)
        return Explanation(headline, reasons, tied, "suits" if tied[1:] else "bring-in", [seat])

    def judge(self, question: Question, response: str) -> Grade:
        doors, seat = _doors(question), self.answer(question)
        if int(response) == seat:
            return RIGHT
        right, chosen = doors[seat], doors[int(response)]
        cards = {"right": right, "chosen": chosen}
        if chosen.rank is right.rank:
            if question.rules.door_tie is TieBreak.SEAT:
                note = msg(
                    "You broke the tie some other way. Under these rules suits do not count: "
                    "{right} is dealt before {chosen}.",
                    **cards,
                )
                return TIE_RULE.because(note)
            return SUIT_ORDER.because(
                msg("You found the rank, but {right} has a lower suit than {chosen}.", **cards)
            )
        if chosen.rank is Rank.ACE:
            return ACE_LOW.because(
                msg("You counted the ace as low. Here {chosen} is above {right}.", **cards)
            )
        if chosen.rank is max(doors.values()).rank:
            note = msg(
                "You chose the highest card, {chosen}. The best board opens later streets; "
                "third street falls to the worst.",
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
    return msg(
        "Under these rules a tie goes to the first of those seats from the dealer's left: "
        "seat {seat}.",
        seat=seat,
    )


DRILL = BringIn()
