"""The numbers that a network is given, in training and in use alike.

They come from the public state and the actor's own down cards, and none changes when suits are
renamed or seats renumbered. Weights fit only the inputs that they were trained on: any change
here needs a new training.
"""

import numpy as np

from trainer.coach import masks
from trainer.coach.masks import ABOVE, ACE, LOW, LOWS, ONLY, TOP, WHEEL, Array, count_of
from trainer.coach.outlook import matchup, outlook_of
from trainer.coach.public import SEATS
from trainer.coach.sight import RAISES, Sight
from trainer.coach.spots import FLAGS_A_STREET
from trainer.stud.conditions import Opponents
from trainer.stud.stakes import FOURTH, THIRD, Street

OPPONENTS_INPUT = -2  # the one that is set against low-stakes players

_RANK_BITS = ONLY[1:, None]
_RANKS = np.arange(1, 14, dtype=np.int8)[:, None]
_EACH_FLAG = 1 << np.arange(FLAGS_A_STREET, dtype=np.int32)[:, None]
_CALLED_BET_RAISED = np.array([[0b000110], [0b001000], [0b110000]], np.int32)
_LOW_TOPS = np.array([[0b11111], [0b111111], [0b1111111]], np.uint16)  # five-, six-, seven-high
_HIGH_MARKS = [
    1,
    8,
    12,
    14,
    19,
    23,
    26,
    29,
    32,
    35,
]  # levels of an outlook, from no pair to a flush
_LOW_MARKS = [0, 1, 4, 7]
_COUNTS = np.arange(1, 6, dtype=np.int8)[:, None]


def inputs_of(sight: Sight, opponents: Opponents) -> Array:
    """By input and table."""
    street = sight.street
    rows = _betting(sight) + _own_hand(sight) + _prospects(sight)
    rows += _third_street(sight) if street == THIRD else _later_street(sight, street)
    if sight.game.splits_pot:
        rows += _own_low(sight)
        rows += _low_doors(sight) if street == THIRD else _low_boards(sight)
    rows += [np.full(len(sight.tables), each) for each in (opponents is Opponents.LOW_STAKES, 1)]
    return stacked(rows)


def stacked(rows: list[Array]) -> Array:
    return np.concatenate([row if row.ndim == 2 else row[None] for row in rows], dtype=np.int16)


def thousandths(amounts: Array) -> Array:
    """Inputs are small whole numbers, which are quicker to move about."""
    whole: Array = np.rint(amounts * 1000).astype(np.int16)
    return whole


def odds_of(chances: Array) -> Array:
    """Log odds, which tell a near certainty from a certainty."""
    return thousandths(np.log((chances + 0.002) / (1.002 - chances)))


def _prospects(sight: Sight) -> list[Array]:
    own, present = sight.outlook, sight.present[1:]
    against = sight.against_boards
    shares = np.where(present, against.share, 1)
    # Most opponents have paired their door card, or would like to be thought to have.
    paired = outlook_of(sight.game, sight.boards[1], sight.unseen, also=sight.doors[1])
    against_paired = matchup(own, paired)
    shown = matchup(sight.board_outlooks.of(0), sight.board_outlooks.of(1))
    chances = [
        shares,
        shares.prod(axis=0),
        against_paired.share,
        shown.share,
        own.high.T[_HIGH_MARKS],
        *[(half * present)[:2] for half in against.halves],
        *against_paired.halves[:1],
        *shown.halves,
    ]
    if own.low is not None:
        chances.append(own.low.T[_LOW_MARKS])
    extremes = [shares[0], against_paired.share, *[half[0] for half in against.halves]]
    return [thousandths(each) for each in chances] + [odds_of(each) for each in extremes]


