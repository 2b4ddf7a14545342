"""Facts about draws to a low, for hi-lo and Razz."""

from collections.abc import Iterator, Sequence

from trainer.drills.shared.decisions import mistakes, what_if
from trainer.drills.shared.decisions.facts import Fact
from trainer.drills.shared.decisions.scene import Scene
from trainer.drills.shared.decisions.what_if import WhatIf
from trainer.drills.shared.razz import lows_between
from trainer.stud.cards import Card, Rank
from trainer.text import msg

SMOOTH, NOT_LOW = lows_between(2, 6), lows_between(9, 13)


def rough_draw(scene: Scene, doors: Sequence[Card]) -> Iterator[Fact]:
    top = scene.top_low
    smoother = [door for door in doors if door.rank.ace_low < top.rank]
    if top.rank >= Rank.SEVEN and smoother:
        sentence = msg(
            "With {top} your draw is rough: against {cards} you can make a low and still lose.",
            top=top,
            cards=smoother,
        )
        lower = what_if.with_rank(scene.spot, [top], SMOOTH)
        yield Fact(sentence, [top, *smoother], lower, mistakes.ROUGH_LOW, top.rank > Rank.SEVEN)


def against_lows(scene: Scene) -> WhatIf | None:
    """Those who have entered show low cards instead."""
    return what_if.with_doors(
        scene.spot,
        [*scene.entered.values()],
        lambda _, new: new.rank in SMOOTH and new.rank not in scene.start.ranks,
        msg("Against low door cards, {verdict}."),
    )
