"""Sentences about a showdown: who has what, what decides it, and how the pot is shared."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TypeAlias

from trainer.drills.base import Grade, Mistake, Question
from trainer.drills.shared.made_hands import deciding_cards, first_difference, made_size
from trainer.drills.widgets import seat_names
from trainer.stud.cards import Card, Seat
from trainer.stud.high import best_five, rank_high
from trainer.stud.low import lowest_cards, rank_low
from trainer.stud.names import high_name
from trainer.stud.rules import Game
from trainer.stud.showdown import Winners
from trainer.text import Listed, Message, Percent, msg, plural

Hands: TypeAlias = Mapping[Seat, Sequence[Card]]

BROKE_TIE = Mistake("broke-tie", msg("Broke a tie by suit or by a sixth card"))
ALL_MATCH = msg("All five ranks match. Suits and the other two cards never count.")


def hands_of(question: Question) -> Hands:
    return {seat: question.table.playable(seat) for seat in question.table.live}


def broke_tie(seat: Seat, five: Sequence[Card]) -> Grade:
    note = msg(
        "You left out seat {seat}, whose {cards} are just as good. Neither a suit nor a sixth "
        "card breaks a tie.",
        seat=seat,
        cards=five,
    )
    return BROKE_TIE.because(note)


def headline(won: Winners, game: Game) -> Message:
    seat, seats = won.high[0], Listed(won.high)
    if won.low == won.high == (seat,):
        return msg("Seat {seat} scoops, with the best high and the best low.", seat=seat)
    if won.low:
        return msg(
            "The high half goes to {high}, and the low half to {low}.",
            high=seat_names(won.high),
            low=seat_names(won.low),
        )
    if game.splits_pot and len(won.high) > 1:
        return msg("Nobody has a low, so seats {seats} share the whole pot.", seats=seats)
    if game.splits_pot:
        return msg("Nobody has a low, so seat {seat} takes the whole pot.", seat=seat)
    return whole_pot(won.high)


def whole_pot(seats: Sequence[Seat]) -> Message:
    if len(seats) > 1:
        return msg("Seats {seats} tie and share the pot.", seats=Listed(seats))
    return msg("Seat {seat} wins the pot.", seat=seats[0])


def reasons(hands: Hands, won: Winners, game: Game) -> list[Message]:
    facts = _high_facts(hands, won)
    if game.splits_pot:
        facts += _low_facts(hands, won)
    if won.low and len(won.high) + len(won.low) > 2:
        facts += _shares(won)
    return facts


def high_comparison(hands: Hands, winner: Seat, loser: Seat) -> Message:
    best, other = rank_high(hands[winner]), rank_high(hands[loser])
    if best.category is not other.category:
        return msg(
            "Seat {loser} has only {other}, a lower kind of hand than {best}.",
            loser=loser,
            other=high_name(other),
            best=high_name(best),
        )
    better, worse = deciding_cards(hands[winner], hands[loser])
    facts = {"loser": loser, "cards": best_five(hands[loser]), "better": better, "worse": worse}
    if first_difference(best, other) >= made_size(best.category):
        return msg(
            "Seat {loser} plays {cards} and loses on a kicker: {better} beats {worse}.", **facts
        )
    return msg(
        "Seat {loser} plays {cards}, the same kind of hand. At the first difference, {better} "
        "beats {worse}.",
        **facts,
    )


def low_comparison(hands: Hands, winner: Seat, loser: Seat) -> Message:
    cards = lowest_cards(hands[loser])
    side_by_side = zip(lowest_cards(hands[winner]), cards, strict=True)
    better, worse = next((one, other) for one, other in side_by_side if one.rank is not other.rank)
    return msg(
        "Seat {loser} has a worse low, {cards}. From the top down, the first difference is "
        "{better} against {worse}.",
        loser=loser,
        cards=cards,
        better=better,
        worse=worse,
    )


def no_low(seat: Seat, cards: Sequence[Card]) -> Message:
    lows = lowest_cards(cards)
    if not lows:
        return msg("Seat {seat} has no low cards at all.", seat=seat)
    return plural(
        "Seat {seat} has only {count} low rank, {cards}, and a low needs five.",
        "Seat {seat} has only {count} different low ranks, {cards}, and a low needs five.",
        len(lows),
        seat=seat,
        cards=lows,
    )


def _high_facts(hands: Hands, won: Winners) -> list[Message]:
    hand = high_name(rank_high(hands[won.high[0]]))
    facts = [
        msg("Seat {seat} has {hand}: {cards}.", seat=seat, hand=hand, cards=best_five(hands[seat]))
        for seat in won.high
    ]
    if len(won.high) > 1:
        return [*facts, ALL_MATCH]
    runner_up = max(sorted(hands.keys() - won.high), key=lambda seat: rank_high(hands[seat]))
    return [*facts, high_comparison(hands, won.high[0], runner_up)]


def _low_facts(hands: Hands, won: Winners) -> list[Message]:
    if not won.low:
        nearest = max(hands, key=lambda seat: len(lowest_cards(hands[seat])))
        return [no_low(nearest, hands[nearest])]
    facts = [
        msg("Seat {seat} has the low {cards}.", seat=seat, cards=lowest_cards(hands[seat]))
        for seat in won.low
    ]
    beaten = [(low, seat) for seat in hands.keys() - won.low if (low := rank_low(hands[seat]))]
    return [*facts, low_comparison(hands, won.low[0], min(beaten)[1])] if beaten else facts


def _shares(won: Winners) -> list[Message]:
    shares = {
        seat: sum(Fraction(1, 2 * len(half)) for half in (won.high, won.low) if seat in half)
        for seat in sorted({*won.high, *won.low})
    }
    # Rounded, three equal sixths would either differ or not add up.
    in_percent = all(share * 100 % 1 == 0 for share in shares.values())
    each = [
        msg(
            "{share} to seat {seat}",
            share=Percent(float(share)) if in_percent else share,
            seat=seat,
        )
        for seat, share in shares.items()
    ]
    facts = [msg("A tie shares only its own half, so the pot goes {shares}.", shares=Listed(each))]
    if 0.25 in shares.values():
        facts.append(msg("Getting just half of one half is called being quartered."))
    return facts
