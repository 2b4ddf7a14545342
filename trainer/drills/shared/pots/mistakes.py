"""The pots that each misunderstanding would build, by which it is known from an answer."""

from collections.abc import Iterator
from decimal import Decimal

from trainer.drills.amount_widgets import listed
from trainer.drills.base import Grade, Mistake
from trainer.stud.pots import Pot, layer_pots
from trainer.stud.table import Table
from trainer.stud.written_pots import Pots, build_pots, paid_of, pots_of
from trainer.text import msg

FORGOT_FOLDED = Mistake("forgot-folded", msg("Forgot a folded seat's chips"))
FOLDED_IN_MAIN = Mistake("folded-in-main", msg("Put all folded chips in the main pot"))
POT_FOR_FOLDED = Mistake("pot-for-folded", msg("Started a side pot for a folded seat"))
KEPT_UNCALLED = Mistake("kept-uncalled", msg("Did not give back unmatched chips"))
MISSED_SIDE_POT = Mistake("missed-side-pot", msg("Missed a side pot"))
COUNTED_TWICE = Mistake("counted-twice", msg("Counted the same chips in two pots"))
MISCOUNT = Mistake("miscount", msg("Miscounted the chips"))
OTHER_GAME = Mistake("other-game", msg("Applied another game's rule"))
POT_MISTAKES = (
    FORGOT_FOLDED, FOLDED_IN_MAIN, POT_FOR_FOLDED, KEPT_UNCALLED, MISSED_SIDE_POT, COUNTED_TWICE,
    MISCOUNT,
)  # fmt: skip


def misbuilt_pots(table: Table) -> Iterator[tuple[Pots, Grade]]:
    """Some are the right pots, where a misunderstanding does no harm at this table."""
    pots = pots_of(table)
    yield from _with_uncalled_chips(pots)
    yield from _merged(pots)
    yield from _with_folded_chips_astray(pots, table)
    from_zero = [
        Pot(pot.amount + len(pot.contenders) * pots.floor(place), pot.contenders)
        for place, pot in enumerate(pots.layers)
    ]
    note = msg(
        "The first {ceiling} from each seat are in the main pot. A side pot has only what is "
        "above that.",
        ceiling=Decimal(pots.ceiling(0)),
    )
    yield pots._replace(layers=tuple(from_zero)), COUNTED_TWICE.because(note)


def _with_uncalled_chips(pots: Pots) -> Iterator[tuple[Pots, Grade]]:
    if not pots.returned:
        return
    seat, amount = pots.returned
    grade = KEPT_UNCALLED.because(
        msg(
            "Nobody matched the last {amount} of seat {seat}. Those chips are in no pot, and go "
            "back.",
            amount=Decimal(amount),
            seat=seat,
        )
    )
    *inner, last = pots.layers
    in_last_pot = (*inner, last._replace(amount=last.amount + amount))
    for layers in pots.layers, in_last_pot, (*pots.layers, Pot(amount, (seat,))):
        yield Pots(pots.matched, None, layers), grade


def _merged(pots: Pots) -> Iterator[tuple[Pots, Grade]]:
    """With two neighbouring pots made one, or with all those from some place outwards."""
    layers = pots.layers
    for place, pot in enumerate(layers[:-1]):
        seat = min(set(pot.contenders) - set(layers[place + 1].contenders))
        note = msg(
            "Seat {seat} is all-in for {amount}, and can win only that much from each. The rest "
            "is a side pot.",
            seat=seat,
            amount=Decimal(pots.matched[seat]),
        )
        for end in place + 2, len(layers):
            merged = pot._replace(amount=sum(pots.sizes[place:end]))
            wrong = pots._replace(layers=(*layers[:place], merged, *layers[end:]))
            yield wrong, MISSED_SIDE_POT.because(note)


def _with_folded_chips_astray(pots: Pots, table: Table) -> Iterator[tuple[Pots, Grade]]:
    live, paid = table.live, paid_of(table)
    folded = {seat: chips for seat, chips in paid.items() if chips and seat not in live}
    if not folded:
        return
    for forgotten in folded, *({seat: chips} for seat, chips in folded.items()):
        note = msg(
            "Folded chips stay in the pot, and you left out {amounts}.",
            amounts=listed(list(forgotten.values())),
        )
        yield build_pots(paid | dict.fromkeys(forgotten, 0), live), FORGOT_FOLDED.because(note)

    top = max(folded, key=folded.__getitem__)
    note = msg(
        "Seat {seat} folded after paying {amount}, and only {ceiling} of that belongs in the main "
        "pot.",
        seat=top,
        amount=Decimal(folded[top]),
        ceiling=Decimal(pots.ceiling(0)),
    )
    own = {seat: pots.matched[seat] for seat in live}
    in_main = layer_pots(own, live, dead=sum(folded.values()))
    yield pots._replace(layers=in_main), FOLDED_IN_MAIN.because(note)

    note = msg("Only an all-in seat that is still in starts a side pot. A folded one does not.")
    layers = [
        Pot(pot.amount, tuple([seat for seat in pot.contenders if seat in live]))
        for pot in layer_pots(pots.matched, [*live, *folded], dead=0)
    ]
    yield pots._replace(layers=tuple(layers)), POT_FOR_FOLDED.because(note)
