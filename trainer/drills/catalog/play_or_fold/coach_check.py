"""The play-or-fold rule of thumb, held against the coach."""

from trainer.coach.spots import Choice
from trainer.coach.values import Values
from trainer.drills.figures import Figures
from trainer.drills.shared.decisions.decision import decision_at
from trainer.stud.order import bring_in
from trainer.stud.rule_of_thumb import Advice
from trainer.stud.rules import Game, Rules
from trainer.stud.table import Act, Table, face_up
from trainer.stud.written_betting import LEARNER
from trainer.text import msg


def with_completion(table: Table, rules: Rules) -> Table | None:
    """The table with its betting, if the folds leave only one seat that can have completed."""
    if table.dead or not all(held.up for held in table.holdings):
        return None
    first = bring_in({seat: held.up[0] for seat, held in table.seats.items()}, Game.STUD, rules)
    acted = [seat for seat in table.live if seat > first]
    waiting = table.holdings[:first]
    if first == LEARNER or len(acted) != 1 or any(held.folded for held in waiting):
        return None
    others = [
        face_up(held.up, folded=held.folded)._replace(acts=(Act.COMPLETE,) if seat in acted else ())
        for seat, held in table.seats.items()
        if seat != LEARNER
    ]
    return Table((table.holdings[0], *others))


def cost_of_advice(table: Table, rules: Rules, advice: Advice) -> float:
    """In small bets, at a table with its betting."""
    return cost_of(advice, decision_at(table, Game.STUD, rules).values)


def cost_of(advice: Advice, values: Values) -> float:
    """To play is the better of a call and a raise."""
    if advice is Advice.DEPENDS:
        return 0
    choices = [Choice.FOLD] if advice is Advice.FOLD else [Choice.CALL, Choice.RAISE]
    return min(map(values.cost, choices))


def completers_range(table: Table, rules: Rules, advice: Advice) -> Figures:
    from trainer.drills.shared.decisions.reading import equity_sentence, likely_hands, reading_of

    reading = reading_of(table, Game.STUD, rules)
    basis = msg("These hands are the coach's estimate of what a strong opponent completes with.")
    equity = equity_sentence(reading, folds=advice is Advice.FOLD)
    return Figures((), likely_hands(reading), equity, basis)
