"""Razz, as the coach sees it. Suits count for nothing, and sets of ranks have the ace lowest."""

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
from trainer.coach.masks import Array
from trainer.coach.outlook import Outlook, matchup, outlook_of
from trainer.coach.sight import RAISES, Sight
from trainer.coach.strengths import Strength
from trainer.odds.tables import ace_low
from trainer.stud.stakes import FOURTH, SEVENTH, SIXTH, THIRD, Street

_SETS = np.arange(1 << 13, dtype=np.uint16)
_ALL = _SETS[-1]
# By set of ranks: its lowest rank, its next lowest and so on, with 14 where it has no more.
_NTH = 1 + ((_SETS & RANK_BITS > 0).cumsum(axis=0) < COUNTS[..., None]).sum(axis=1, dtype=np.int8)
_UP_TO = np.array([(1 << min(rank, 13)) - 1 for rank in range(15)], np.uint16)  # by rank
_TOPS = _UP_TO[5:11, None]  # the ranks of a five low, a six low and so on to a ten
_EIGHT = _UP_TO[8]
_MARKS = [3, 7, 11, 15, 19, 23, 27, 31, 35]  # levels of an outlook


def _inputs(sight: Sight) -> list[Array]:
    own = ace_low(sight.held.once)
    boards = masks.Held(*map(ace_low, masks.ranks_held(masks.by_suit(sight.boards))))
    rows = _own_hand(sight, own) + _prospects(sight, boards.once)
    if sight.street == THIRD:
        return rows + _third_street(sight, own, boards.once)
    return rows + _later_street(sight, own, boards)


def _cards_of(ranks: Array, cards: Array) -> Array:
    """How many of the cards have one of the ranks."""
    return masks.count_of(ranks >> 1 | (ranks & 1) << 12, cards)


def _own_hand(sight: Sight, own: Array) -> list[Array]:
    nth = _NTH.take(own, axis=1)
    return [
        own & RANK_BITS > 0,
        nth,
        nth[2] <= EACH_RANK[2:10],
        nth[3] <= EACH_RANK[3:11],
        nth[4] <= EACH_RANK[4:12],
        np.bitwise_count(own & _TOPS),
        np.bitwise_count(own),
        _cards_of(~own & _TOPS, sight.unseen),
        _cards_of(own & _EIGHT, sight.unseen),
        _cards_of(own, sight.unseen),
        _cards_of(~own & _UP_TO.take(nth[2:]), sight.unseen),
        np.bitwise_count(sight.unseen),
    ]


def _with_lows(sight: Sight, ranks: Array, places: tuple[int, ...]) -> Outlook:
    """Of the first boards, if each hid the ranks at these places among the lowest that it lacks."""
    lacking = [_NTH[place].take(~ranks & _ALL) for place in places]
    also = [np.where(rank == 1, 13, rank - 1) for rank in lacking]
    return outlook_of(sight.game, sight.boards[: len(ranks)], sight.unseen, also)


def _prospects(sight: Sight, boards: Array) -> list[Array]:
    """Those who play in Razz mostly hold two low cards, and those who steal hold one."""
    own, present = sight.outlook, sight.present[1:]
    sound, stealing = _with_lows(sight, boards[:3], (1, 4)), _with_lows(sight, boards[:2], (3,))
    against_any = np.where(present, sight.against_boards.share, 1)
    against_sound = np.where(present[:2], matchup(own, sound.of(slice(1, None))).share, 1)
    against_steal = matchup(own, stealing.of(1)).share
    chances = [
        against_any,
        against_any.prod(axis=0),
        against_sound,
        against_sound.prod(axis=0),
        against_steal,
        matchup(sound.of(0), sound.of(1)).share,
        matchup(stealing.of(0), sound.of(1)).share,
        own.main.T[_MARKS],
        sound.main[0].T[_MARKS[2::2]],
        sound.main[1].T[_MARKS[2::2]],
    ]
    extremes = against_any[0], against_sound[0], against_steal
    return [*map(thousandths, chances), *map(odds_of, extremes)]


