"""Writing a hand, finished or not, as a hand history."""

from collections.abc import Iterable, Iterator, Sequence

from trainer.histories.phh.fields import VARIANTS
from trainer.histories.phh.lines import format_action
from trainer.stud.actions import Action, Deal, Show
from trainer.stud.cards import Card, Seat
from trainer.stud.hand import Hand
from trainer.stud.stakes import FIFTH, THIRD, Chips, Stakes
from trainer.stud.table import Table

_VARIANT_OF = {game: variant for variant, game in VARIANTS.items()}


def write_phh(hand: Hand, players: Sequence[str] = (), *, seen_by: Seat | None = None) -> str:
    """With `seen_by`, other seats' down cards are written only where they are shown."""
    setup, stakes = hand.setup, hand.setup.stakes
    small, big = stakes.limit(THIRD).most, stakes.limit(FIFTH).most
    actions = [format_action(action, stakes) for action in actions_seen(hand, seen_by)]
    fields: dict[str, object] = {
        "variant": _quoted(_VARIANT_OF[setup.game]),
        "ante_trimming_status": "true" if setup.trims_antes else "false",
        "antes": _amounts([stakes.ante] * len(setup.stacks), stakes),
        "bring_in": stakes.amount(stakes.bring_in),
        "small_bet": stakes.amount(small),
        "big_bet": stakes.amount(big),
        "starting_stacks": _amounts(setup.stacks, stakes),
        "actions": "[\n" + "".join(f"  {_quoted(line)},\n" for line in actions) + "]",
    }
    if players:
        fields["players"] = _array(map(_quoted, players))
    if hand.settlement:
        fields["finishing_stacks"] = _amounts(hand.settlement.stacks, stakes)
    fields["_rules"] = _quoted(setup.rules.id)
    if setup.openers:
        fields["_openers"] = _array(map(_array, setup.openers))
    if big < small or stakes.limits != Stakes.fixed(0, stakes.bring_in, small, big).limits:
        fields["_limits"] = _array(_amounts(limit, stakes) for limit in stakes.limits)
    return "".join(f"{name} = {value}\n" for name, value in fields.items())


def actions_seen(hand: Hand, seen_by: Seat | None) -> Iterator[Action]:
    """Yield the log. With `seen_by`, the cards dealt are only those which that seat saw."""
    replay = Hand(hand.setup)
    for action in hand.log:
        replay.act(action)
        if isinstance(action, Show):
            # In full, since the deal may be hidden and few programs read `sm -`.
            yield Show(action.seat, _cards(replay.view(None), action.seat))
        elif isinstance(action, Deal) and seen_by:
            yield Deal(action.seat, _cards(replay.view(seen_by), action.seat)[-len(action.cards) :])
        else:
            yield action


def _cards(table: Table, seat: Seat) -> tuple[Card | None, ...]:
    return tuple(card for card, _ in table.seats[seat].dealt)


def _array(items: Iterable[object]) -> str:
    return f"[{', '.join(map(str, items))}]"


def _amounts(amounts: Iterable[Chips], stakes: Stakes) -> str:
    return _array("inf" if each.is_infinite() else each for each in map(stakes.amount, amounts))


def _quoted(text: str) -> str:
    # A lone surrogate has no place in TOML, even escaped.
    text = text.encode(errors="replace").decode()
    escaped = (c if c.isprintable() and c not in '"\\' else f"\\U{ord(c):08X}" for c in text)
    return f'"{"".join(escaped)}"'