def _betting(sight: Sight) -> list[Array]:
    public = sight.public
    owed, opponents = public.to_call(), sight.others.sum(axis=0)
    # How each seat stood on third street tells a steal from a strong hand.
    third_turn = SEATS - public.brought_in - 1 & 7
    behind = (third_turn > third_turn.take(sight.places[:2])[:, None]) & (public.doors > 0)
    higher = behind & (public.doors > sight.doors[:2, None])
    return [
        thousandths(np.log(public.pot)),
        thousandths(owed),
        thousandths(owed / (public.pot + owed)),
        public.bets_made >= _COUNTS[:4],
        opponents,
        opponents >= _COUNTS[1:3],
        (sight.others & public.waiting).sum(axis=0),
        (public.doors > 0).sum(axis=0),
        thousandths(public.ante),
        (sight.seats[:3] == public.brought_in) & sight.present[:3],
        sight.seats[:2] == public.aggressor,
        sight.of_seats(public.waiting)[1:3],
        behind.sum(axis=1),
        higher.any(axis=1),
        sight.history[0] & _EACH_FLAG > 0,
        sight.history[1] & _EACH_FLAG > 0,
    ]


def _own_hand(sight: Sight) -> list[Array]:
    held = sight.held
    suited, suit_outs, suit_ranks = masks.longest_suit(sight.suits, sight.unseen_suits)
    run = masks.RUN_LENGTH.take(held.once)
    run_outs = sight.outs(masks.RUN_NEEDS.take(held.once))
    drawing = _COUNTS[2:4]
    return [
        held.once & _RANK_BITS > 0,
        sight.pair >= _RANKS,
        held.thrice > 0,
        sight.top,
        sight.kicker,
        sight.outs(held.once),
        sight.outs(held.twice),
        sight.outs(ONLY.take(sight.kicker)),
        suited >= drawing,
        (suited == drawing) * suit_outs,
        (suited >= 3) * TOP.take(suit_ranks),
        run >= drawing,
        (run == drawing) * run_outs,
        masks.RUN_COUNT.take(held.once),
    ]


def _third_street(sight: Sight) -> list[Array]:
    public, held, doors = sight.public, sight.held, sight.doors
    entered, to_come = sight.boards_of(sight.entered), sight.boards_of(sight.others ^ sight.entered)
    groups = np.array([entered, to_come])
    group_ranks = np.bitwise_or.reduce(masks.by_suit(groups))
    own = np.array([doors[0], sight.top, sight.pair, sight.kicker])
    own_ranks = np.array([held.once, held.once ^ ONLY.take(sight.top), held.twice])
    higher = count_of(ABOVE.take(own) * (own > 0), groups[:, None]).reshape(8, -1)
    suited, suit_outs, _ = masks.longest_suit(sight.suits, sight.unseen_suits)
    door_bits = ONLY.take(doors[:3])
    return [
        thousandths(public.bring_in),
        thousandths(public.pot / 2),
        public.bets.max(axis=0) == 0,
        doors[0] >= _RANKS[1:],
        doors[1] * (sight.history[1] > 0) >= _RANKS,
        doors[1:3],
        group_ranks[0] & _RANK_BITS > 0,
        group_ranks[1] & _RANK_BITS > 0,
        np.bitwise_count(groups),
        higher,
        higher > 0,
        sight.pair == doors[0],
        (suited == 2) * suit_outs,
        sight.outs(door_bits),
        sight.outs(ONLY.take(sight.top)),
        held.once & door_bits[1:] > 0,
        np.bitwise_count(own_ranks[::2] & ABOVE.take(doors[1])),
        np.bitwise_count(own_ranks[::2] & ABOVE.take(doors[2])),
        doors[0] > doors[1],
        count_of(ABOVE.take(doors[1]), np.bitwise_or.reduce(public.boards)),
        sight.history[2] & _EACH_FLAG > 0,
    ]


