"""What counting cards has in common in every game."""

from collections.abc import Sequence

from trainer.drills.base import Grade, Level, Mistake
from trainer.drills.shared.deck import Deck, require
from trainer.drills.shared.shapes import ThirdStreet
from trainer.stud.cards import Card
from trainer.stud.rules import Game
from trainer.stud.starts import Start
from trainer.stud.table import Table, as_dealt, face_up
from trainer.text import Message, msg, plural

FORGOT = Mistake("forgot-folded", msg("Lost track of folded cards"))
UNDER = Mistake("missed-card", msg("Missed a card that is still showing"))
OVER = Mistake("overcounted", msg("Remembered a card that was not there"))


def door_count(deck: Deck, level: Level) -> int:
    return deck.rng.choice(((4, 5), (5, 6, 7), (7,))[level])


def table_of(start: Start, doors: Sequence[Card], game: Game, deck: Deck, level: Level) -> Table:
    """The start against these door cards, some of which fold."""
    # The worst door card brings it in, so it is not among the first to fold.
    worst = min(*doors, start.door, key=game.opener.ranking.merit)
    may_fold = [door for door in doors if door.rank is not worst.rank]
    folds = min(len(doors) - 2, deck.rng.randint(2, 3) + level)
    require(len(may_fold) >= folds)
    folded = deck.rng.sample(may_fold, folds)
    return Table((as_dealt(start), *(face_up([door], folded=door in folded) for door in doors)))


def how_many_gone(gone: Sequence[Card]) -> Message:
    if not gone:
        return msg("None of the cards that you need is gone.")
    return plural(
        "{count} card that you need is gone: {cards}.",
        "{count} cards that you need are gone: {cards}.",
        len(gone),
        cards=gone,
    )


def out_of_sight(cards: Sequence[Card]) -> list[Message]:
    return [msg("Out of sight, but gone all the same: {cards}.", cards=cards)] if cards else []


def forgot(cards: Sequence[Card]) -> Grade:
    return FORGOT.because(
        msg(
            "It is easy to lose track of {cards}. Take your count before anyone folds.", cards=cards
        )
    )


def missed_in_view(cards: Sequence[Card]) -> Grade:
    return UNDER.because(msg("Even after the folds you could see {cards}.", cards=cards))


def overcounted(street: ThirdStreet) -> Grade:
    note = msg("You counted too many. The cards shown were {cards}.", cards=street.showing)
    return OVER.because(note)
