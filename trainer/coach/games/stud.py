"""Seven Card Stud, as the coach sees it."""

import numpy as np

from trainer.coach import masks
from trainer.coach.games.profile import Habits, Profile
from trainer.coach.games.rows import (
    COUNTS,
    EACH_FLAG,
    EACH_RANK,
    RANK_BITS,
    odds_of,
    recent_betting,
    thousandths,
)
from trainer.coach.masks import ABOVE, ONLY, TOP, Array, count_of
from trainer.coach.outlook import matchup, outlook_of
from trainer.coach.sight import RAISES, Sight
from trainer.coach.strengths import Strength
from trainer.stud.cards import Rank
from trainer.stud.stakes import FOURTH, SEVENTH, THIRD, Street

_HIGH_MARKS = [1, 8, 12, 14, 19, 23, 26, 29, 32, 35]  # levels, from no pair to a flush
_LOW_MARKS = [0, 1, 4, 7]


def high_inputs(sight: Sight) -> list[Array]:
    rows = _own_hand(sight) + _prospects(sight)
    if sight.street == THIRD:
        return rows + _third_street(sight)
    return rows + _later_street(sight, sight.street)


def _own_hand(sight: Sight) -> list[Array]:
    held = sight.held
    suited, suit_outs, suit_ranks = masks.longest_suit(sight.suits, sight.unseen_suits)
    run = masks.RUN_LENGTH.take(held.once)
    run_outs = sight.outs(masks.RUN_NEEDS.take(held.once))
    drawing = COUNTS[2:4]
    return [
        held.once & RANK_BITS > 0,
        sight.pair >= EACH_RANK,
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


def _prospects(sight: Sight) -> list[Array]:
    own, present = sight.outlook, sight.present[1:]
    against = sight.against_boards
    shares = np.where(present, against.share, 1)
    # Most opponents have paired their door card, or would like to be thought to have.
    paired = outlook_of(sight.game, sight.boards[1], sight.unseen, also=[sight.doors[1]])
    against_paired = matchup(own, paired)
    shown = matchup(sight.board_outlooks.of(0), sight.board_outlooks.of(1))
    chances = [
        shares,
        shares.prod(axis=0),
        against_paired.share,
        shown.share,
        own.main.T[_HIGH_MARKS],
        *[(half * present)[:2] for half in against.halves],
        *against_paired.halves[:1],
        *shown.halves,
    ]
    if own.low is not None:
        chances.append(own.low.T[_LOW_MARKS])
    extremes = [shares[0], against_paired.share, *[half[0] for half in against.halves]]
    return [thousandths(each) for each in chances] + [odds_of(each) for each in extremes]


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
        doors[0] >= EACH_RANK[1:],
        doors[1] * (sight.history[1] > 0) >= EACH_RANK,
        doors[1:3],
        group_ranks[0] & RANK_BITS > 0,
        group_ranks[1] & RANK_BITS > 0,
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
        sight.history[2] & EACH_FLAG > 0,
    ]


def _later_street(sight: Sight, street: Street) -> list[Array]:
    public, held = sight.public, sight.held
    suits = masks.by_suit(sight.boards)
    boards = masks.ranks_held(suits)
    suited, suit_outs, _ = masks.longest_suit(suits, sight.unseen_suits[:, None])
    pairs, board_pair = np.bitwise_count(held.twice), TOP.take(boards.twice)
    door_bits, turn = ONLY.take(sight.doors), sight.turn.take(sight.places)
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
        np.broadcast_to(street == FOURTH + COUNTS[:4] - 1, (4, len(pairs))),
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
        boards.once[1] & RANK_BITS[-5:] > 0,
        *recent_betting(sight),
    ]


def high_strengths(cards: Array, street: Street) -> dict[Strength, Array]:
    suits = masks.by_suit(cards)
    held, suited = masks.ranks_held(suits), np.bitwise_count(suits).max(axis=0)
    run, pairs = masks.RUN_LENGTH.take(held.once), np.bitwise_count(held.twice)
    if street == THIRD:
        draws = (suited == 3) | (masks.RUN_COUNT.take(held.once) == 3)
    else:  # a straight draw with only one rank to catch does not count
        draws = (suited == 4) | (run == 4) & (np.bitwise_count(masks.RUN_NEEDS.take(held.once)) > 1)
    is_full = (held.thrice > 0) & (pairs > 1) | (held.all_four > 0)
    return {
        Strength.DRAW: draws & (street < SEVENTH),
        Strength.SMALL_PAIR: pairs > 0,
        Strength.BIG_PAIR: held.twice >= ONLY[Rank.TEN - 1],
        Strength.TWO_PAIR: pairs > 1,
        Strength.TRIPS: held.thrice > 0,
        Strength.STRAIGHT_UP: (run == 5) | (suited >= 5) | is_full,
    }


PROFILE = Profile(
    high_inputs,
    Habits(0.534, (0.574, 0.53, 0.55, 0.6, 0.7), (0.635, 0.72, 0.78, 0.84, 0.91)),
    high_strengths,
)