def _third_street(sight: Sight, own: Array, boards: Array) -> list[Array]:
    public, doors = sight.public, sight.doors
    to_come = sight.others ^ sight.entered
    groups = np.array([sight.boards_of(sight.entered), sight.boards_of(to_come)])[:, None]
    door, top = _NTH[0].take(boards[0]), _NTH[2].take(own)
    lower = _cards_of(_UP_TO.take(np.array([door - 1, door, top - 1])), groups)
    low_doors = _cards_of(_UP_TO[[5, 7, 8, 9, 10, 13], None], groups)
    return [
        thousandths(public.bring_in),
        thousandths(public.pot / 2),
        public.bets.max(axis=0) == 0,
        doors[0] >= EACH_RANK[1:],
        doors[1] >= EACH_RANK[1:],
        doors[1] * (sight.history[1] > 0) >= EACH_RANK,
        doors[1:],
        *[each for counts in (lower, low_doors) for each in (*counts, *(counts > 0))],
        top == door,
        _NTH[:2].take(own ^ boards[0], axis=1),
        _cards_of(boards[:3], sight.unseen),
        _cards_of(~boards[1] & _TOPS[[0, 2, 3]], sight.unseen),
        own & boards[1:3] > 0,
        sight.history[2] & EACH_FLAG > 0,
    ]


def _later_street(sight: Sight, own: Array, boards: masks.Held) -> list[Array]:
    ranks, turn = boards.once, sight.turn.take(sight.places)
    nth, own_nth = _NTH[:4].take(ranks, axis=1), _NTH.take(own, axis=1)
    each_board = [
        *nth,
        *np.bitwise_count(ranks & _TOPS[:, None]),
        np.bitwise_count(boards.twice),
        sight.doors,
        sight.of_seats(sight.public.latest),
        _cards_of(ranks & _EIGHT, sight.unseen),
        _cards_of(~ranks & _EIGHT, sight.unseen),
        _cards_of(~ranks & _TOPS[0], sight.unseen),
    ]
    # On the river, how many ranks a seat's three down cards must add to beat the actor's top card.
    lacking = 5 - np.bitwise_count(ranks & _UP_TO.take(own_nth[4] - 1)).astype(np.int8)
    best_possible = _best_possible(ranks)
    each_opponent = [
        lacking,
        lacking > 3,
        _lowest_five(own) < best_possible,
        (np.bitwise_count(ranks) >= 2) * (own_nth[4] - _NTH[4].take(best_possible)),
        (own_nth[3] - nth[1]).clip(-6, 6),
        turn > turn[0],
        np.bitwise_count(sight.history & RAISES),
    ]
    return [
        np.broadcast_to(sight.street == FOURTH + COUNTS[:4] - 1, (4, len(own))),
        (sight.street == SEVENTH) * own_nth[3:],
        (sight.others & (sight.turn > turn[0])).sum(axis=0),
        np.bitwise_count(sight.history[0] & RAISES),
        *[row[:3] for row in each_board],
        *[row[1:3] * sight.present[1:3] for row in each_opponent],
        np.bitwise_count(ranks[3] & _EIGHT),
        ranks[1] & RANK_BITS[:10] > 0,
        *recent_betting(sight),
    ]


def _lowest_five(ranks: Array) -> Array:
    """Of two such sets the lesser is the better low. Fewer than five ranks give the worst."""
    five: Array = ranks & _UP_TO.take(_NTH[4].take(ranks))
    return np.where(np.bitwise_count(ranks) >= 5, five, _ALL)


def _best_possible(boards: Array) -> Array:
    """Each board's low with the three lowest ranks that it lacks."""
    return _lowest_five(boards | _UP_TO.take(_NTH[2].take(~boards & _ALL)))


def _strengths(cards: Array, street: Street) -> dict[Strength, Array]:
    nth = _NTH.take(ace_low(masks.ranks_held(masks.by_suit(cards)).once), axis=1)
    return {
        Strength.THREE_LOWS: (nth[2] <= 8) & (street < SIXTH),
        Strength.ROUGH: nth[4] <= 11,
        Strength.FOUR_LOWS: (nth[3] <= 8) & (street < SEVENTH),
        Strength.NINE: nth[4] <= 9,
        Strength.EIGHT: nth[4] <= 8,
        Strength.SEVEN: nth[4] <= 7,
    }


PROFILE = Profile(
    _inputs,
    Habits(0.575, (0.56, 0.6, 0.62, 0.65, 0.72), (0.65, 0.78, 0.82, 0.87, 0.93), spread=2),
    _strengths,
)
