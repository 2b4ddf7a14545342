"""Sentences about a start: why it is of its tier, and what the other cards mean for it."""

from collections.abc import Collection

from trainer.drills.shared.shapes import ThirdStreet
from trainer.stud.cards import Card, Rank
from trainer.stud.starts import Start
from trainer.stud.tiers import Tier
from trainer.text import Message, msg, plural

AROUND_THE_CORNER = (Rank.KING, Rank.ACE, Rank.TWO)


def tier_reason(tier: Tier, street: ThirdStreet) -> tuple[Message, list[Card]]:
    """Why the start is of this tier, and the cards that make it so."""
    start, cards = street.start, sorted(street.start, reverse=True)
    facts = {"cards": cards, "pair": start.paired_cards, "kicker": start.kicker}
    match tier:
        case Tier.HIGH_TRIPS:
            reason = msg("{cards} are three of a kind, and tens or better are high.", cards=cards)
        case Tier.LOW_TRIPS:
            reason = msg("{cards} are three of a kind, and nines or lower are low.", cards=cards)
        case Tier.HIGH_PAIR:
            cards = start.paired_cards
            reason = msg(
                "{cards} are a pair of tens or better. Split or concealed, that is a high pair.",
                cards=cards,
            )
        case Tier.LOW_PAIR_HIGH_KICKER:
            reason = msg("{pair} are a low pair, and {kicker} is high: ten or better.", **facts)
        case Tier.CONCEALED_LOW_PAIR:
            reason = msg(
                "{pair} are a low pair, both in the hole, and {kicker} is below a ten.", **facts
            )
        case Tier.SPLIT_LOW_PAIR:
            reason = msg(
                "{pair} are a low pair with one card face up, and {kicker} is below a ten.", **facts
            )
        case Tier.STRAIGHT_FLUSH_DRAW:
            run = "-".join(rank.face for rank in reversed(start.straights[0]))
            reason = msg(
                "{cards} share a suit and fit in one straight, {run}.", cards=cards, run=run
            )
        case Tier.HIGH_THREE_FLUSH:
            reason = msg(
                "{cards} share a suit, and {high} are high.", cards=cards, high=start.high_cards
            )
        case Tier.OTHER_THREE_FLUSH:
            reason = msg(
                "{cards} share a suit, but fewer than two are high and no straight holds all "
                "three.",
                cards=cards,
            )
        case Tier.HIGH_THREE_STRAIGHT:
            reason = msg("{cards} are three in a row, with none below a nine.", cards=cards)
        case Tier.HIGH_OVERCARDS:
            cards = start.overcards(street.doors)
            reason = msg(
                "There is no pair, and {cards} are high cards above every live door card.",
                cards=cards,
            )
        case Tier.NONE:
            reason = msg(
                "{cards} make no pair, no three-flush, no high three-straight and fewer than two "
                "high overcards.",
                cards=cards,
            )
            if len(start.high_cards) >= 2:
                cards = [start.high_cards[1], max(street.doors)]
    return reason, cards


def near_misses(start: Start) -> list[Message]:
    """Why a start that looks connected is not."""
    if start.ranks == set(AROUND_THE_CORNER):
        return [msg("K-A-2 is no run: the ace is high or low, never in the middle.")]
    if start.suit is not None or not start.straights:
        return []
    if start.is_run and min(start.ranks) < Rank.NINE:
        return [msg("They are three in a row, but a high three-straight starts at 9-10-J.")]
    if not start.is_run and min(start.ranks) >= Rank.NINE:
        return [msg("There is a gap, so they are not a three-straight.")]
    return []


def board_facts(street: ThirdStreet) -> list[Message]:
    """How the pair and kicker, or the high cards, stand against the live door cards."""
    start, doors = street.start, street.doors
    if start.is_trips:
        return []
    if not doors:
        if start.pair or len(start.high_cards) < 2:
            return []
        return [msg("No opponents are given, so counting overcards assumes lower door cards.")]
    top = max(doors)
    if start.pair and start.kicker:
        return [_pair_fact(start.pair, top), _kicker_fact(start.kicker, top)]
    over = start.overcards(doors)
    if len(over) == 3:
        facts = [msg("You have three overcards: the best door card is {door}.", door=top)]
    elif len(over) == 2:
        facts = [msg("You have two overcards: the best door card is {door}.", door=top)]
    elif over:
        facts = [msg("Against {door}, your only high overcard is {card}.", door=top, card=over[0])]
    else:
        facts = [msg("Against {door}, you have no high overcard.", door=top)]
    if len(start.overcards([*doors, *street.folded])) < len(over):
        facts.append(msg("{card} has folded, so it is out of play.", card=max(street.folded)))
    return facts


def needed_cards(street: ThirdStreet) -> list[Message]:
    """How many of the cards that would improve the start are showing, folded or not."""
    start, showing = street.start, street.showing
    if not showing:
        return []
    if len(start.ranks) < 3:
        return [_matching_fact(of_ranks(showing, start.ranks))]
    facts = []
    if start.suit is not None:
        facts.append(suit_fact([card for card in showing if card.suit is start.suit]))
    if start.straights and (start.suit is not None or start.is_run):
        fillers = {rank for run in start.straights for rank in run} - start.ranks
        facts.append(_straight_fact(of_ranks(showing, fillers)))
    return facts or [_matching_fact(of_ranks(showing, start.ranks))]


def of_ranks(cards: list[Card], ranks: Collection[Rank]) -> list[Card]:
    return sorted([card for card in cards if card.rank in ranks], reverse=True)


def _pair_fact(pair: Rank, top: Card) -> Message:
    if pair > top.rank:
        return msg("Your pair is above the best door card, {door}.", door=top)
    if pair == top.rank:
        return msg("Your pair only ties the best door card, {door}.", door=top)
    return msg("Your pair is below {door}, which could be part of a bigger one.", door=top)


def _kicker_fact(kicker: Card, top: Card) -> Message:
    if kicker.rank > top.rank:
        return msg("Your kicker, {kicker}, is above every door card still in.", kicker=kicker)
    return msg("Your kicker, {kicker}, is not above every door card still in.", kicker=kicker)


def _matching_fact(gone: list[Card]) -> Message:
    if not gone:
        return msg("None of the cards that would match yours is showing.")
    return plural(
        "{count} card that would match yours is showing: {cards}.",
        "{count} cards that would match yours are showing: {cards}.",
        len(gone),
        cards=gone,
    )


def suit_fact(gone: list[Card]) -> Message:
    if not gone:
        return msg("No other card of your suit is showing.")
    return plural(
        "{count} other card of your suit is showing: {cards}.",
        "{count} other cards of your suit are showing: {cards}.",
        len(gone),
        cards=gone,
    )


def _straight_fact(gone: list[Card]) -> Message:
    if not gone:
        return msg("None of the cards for your straight is showing.")
    return plural(
        "{count} card for your straight is showing: {cards}.",
        "{count} cards for your straight are showing: {cards}.",
        len(gone),
        cards=gone,
    )


def matching_cards_note(start: Start, in_order: list[Card]) -> Message:
    if start.is_trips:
        return msg("You missed that all three match: {cards}.", cards=list(start))
    if start.pair:
        return msg("Exactly two cards match, {cards}, so this is a pair.", cards=start.paired_cards)
    return msg("{cards} are three different ranks, so nothing matches.", cards=in_order)
