"""Who opens later streets in stud and hi-lo: the best high board."""

from trainer.drills.base import RIGHT, Explanation, Grade, Level, Mistake, Question, Skill
from trainer.drills.catalog.first_to_act.boards import (
    TIE_RULE,
    Board,
    answer,
    boards_of,
    explanation,
    missed_tie,
    runner_up,
    table_of,
    tie_facts,
)
from trainer.drills.shared.deck import Deck, between, require, without
from trainer.stud.cards import RANKS, SUITS, Card, Rank, Seat
from trainer.stud.high import STRAIGHTS, Category, rank_high
from trainer.stud.low import is_low
from trainer.stud.names import high_name
from trainer.stud.order import best_boards
from trainer.stud.rules import Game
from trainer.stud.table import Table
from trainer.text import Message, msg

HIGH_CARD = Skill(
    "first-to-act/high-card",
    msg("The highest board"),
    msg("From fourth street on the best board opens. With no pair, that is the highest card."),
    stage=1,
)
SMALL_PAIR = Skill(
    "first-to-act/small-pair",
    msg("A small pair over big cards"),
    msg("Any pair on board, even twos, opens before any unpaired board."),
    stage=2,
)
KICKER = Skill(
    "first-to-act/kicker",
    msg("Kickers on the board"),
    msg("When the best cards match, compare the next ones, from the top down."),
    stage=3,
)
MADE_HANDS = Skill(
    "first-to-act/made-hands",
    msg("Pairs, two pair and trips"),
    msg("Boards rank quads, trips, two pair, pair, high cards. Within a kind, the higher wins."),
    stage=3,
)
FOUR_CARD_DRAW = Skill(
    "first-to-act/four-card-draw",
    msg("Four to a straight or flush"),
    msg("Four cards to a straight or a flush count only as high cards."),
    stage=4,
)
SUIT_TIE = Skill(
    "first-to-act/suit-tie",
    msg("Tied boards"),
    msg(
        "Under standard rules, tied boards go to the best suit of their highest rank. "
        "Under the other rule sets they go to the first tied seat from the dealer's left."
    ),
    stage=4,
)
HI_LO = Skill(
    "first-to-act/hi-lo",
    msg("Who opens in hi-lo"),
    msg("In hi-lo too the best high board opens. A fine low board earns nothing."),
    stage=4,
    only_in=Game.STUD8,
)

ACE_LOW = Mistake("ace-low", msg("Counted the ace as low"))
LOWEST = Mistake("lowest-board", msg("Chose the low board, as in Razz"))
COUNTED_DRAW = Mistake("counted-draw", msg("Counted four to a straight or flush"))
BIG_CARDS = Mistake("big-cards-over-pair", msg("Put big cards above a pair"))
HAND_ORDER = Mistake("hand-order", msg("Mixed up the order of hands"))
MISSED_KICKER = Mistake("missed-kicker", msg("Stopped before the kicker"))
MISSED = Mistake("missed-higher", msg("Missed a higher board"))

GAMES = (Game.STUD, Game.STUD8)
SKILLS = (HIGH_CARD, SMALL_PAIR, KICKER, MADE_HANDS, FOUR_CARD_DRAW, SUIT_TIE, HI_LO)
MISTAKES = (
    ACE_LOW,
    LOWEST,
    COUNTED_DRAW,
    BIG_CARDS,
    HAND_ORDER,
    MISSED_KICKER,
    MISSED,
    TIE_RULE,
)

_MATCHED = {Category.PAIR: 2, Category.TRIPS: 3, Category.TWO_PAIR: 4, Category.QUADS: 4}


def _is_draw(board: Board) -> bool:
    ranks = {card.rank for card in board}
    suited = len({card.suit for card in board}) == 1
    return len(ranks) == 4 and (suited or any(ranks.issubset(run) for run in STRAIGHTS))


def _is_low_board(board: Board) -> bool:
    return len({card.rank for card in board if is_low(card.rank)}) == len(board)


def _has_big_cards(board: Board, beaten_by: Rank) -> bool:
    """Whether its ranks could have made it look better than the hand that beats it."""
    top = max(board).rank
    return top > beaten_by and (top > Rank.EIGHT or bool(rank_high(board).category))


