"""Which one-card changes to a spot clearly change its best action."""

from collections.abc import Sequence

from trainer.coach.spots import Spot
from trainer.coach.strategy import estimate_all
from trainer.coach.values import RIGHT_WITHIN, Values
from trainer.drills.shared.decisions.decision import Decision
from trainer.drills.shared.decisions.what_if import swapped
from trainer.stud.cards import Card
from trainer.stud.order import bring_in

_CLEARLY = 2 * RIGHT_WITHIN  # what the old best action must now cost


def changing_swaps(
    decision: Decision, swaps: Sequence[tuple[Card, Card]]
) -> list[tuple[Card, Card]]:
    """A door card that moved the bring-in would make the betting impossible, so it is left out.

    So is a card that stands in for a forgotten one.
    """
    seen = set(decision.spot.seen)
    spots = {swap: swapped(decision.spot, dict([swap])) for swap in swaps if swap[1] not in seen}
    legal = {swap: spot for swap, spot in spots.items() if _keeps_bring_in(decision, spot)}
    after = zip(legal, estimate_all(list(legal.values())), strict=True)
    return [swap for swap, values in after if is_changed(decision.values, values)]


def is_changed(before: Values, after: Values) -> bool:
    is_other = after.cost(before.best) > _CLEARLY and after.best not in before.also
    return is_other and after.has_clear_error and after.is_sure


def _keeps_bring_in(decision: Decision, spot: Spot) -> bool:
    doors = {seat: board[0] for seat, board in enumerate(spot.boards, start=1)}
    return bring_in(doors, spot.game, decision.betting.setup.rules) == decision.betting.bring_in
