"""Sentences about the play-or-fold rule of thumb: what it asks of a start, and what it finds."""

from trainer.drills.shared.shapes import ThirdStreet
from trainer.drills.shared.start_facts import of_ranks, suit_fact, tier_reason
from trainer.stud.cards import Card, Rank
from trainer.stud.rule_of_thumb import Advice
from trainer.stud.starts import is_high
from trainer.stud.tiers import Tier, tier_of
from trainer.text import Message, msg, plural

HEADLINES = {
    Advice.PLAY: msg("The rule of thumb says play."),
    Advice.FOLD: msg("The rule of thumb says fold."),
    Advice.DEPENDS: msg("The rule of thumb leaves this one open: it depends."),
}

TRIPS_RULE = msg("Always play rolled-up trips.")
NOTHING_RULE = msg("Fold a start whose tier is “Nothing”, unless it is three ranks in a row.")
HIGH_PAIR_RULE = {
    Advice.PLAY: msg("Play a high pair when no door card still in is higher."),
    Advice.FOLD: msg(
        "Fold a high pair when two or more higher door cards are still in, one of its rank is "
        "showing, and its kicker is below the pair."
    ),
}
LOW_PAIR_RULE = {
    Advice.PLAY: msg(
        "Play a low pair when its kicker is high and above every door card still in, and neither "
        "rank is showing."
    ),
    Advice.FOLD: msg(
        "Fold a low pair when it has no high kicker, one of its rank is showing, and a higher "
        "door card is still in."
    ),
}
THREE_FLUSH_RULE = {
    Advice.PLAY: msg(
        "Play a three-flush when it has a high card and at most two of its suit are showing."
    ),
    Advice.FOLD: msg(
        "Fold a three-flush when it has no high card and four or more of its suit are showing."
    ),
}


def advice_reasons(street: ThirdStreet, advice: Advice) -> tuple[list[Message], list[Card]]:
    """The part of the rule that applies and what it finds here, and the cards that matter."""
    start = street.start
    if start.is_trips:
        return [TRIPS_RULE], list(start)
    if start.pair and start.kicker:
        rule = HIGH_PAIR_RULE if is_high(start.pair) else LOW_PAIR_RULE
        facts, cards = _pair_facts(street, start.pair, start.kicker, advice)
    elif start.suit is not None:
        rule = THREE_FLUSH_RULE
        gone = [card for card in street.showing if card.suit is start.suit]
        facts, cards = [_high_card_fact(start.high_cards), suit_fact(gone)], [*start, *gone]
    else:
        tier = tier_of(start, street.doors)
        reason, cards = tier_reason(tier, street)
        if tier is Tier.NONE and not start.is_run:
            return [NOTHING_RULE, reason], cards
        return [msg("It makes no call on overcards or on three ranks in a row.")], list(start)
    if folded := [card for card in cards if card in street.folded]:
        facts.append(msg("Folded cards still count as showing: {cards}.", cards=folded))
    return [*([rule[advice]] if advice in rule else rule.values()), *facts], cards


def _pair_facts(
    street: ThirdStreet, pair: Rank, kicker: Card, advice: Advice
) -> tuple[list[Message], list[Card]]:
    own = street.start.paired_cards
    higher = sorted([door for door in street.doors if door.rank > pair], reverse=True)
    gone = of_ranks(street.showing, [pair])
    if is_high(pair) and advice is Advice.PLAY:
        return [_higher_fact(own, higher)], own
    if is_high(pair):
        if kicker.rank > pair:
            kicker_fact = msg("Your kicker, {kicker}, is above the pair.", kicker=kicker)
        else:
            kicker_fact = msg("Your kicker, {kicker}, is below the pair.", kicker=kicker)
        return [_higher_fact(own, higher), _rank_fact(gone), kicker_fact], [*own, *higher, *gone]
    if not is_high(kicker.rank):
        kicker_fact = msg("Your kicker, {kicker}, is below a ten.", kicker=kicker)
        facts = [kicker_fact, _rank_fact(gone), _higher_fact(own, higher)]
        return facts, [*own, *gone, *higher[:1]]
    top = max(street.doors, default=None)
    if top and top.rank >= kicker.rank:
        facts = [
            msg("Your kicker, {kicker}, is high but not above {door}.", kicker=kicker, door=top)
        ]
    else:
        facts = [
            msg("Your kicker, {kicker}, is high and above every door card still in.", kicker=kicker)
        ]
    gone = of_ranks(street.showing, street.start.ranks)
    if gone:
        facts.append(msg("Of your two ranks, you can see {cards}.", cards=gone))
    else:
        facts.append(msg("Neither of your ranks is showing."))
    return facts, [*street.start, *gone]


def _higher_fact(pair: list[Card], higher: list[Card]) -> Message:
    if not higher:
        return msg("No door card still in is higher than {pair}.", pair=pair)
    return plural(
        "{count} door card still in is higher than your pair: {cards}.",
        "{count} door cards still in are higher than your pair: {cards}.",
        len(higher),
        cards=higher,
    )


def _rank_fact(gone: list[Card]) -> Message:
    if not gone:
        return msg("No other card of your pair's rank is showing.")
    return plural(
        "{count} card that would give you trips is showing: {cards}.",
        "{count} cards that would give you trips are showing: {cards}.",
        len(gone),
        cards=gone,
    )


def _high_card_fact(high: list[Card]) -> Message:
    if not high:
        return msg("None of your cards is a ten or higher.")
    return msg("{card} is high, so you can also win by pairing it.", card=high[0])
