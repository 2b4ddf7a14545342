"""Which one-card changes to a spot clearly change its best action."""

from collections.abc import Sequence

from trainer.coach.spots import Spot
from trainer.coach.strategy import estimate_all
from trainer.coach.values import RIGHT_WITHIN
from trainer.drills.shared.decisions.decision import Decision
from trainer.drills.shared.decisions.what_if import swapped
from trainer.stud.cards import Card
from trainer.stud.order import bring_in

_CLEARLY = 2 * RIGHT_WITHIN  # what the old best action must now cost


def changing_swaps(
    decision: Decision, swaps: Sequence[tuple[Card, Card]]
) -> list[tuple[Card, Card]]:
    """A door card that moved the bring-in would make the betting impossible, so it is left out."""
    spots = {swap: swapped(decision.spot, dict([swap])) for swap in swaps}
    legal = {swap: spot for swap, spot in spots.items() if _keeps_bring_in(decision, spot)}
    before, after = decision.values, estimate_all(list(legal.values()))
    return [
        swap
        for swap, values in zip(legal, after, strict=True)
        if values.cost(before.best) > _CLEARLY
        and values.best not in before.also
        and values.has_clear_error
        and values.is_sure
    ]


def _keeps_bring_in(decision: Decision, spot: Spot) -> bool:
    doors = {seat: board[0] for seat, board in enumerate(spot.boards, start=1)}
    return bring_in(doors, spot.game, decision.betting.setup.rules) == decision.betting.bring_in
