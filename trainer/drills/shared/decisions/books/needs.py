"""Where the high hand plays: the cards that a start hopes to catch, and how many are in view."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from trainer.drills.shared.decisions.facts import about, percent
from trainer.drills.shared.decisions.scene import Scene, highest_first
from trainer.stud.cards import Card, Rank, Suit
from trainer.stud.low import LOW_RANKS
from trainer.stud.starts import Start
from trainer.text import Message, msg

# How many cards in view make a draw dead.
DEAD_SUIT = 3
DEAD_LOWS = 4


class Need(NamedTuple):
    wants: Callable[[Card], bool]
    spoilt_by: int  # so many in view
    live_with: int  # at most so many in view
    dead: Callable[[list[Card]], Message]  # of the cards in view
    live: Callable[[list[Card]], Message] | None = None

    def gone(self, scene: Scene) -> list[Card]:
        return highest_first([card for card in scene.showing if self.wants(card)])


def trips(pair: Rank) -> Need:
    def dead(gone: list[Card]) -> Message:
        return about(
            gone,
            msg("{cards} is gone, so only one card can turn your pair into trips."),
            msg("{cards} are both gone, so your pair cannot become trips."),
        )

    live = msg("Your pair is live: both cards that would make trips are unseen.")
    return Need(_of({pair}), 1, 0, dead, lambda _: live)


def pairing(ranks: Collection[Rank], spoilt_by: int = 3) -> Need:
    def dead(gone: list[Card]) -> Message:
        return about(
            gone,
            msg("{cards} would pair one of your cards, but it is gone."),
            msg("{cards} would pair your cards, but they are gone."),
        )

    return Need(_of(ranks), spoilt_by, 0, dead)


def flush(suit: Suit) -> Need:
    def dead(gone: list[Card]) -> Message:
        return msg("Cards of your suit are gone: {cards}.", cards=gone)

    def live(gone: list[Card]) -> Message:
        if gone:
            return msg("Your suit is live: only {cards} is gone.", cards=gone)
        return msg("Your suit is live: no other card of it is in view.")

    return Need(lambda card: card.suit is suit, DEAD_SUIT, 1, dead, live)


def straight(start: Start) -> Need:
    def dead(gone: list[Card]) -> Message:
        return msg("Cards that would help your straight are gone: {cards}.", cards=gone)

    return Need(_of({rank for run in start.straights for rank in run} - start.ranks), 4, 2, dead)


def low(scene: Scene) -> Need:
    def dead(gone: list[Card]) -> Message:
        return msg(
            "With {cards} gone, you make a low only {chance} of the time.",
            cards=gone,
            chance=percent(scene.low_chance),
        )

    return Need(_of(set(LOW_RANKS) - scene.start.ranks), DEAD_LOWS, 2, dead, live_low)


def live_low(gone: list[Card]) -> Message:
    return msg(
        "Your low draw is live: {live} of the 20 cards that it needs are unseen.",
        live=20 - len(gone),
    )


def _of(ranks: Collection[Rank]) -> Callable[[Card], bool]:
    return lambda card: card.rank in ranks