def _later_street(sight: Sight, street: Street) -> list[Array]:
    public, held = sight.public, sight.held
    suits = masks.by_suit(sight.boards)
    boards = masks.ranks_held(suits)
    suited, suit_outs, _ = masks.longest_suit(suits, sight.unseen_suits[:, None])
    pairs, board_pair = np.bitwise_count(held.twice), TOP.take(boards.twice)
    door_bits, turn = ONLY.take(sight.doors), sight.turn.take(sight.places)
    # From this street back to fourth, and nothing for streets before that.
    shifts = FLAGS_A_STREET * np.arange(street - THIRD, street - THIRD - 4, -1, dtype=np.int32)
    recent = [sight.history >> shift if shift > 0 else sight.history * 0 for shift in shifts]
    each_board = [
        TOP.take(boards.once),
        board_pair > 0,
        board_pair,
        (np.bitwise_count(boards.twice) > 1) + 2 * (boards.thrice > 0),
        boards.twice & door_bits > 0,
        sight.doors,
        sight.of_seats(public.latest),
        sight.outs(door_bits),
        sight.outs(boards.once),
        suited,
        (suited >= min(street - 2, 3)) * suit_outs,
        masks.RUN_LENGTH.take(boards.once),
    ]
    each_opponent = [
        masks.pair_strength(boards) > masks.pair_strength(held),
        np.bitwise_count(boards.once & ABOVE.take(sight.pair)),
        sight.pair > sight.doors,
        sight.pair > board_pair,
        np.bitwise_count(held.once & ABOVE.take(TOP.take(boards.once))),
        turn > turn[0],
        np.bitwise_count(sight.history & RAISES),
    ]
    return [
        np.broadcast_to(street == FOURTH + _COUNTS[:4] - 1, (4, len(pairs))),
        pairs > 1,
        TOP.take(held.twice ^ ONLY.take(sight.pair)),
        (pairs > 1) * sight.pair,
        (held.thrice > 0) & (pairs > 1) | (held.all_four > 0),
        np.bitwise_count(sight.suits).max(axis=0) >= 5,
        masks.RUN_LENGTH.take(held.once) == 5,
        sight.outs(held.once & ABOVE.take(np.maximum(sight.doors[1], board_pair[1]))),
        (sight.others & (sight.turn > turn[0])).sum(axis=0),
        *[row[:3] for row in each_board],
        *[row[1:3] * sight.present[1:3] for row in each_opponent],
        board_pair[3],
        suited[3],
        boards.once[1] & _RANK_BITS[-5:] > 0,
        *[flags[seat] & _CALLED_BET_RAISED > 0 for flags in recent for seat in (0, 1)],
        *[flags[2] & _CALLED_BET_RAISED > 0 for flags in recent[:2]],
        recent[0][:2] & 1,
    ]


def _own_low(sight: Sight) -> list[Array]:
    ranks = sight.held.once
    low = LOW.take(ranks)
    count = np.bitwise_count(low)
    return [
        count >= _COUNTS[1:],
        (count >= 3) & (low <= _LOW_TOPS),
        (count == 5) * thousandths(np.log(256 / np.maximum(low, 1))),
        (count == _COUNTS[2:4]) * sight.outs(~ranks & LOWS),
        (count >= 3) * sight.outs(~ranks & WHEEL),
        masks.RUN_LENGTH.take(ranks & LOWS),
        sight.outs(ACE),
    ]


def _low_doors(sight: Sight) -> list[Array]:
    to_come = sight.others ^ sight.entered
    groups = np.array([sight.boards_of(sight.entered), sight.boards_of(to_come)])
    return [
        count_of(LOWS, groups),
        count_of(~LOWS & 0x1FFF, groups),
        ONLY.take(sight.doors[:3]) & LOWS > 0,
        sight.outs(LOWS),
    ]


def _low_boards(sight: Sight) -> list[Array]:
    ranks = np.bitwise_or.reduce(masks.by_suit(sight.boards))
    lows, own = LOW.take(ranks), LOW.take(sight.held.once)
    count = np.bitwise_count(lows)
    return [
        count,
        count[:3] >= 3,
        TOP.take(lows),
        ranks[:3] & ACE > 0,
        ONLY.take(sight.doors[:3]) & LOWS > 0,
        masks.RUN_LENGTH.take(ranks[:3] & LOWS),
        sight.outs(~ranks[1:3] & LOWS) * sight.present[1:3],
        (TOP.take(own) - TOP.take(lows[1:3])) * (count[1:3] >= 2),
        (np.bitwise_count(own) == 5) & (own < lows[1:3] | 0b111),
    ]