def _first_difference(better: Board, worse: Board) -> tuple[int, Card, Card]:
    """Where two unequal boards of one kind first differ, and each one's card there."""
    pairs = zip(_by_importance(better), _by_importance(worse), strict=True)
    return next((at, won, lost) for at, (won, lost) in enumerate(pairs) if won.rank != lost.rank)


def _by_importance(board: Board) -> list[Card]:
    ranks = rank_high(board).ranks
    return sorted(board, key=lambda card: ranks.index(card.rank))


def _made_part(board: Board) -> list[Card]:
    """The matched cards, or else the top one."""
    return _by_importance(board)[: _MATCHED.get(rank_high(board).category, 1)]


def _kicker_decides(better: Board, worse: Board) -> bool:
    first, second = rank_high(better), rank_high(worse)
    made = len(_made_part(better))
    return first != second and (first.category, first.ranks[:made]) == (
        second.category,
        second.ranks[:made],
    )


def _unpaired_ranks(deck: Deck, top: Rank, size: int) -> list[Rank]:
    return [top, *deck.distinct(between(2, top - 1), size - 1)]


def _with_kickers(deck: Deck, made: list[Rank], size: int) -> list[Rank]:
    return made + deck.distinct(without(RANKS, made), size - len(made))


def _contenders(skill: str, deck: Deck, size: int, near: bool) -> list[list[Card]]:
    """The board that should open, and one that a learner might pick instead."""
    pick = deck.rng.choice
    top, small, big = pick(between(11, 14)), pick(between(2, 7)), pick(between(10, 14))
    best = _unpaired_ranks(deck, top, size)
    if skill == FOUR_CARD_DRAW.id:
        suits = [pick(SUITS)] if deck.chance(0.6) else SUITS
        least = pick(between(2, 8))
        in_a_row = len(suits) > 1 or near
        draw = between(least, least + 3) if in_a_row else deck.distinct(between(2, 12), 4)
        cards = deck.take_each(draw, suits)
        if deck.chance(0.15):  # it can open all the same, on its high card
            return [cards, deck.take_each(_unpaired_ranks(deck, Rank(max(draw) - 1), size))]
        best = _unpaired_ranks(deck, pick(between(max(draw) + 1, 14)), size)
        return [
            deck.take_each(best if deck.chance(0.6) else _with_kickers(deck, [small] * 2, 4)),
            cards,
        ]
    if skill == SUIT_TIE.id:
        rival = best = _with_kickers(deck, [small] * 2, size) if near and deck.chance(0.5) else best
    elif skill == KICKER.id:
        shared = [small] * 2 if size > 2 and deck.chance(0.4) else [top]
        rest = deck.distinct(without(between(2, top - 1), shared), size - len(shared) + 1)
        best, rival = shared + rest[:-1], shared + (rest[:-2] + rest[-1:] if near else rest[1:])
    elif skill == SMALL_PAIR.id:
        best = _with_kickers(deck, [small] * 2, size)
        rival = deck.distinct(between(10, 14), size) if near else _unpaired_ranks(deck, top, size)
    elif skill == MADE_HANDS.id:
        other = pick(without(between(2, 9), [small]))
        match_ups = [([big] * 2, [other] * 2), ([small] * 3, [big] * 2)]
        match_ups += [([small, other] * 2, [big] * 2), ([small] * 3, [big, other] * 2)]
        match_ups += [([small, other] * 2, [big] * 2), ([small] * 4, [big] * 3)]
        fitting = [pair for pair in match_ups if max(map(len, pair)) <= size]
        best, rival = (_with_kickers(deck, made, size) for made in pick(fitting))
    elif skill == HI_LO.id:
        rival = deck.distinct(between(2, 7), size)
    else:
        rival = _unpaired_ranks(deck, Rank(top - 1) if near else pick(between(8, top - 1)), size)
    return [deck.take_each(best), deck.take_each(rival)]


def _weaker_board(deck: Deck, best: Board) -> list[Card]:
    value = rank_high(best)
    ceiling = Rank.ACE if value.category else value.ranks[0] - 1
    return deck.take_each(deck.distinct(between(2, ceiling), len(best)))


def propose(skill: str, deck: Deck, level: Level) -> Table:
    street = deck.rng.choice((6, 7) if skill == FOUR_CARD_DRAW.id else (4, 4, 5, 5, 6, 7))
    boards = _contenders(skill, deck, min(street - 2, 4), deck.chance(level.near_miss_share))
    require(rank_high(boards[0]) >= rank_high(boards[1]))
    return table_of(boards, lambda: _weaker_board(deck, boards[0]), street, deck, level)


