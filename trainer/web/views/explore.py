"""All that can be said about a table, for the explore page."""

from typing import NamedTuple
from urllib.parse import quote_plus

from trainer.drills.base import Explanation
from trainer.drills.registry import opener_drill, start_drill
from trainer.drills.shared.shapes import hide_holes
from trainer.odds.draws import Chances
from trainer.odds.equity import Equity
from trainer.odds.position import in_full, street_of
from trainer.services.odds import Busy, table_chances, table_equity
from trainer.stud.cards import DECK, MIN_SEATS, Card, Seat
from trainer.stud.conditions import Conditions, TableKind
from trainer.stud.names import STREET_NAMES, hand_name, high_name
from trainer.stud.notation import format_table
from trainer.stud.rules import Game, Rules
from trainer.stud.stakes import THIRD
from trainer.stud.table import Holding, Table, as_dealt, face_up
from trainer.text import InputError, Message, msg
from trainer.web.views.advice import Advice, advice_on
from trainer.web.views.betting import written_betting
from trainer.web.views.table import TableView, table_view

SAMPLE = 250_000  # deals, for a margin of at most 0.2%


class Odds(NamedTuple):
    equity: Equity | None = None
    chances: dict[Seat, Chances] | None = None
    problem: Message | None = None  # why there is no equity
    busy: bool = False


class Findings(NamedTuple):
    table: Table
    view: TableView
    street: Message
    opener: Explanation | None
    starts: dict[Seat, Explanation]  # the tier or group of each known start
    made: dict[Seat, list[Message]]  # after third street, what each seat has so far
    deck: dict[Card, str]  # "live", "held" or "dead"
    odds: Odds
    advice: Advice
    as_boards: str | None  # the notation of the other reading, where there are two

    @property
    def is_faulty(self) -> bool:
        """Whether its betting cannot be followed, so that it needs correcting."""
        return bool(self.advice.problem and not self.advice.whole)


def findings(
    written: Table, game: Game, rules: Rules, conditions: Conditions, turn: str = ""
) -> Findings:
    """`turn` is the number of one of seat 1's turns, to look back at."""
    advice = advice_on(in_full(written), game, rules, conditions, turn)
    table = advice.table
    street = street_of(table)
    # A forgotten door card may have been the bring-in.
    is_hidden = street == THIRD and advice.whole and advice.whole.stand_ins
    opener = None if is_hidden else _opener(table, game, rules)
    betting = written_betting(table, game, rules)
    note = msg("brings it in") if street == THIRD else msg("acts first")
    opening = opener.seats if opener and not betting else ()
    view = table_view(
        table,
        states=dict.fromkeys(opening, "active"),
        notes=dict.fromkeys(opening, note),
        caption=game.label,
        own_seat=betting is not None,
        betting=betting,
    )
    return Findings(
        table,
        view,
        STREET_NAMES[street],
        opener,
        _starts(table, game, rules) if street == THIRD else {},
        _made(table, game) if street > THIRD else {},
        _deck(table),
        # Beside the coach's verdict, equity against random hole cards would only mislead.
        _odds(
            table,
            game,
            with_equity=not (advice.coaching or advice.busy) or _names_hole_cards(table),
        ),
        advice,
        _as_boards(written),
    )


def _as_boards(written: Table) -> str | None:
    """Three or four bare cards in every seat are whole hands, but may be meant as up cards."""
    live = written.live.values()
    sizes = {len(held.dealt) if _is_bare(held) else 0 for held in live}
    if len(live) < MIN_SEATS or written.has_betting or sizes not in ({3}, {4}):
        return None
    boards = written._replace(holdings=tuple(map(_with_hole_cards, written.holdings)))
    try:
        in_full(boards)
    except InputError:
        return None
    return format_table(boards)


def _names_hole_cards(table: Table) -> bool:
    """Whether anything is written of an opponent's."""
    return any(held.ranks or held.known != held.up for held in table.holdings[1:])


def _opener(table: Table, game: Game, rules: Rules) -> Explanation | None:
    """None if there is no opponent, or an up card that could decide it is unknown."""
    drill = opener_drill(street_of(table))
    if street_of(table) == THIRD:  # the bring-in was settled before anyone folded
        seated = (
            held._replace(folded=not held.up) if held.folded else held for held in table.holdings
        )
        table = table._replace(holdings=tuple(seated))
    try:
        return drill.explain(drill.pose(table, game, rules))
    except InputError:
        return None


def _starts(table: Table, game: Game, rules: Rules) -> dict[Seat, Explanation]:
    """Each start as its own player sees it, among the others' door cards."""
    drill = start_drill(game)
    starts = {}
    for seat, own in table.live.items():
        if len(own.known) == THIRD:
            doors = [
                _door(held) for other, held in table.seats.items() if other != seat and held.up
            ]
            seen = table._replace(holdings=(own, *doors))
            starts[seat] = drill.explain(drill.pose(seen, game, rules))
    return starts


def _door(held: Holding) -> Holding:
    return face_up(held.up, folded=held.folded)


def _made(table: Table, game: Game) -> dict[Seat, list[Message]]:
    made = {}
    for seat, held in table.live.items():
        if not (cards := table.playable(seat)):
            continue
        high, low = game.high_of(cards), game.low_of(cards)
        hand = high_name(high) if high else hand_name(cards, game)
        if len(held.known) == len(held.dealt):
            made[seat] = [msg("The best hand is {hand}.", hand=hand)]
        else:
            made[seat] = [msg("The known cards make {hand}.", hand=hand)]
        if high and low:
            made[seat].append(msg("The low is {low}.", low=str(low)))
    return made


def _deck(table: Table) -> dict[Card, str]:
    seen = set(table.cards())
    held = {card for seat in table.live for card in table.playable(seat)}
    return {card: "held" if card in held else "dead" if card in seen else "live" for card in DECK}


def _odds(table: Table, game: Game, with_equity: bool) -> Odds:
    odds = Odds()
    try:
        odds = Odds(chances=table_chances(table, game))
        return odds._replace(equity=table_equity(table, game, SAMPLE)) if with_equity else odds
    except InputError as error:
        return odds._replace(problem=error.message)
    except Busy:
        return odds._replace(busy=True)


def against_best_door(table: Table) -> Table | None:
    """Third street as seat 1 sees it, had all but the highest live door card folded."""
    own, *others = table.holdings
    best = max([held.up for held in others if not held.folded], default=None)
    if not best:
        return None
    rivals = [Holding(hide_holes(held).dealt, folded=held.up != best) for held in others]
    return table._replace(holdings=(own, *rivals))


def table_query(table: Table) -> str:
    """A question's table for an address. Conditions that the menu offers go to the menu."""
    if len(table.holdings) > 1:
        table = table._replace(holdings=tuple(map(_with_hole_cards, table.holdings)))
    kind = TableKind.of(table.conditions) if table.has_conditions else None
    written = format_table(table.without_conditions() if kind else table)
    return "table=" + quote_plus(written, safe="()/?") + (f"&opponents={kind}" if kind else "")


def _with_hole_cards(held: Holding) -> Holding:
    """Three or four up cards alone would be read as a whole hand."""
    if len(held.dealt) in (3, 4) and _is_bare(held):
        return as_dealt([None, None, *[slot for slot, _ in held.slots]], folded=held.folded)
    return held


def _is_bare(held: Holding) -> bool:
    return not any(down for _, down in held.dealt)
