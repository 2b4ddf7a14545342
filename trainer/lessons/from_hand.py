"""The questions that a recorded hand contains."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from io import StringIO

from trainer.drills.registry import opener_drill, start_drill
from trainer.histories.phh import PHH
from trainer.histories.readers import begins_with_a_hand, written_hands
from trainer.lessons.items import read_item
from trainer.lessons.lesson import Item, Lesson
from trainer.stud.actions import Deal, DealCommunity
from trainer.stud.hand import Hand
from trainer.stud.notation import format_table
from trainer.stud.rules import Game, Rules
from trainer.stud.stakes import SEVENTH, THIRD
from trainer.stud.table import Holding, Table, as_dealt, face_up
from trainer.stud.turns import Need
from trainer.text import InputError, msg


def is_hand_history(text: str, file_name: str) -> bool:
    """Judge by the file's extension or, where that does not tell, by how its text begins."""
    extension = file_name.lower().rpartition(".")[2]
    if extension in ("phh", "phhs", "csv", "tsv", "xlsx", "ods"):
        return extension.startswith("phh")
    return begins_with_a_hand(text)


def lesson_from_hand(text: str) -> Lesson:
    """Ask about every hand of a file, all played under the rules of the first."""
    rules: Rules | None = None
    items: list[Item] = []
    for written in written_hands(StringIO(text, newline=None), otherwise=PHH):
        hand = written.play(rules, allow_unfinished=True).hand
        rules = hand.setup.rules
        items += _questions(hand)
        Lesson(items=tuple(items)).check_size()
    return _lesson(rules, items)


def lesson_of_hand(hand: Hand, decisions: Sequence[Table]) -> Lesson:
    """`decisions` are third-street spots of the hand, to ask too where the coach is sure."""
    return _lesson(hand.setup.rules, list(_questions(hand, decisions)))


def _lesson(rules: Rules | None, items: list[Item]) -> Lesson:
    if not items or rules is None:
        message = msg("Too few of this hand's cards are known to ask anything about it.")
        raise InputError("no-questions", message)
    return Lesson(rules=rules, items=tuple(items))


def _questions(hand: Hand, decisions: Sequence[Table] = ()) -> Iterator[Item]:
    for drill, table in _tables(hand, decisions):
        cells = {"drill": drill, "table": format_table(table), "game": hand.setup.game}
        with suppress(InputError):  # unknown cards leave some questions with no answer
            yield read_item(cells, hand.setup.rules)


def _tables(hand: Hand, decisions: Sequence[Table]) -> Iterator[tuple[str, Table]]:
    """Yield each drill and table in the order of play, with every card that was ever shown."""
    final, replay = hand.table(), Hand(hand.setup)
    for action in hand.log:
        replay.act(action)
        if not isinstance(action, Deal | DealCommunity) or replay.need is not Need.BET:
            continue
        seen = replay.view(None)
        # An all-in player may hold the card that would open, and a table does not show chips.
        if all(replay.stacks[seat] for seat in replay.live):
            yield opener_drill(replay.street).id, _with_folds_hidden(seen)
        if replay.street == THIRD:
            yield from _starts(final, hand.setup.game)
            yield from (("third-street", table) for table in decisions)
    if hand.setup.game.low:
        drill = "low" if hand.setup.game.high else "best-hand"
        for held in final.holdings:
            if len(held.dealt) + bool(final.community and not held.folded) == SEVENTH:
                yield drill, Table((Holding(held.dealt),), community=final.community)
    if hand.need is Need.OVER and len(final.live) > 1:
        yield "showdown", _with_folds_hidden(final)


def _with_folds_hidden(table: Table) -> Table:
    holdings = (face_up(held.up, folded=True) if held.folded else held for held in table.holdings)
    return table._replace(holdings=tuple(holdings))


def _starts(final: Table, game: Game) -> Iterator[tuple[str, Table]]:
    starts = [[card for card, _ in held.dealt[:THIRD]] for held in final.holdings]
    for at, start in enumerate(starts):
        doors = [face_up(other[2:]) for other in starts[at + 1 :] + starts[:at]]
        yield start_drill(game).id, Table((as_dealt(start), *doors))