def skills_tested(question: Question) -> list[str]:
    boards, seat = boards_of(question), answer(question)
    best, rival = boards[seat], boards[runner_up(question)]
    first, second = rank_high(best), rank_high(rival)
    others = [board for board in boards.values() if board is not best]
    lone_pair = first.category is Category.PAIR and not second.category
    tested = {
        SUIT_TIE.id: first == second,
        FOUR_CARD_DRAW.id: any(map(_is_draw, boards.values())),
        KICKER.id: _kicker_decides(best, rival),
        SMALL_PAIR.id: lone_pair and second.ranks[0] > first.ranks[0],
        HI_LO.id: question.game.splits_pot and any(map(_is_low_board, others)),
        MADE_HANDS.id: bool(first.category),
        HIGH_CARD.id: not first.category,
    }
    return [skill for skill, found in tested.items() if found]


def explain(question: Question) -> Explanation:
    boards, seat = boards_of(question), answer(question)
    best, tied = boards[seat], best_boards(boards, question.game)
    hand = high_name(rank_high(best))
    if tied[1:]:
        reasons, cards = tie_facts(question)
    else:
        rival = runner_up(question)
        reason, cards = _comparison(best, boards[rival], rival)
        reasons = [reason]
    reasons += [
        msg("{cards} is only a draw, so it counts as high cards.", cards=board)
        for board in boards.values()
        if _is_draw(board)
    ][:1]
    if question.game.splits_pot:
        reasons.append(msg("The best high board opens in hi-lo too."))
    return explanation(question, hand, reasons, cards, "ties" if tied[1:] else "first-to-act")


def judge(question: Question, response: str) -> Grade:
    boards, seat = boards_of(question), answer(question)
    if int(response) == seat:
        return RIGHT
    best, chosen = boards[seat], boards[int(response)]
    first, second = rank_high(best), rank_high(chosen)
    hands = {"best": high_name(first), "chosen": high_name(second)}
    if first == second:
        return missed_tie(question, chosen)
    if _is_draw(chosen):
        note = msg("You counted the draw, but {cards} is just {chosen}.", cards=chosen, **hands)
        return COUNTED_DRAW.because(note)
    if _kicker_decides(best, chosen):
        _, won, lost = _first_difference(best, chosen)
        note = msg("You stopped too soon: further down, {won} beats {lost}.", won=won, lost=lost)
        return MISSED_KICKER.because(note)
    if question.game.splits_pot and _is_low_board(chosen):
        note = msg("You chose a low board, {cards}. A low never earns the lead.", cards=chosen)
        return LOWEST.because(note)
    if first.category > second.category and _has_big_cards(chosen, first.ranks[0]):
        note = msg("You went by the big cards, but {best} beats {chosen}.", **hands)
        return (HAND_ORDER if second.category else BIG_CARDS).because(note)
    if first.category == second.category and first.ranks[0] is Rank.ACE:
        note = msg("You may have counted the ace as low: {best} beats {chosen}.", **hands)
        return ACE_LOW.because(note)
    is_lowest = second == min(map(rank_high, boards.values()))
    if is_lowest or int(response) in best_boards(boards, Game.RAZZ):
        note = msg("You chose the lowest board, as in Razz. In this game the highest opens.")
        return LOWEST.because(note)
    return MISSED.because(msg("You missed a better board: {best} beats {chosen}.", **hands))


def _comparison(best: Board, rival: Board, rival_seat: Seat) -> tuple[Message, list[Card]]:
    hand = high_name(rank_high(rival))
    if _kicker_decides(best, rival):
        at, won, lost = _first_difference(best, rival)
        reason = msg(
            "Seat {seat} also shows {hand}, so the next cards decide: {won} beats {lost}.",
            seat=rival_seat,
            hand=hand,
            won=won,
            lost=lost,
        )
        return reason, [*_by_importance(best)[: at + 1], lost]
    reason = msg(
        "The best board opens, and {cards} beats the next best, {hand} in seat {seat}.",
        cards=_made_part(best),
        hand=hand,
        seat=rival_seat,
    )
    return reason, _made_part(best)
