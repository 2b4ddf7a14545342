"""Who opens later streets in Razz: the lowest board."""

from trainer.drills.base import RIGHT, Explanation, Grade, Level, Mistake, Question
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
from trainer.drills.shared import razz
from trainer.drills.shared.deck import Deck, require, without
from trainer.drills.shared.razz import lows_between, razz_skill
from trainer.stud.cards import SUITS, Card, Rank
from trainer.stud.low import Low, rank_ace_to_five
from trainer.stud.names import low_name
from trainer.stud.order import best_boards
from trainer.stud.rules import Game
from trainer.stud.table import Table
from trainer.text import msg

LOWEST_BOARD = razz_skill(
    "first-to-act/razz-lowest-board",
    msg("Razz: the lowest board"),
    msg("In Razz the lowest board opens. Look at each board's highest card first."),
    stage=1,
)
ACE = razz_skill("first-to-act/razz-ace", msg("Razz: an ace on board"), razz.ACE_IS_LOW, stage=2)
NEXT_CARD = razz_skill(
    "first-to-act/razz-next-card",
    msg("Razz: boards with one top card"),
    msg("When the highest cards match, compare the next highest. The lower wins."),
    stage=3,
)
PAIRS = razz_skill(
    "first-to-act/razz-pairs", msg("Razz: a paired board"), razz.PAIR_IS_WORSE, stage=3
)
FOUR_CARD_DRAW = razz_skill(
    "first-to-act/razz-four-card-draw",
    msg("Razz: four to a straight or flush"),
    razz.NO_STRAIGHTS,
    stage=4,
    weight=0.6,
)
SUIT_TIE = razz_skill(
    "first-to-act/razz-suit-tie",
    msg("Razz: tied boards"),
    msg(
        "Under standard rules, tied boards go to the best suit of their highest rank. "
        "Under the other rule sets they go to the first tied seat from the dealer's left."
    ),
    stage=4,
)

STUD_RULE = Mistake("highest-board", msg("Chose the high board, as in stud"))
MISSED = Mistake("missed-lower", msg("Missed a lower board"))

GAMES = (Game.RAZZ,)
SKILLS = (LOWEST_BOARD, ACE, NEXT_CARD, PAIRS, FOUR_CARD_DRAW, SUIT_TIE)
MISTAKES = (
    STUD_RULE,
    razz.ACE_HIGH,
    razz.COUNTED_PAIR,
    razz.BOTTOM_UP,
    razz.FEARED_STRAIGHT,
    TIE_RULE,
    MISSED,
)


def _under(deck: Deck, top: int, size: int, least: int = 1) -> list[Rank]:
    """Different ranks, of which `top` is the highest."""
    return [Rank(top), *deck.distinct(lows_between(least, top - 1), size - 1)]


def _contenders(skill: str, deck: Deck, size: int, near: bool) -> list[list[Card]]:
    """The board that should open, and one that a learner might pick instead."""
    top = deck.rng.randint(size + 3, 10)
    # A near miss has the lower cards underneath.
    best = _under(deck, top, size, least=3 if near else 2)
    rival = _under(deck, top + (1 if near else deck.rng.randint(1, 3)), size, least=2)
    if skill == FOUR_CARD_DRAW.id:
        suits = [deck.rng.choice(SUITS)] if deck.chance(0.5) else SUITS
        ranks = best if len(suits) == 1 else list(lows_between(top - 3, top))
        return [deck.take_each(ranks, suits), deck.take_each(rival)]
    if skill == ACE.id:
        best[-1] = Rank.ACE
    elif skill == NEXT_CARD.id:
        rival = _under(deck, top, size) if size > 2 or near else [Rank(top), Rank(top - 1)]
    elif skill == SUIT_TIE.id:
        rival = best = [*best[:-1], Rank.ACE] if near and deck.chance(0.5) else best
    elif skill == PAIRS.id:
        pair = deck.rng.choice(lows_between(1, 5))
        rival = [pair, pair, *deck.distinct(without(lows_between(1, 7), [pair]), size - 2)]
        best = _under(deck, deck.rng.randint(9, 12), size)
    return [deck.take_each(best), deck.take_each(rival)]


def propose(skill: str, deck: Deck, level: Level) -> Table:
    street = deck.rng.choice((6, 7) if skill == FOUR_CARD_DRAW.id else (4, 4, 5, 5, 6, 7))
    size = min(street - 2, 4)
    boards = _contenders(skill, deck, size, deck.chance(level.near_miss_share))
    best, rival = sorted(map(rank_ace_to_five, boards))

    def weaker() -> Board:
        # Those who are still in mostly began with a low door card.
        board = [deck.draw(lows_between(1, 8)), *(deck.draw() for _ in range(size - 1))]
        require(rank_ace_to_five(board) > (best if rival.category else rival))
        return board

    return table_of(boards, lambda: deck.attempt(weaker), street, deck, level)


def _lower_but_paired(boards: list[Board], best: Board) -> list[Board]:
    """Those that lose only for their matching cards."""
    low = rank_ace_to_five(best)
    values = ((board, rank_ace_to_five(board)) for board in boards)
    return [
        board
        for board, value in values
        if value.category > low.category and max(value.values) <= max(low.values)
    ]


def skills_tested(question: Question) -> list[str]:
    boards = boards_of(question)
    best, rival = boards[answer(question)], boards[runner_up(question)]
    first, second = rank_ace_to_five(best), rank_ace_to_five(rival)
    same_top = first.category == second.category and first.values[0] == second.values[0]
    tested = {
        SUIT_TIE.id: first == second,
        PAIRS.id: first.category or _lower_but_paired(list(boards.values()), best),
        FOUR_CARD_DRAW.id: razz.is_run_or_suited(best),
        NEXT_CARD.id: same_top and first != second,
        ACE.id: razz.has_ace(best),
    }
    return [skill for skill, found in tested.items() if found] or [LOWEST_BOARD.id]


def _name(low: Low) -> object:
    return low_name(low) if low.category else str(low)


def explain(question: Question) -> Explanation:
    boards, rival = boards_of(question), runner_up(question)
    best = boards[answer(question)]
    first, second = rank_ace_to_five(best), rank_ace_to_five(boards[rival])
    if first == second:
        reasons, cards = tie_facts(question)
    else:
        opens = msg(
            "In Razz the lowest board opens. The next lowest is {hand}, in seat {seat}.",
            hand=_name(second),
            seat=rival,
        )
        reasons, cards = [opens], list(best)
        if first.category == second.category:
            at, _, lost = razz.first_difference(best, boards[rival])
            reasons.append(razz.comparison(best, boards[rival]))
            cards = [*razz.playing(best)[: at + 1], lost]
    facts = (
        (not first.category and _lower_but_paired(list(boards.values()), best), razz.PAIR_IS_WORSE),
        (first.category and first.category < second.category, razz.FEWER_MATCHES),
        (razz.has_ace(best), razz.ACE_IS_LOW),
        (razz.is_run_or_suited(best), razz.NO_STRAIGHTS),
    )
    reasons += [fact for holds, fact in facts if holds]
    return explanation(question, _name(first), reasons, cards, "razz-first-to-act")


def judge(question: Question, response: str) -> Grade:
    boards, seat, picked = boards_of(question), answer(question), int(response)
    if picked == seat:
        return RIGHT
    best, chosen = boards[seat], boards[picked]
    first, second = rank_ace_to_five(best), rank_ace_to_five(chosen)
    if first == second:
        return missed_tie(question, chosen)
    if _lower_but_paired([chosen], best):
        note = msg("{cards} look low, but matching ranks count against them.", cards=chosen)
        return razz.COUNTED_PAIR.because(note)
    # Someone who passed over higher boards was looking for a low one.
    is_near = picked == runner_up(question) and len(boards) > 2
    if picked in best_boards(boards, Game.STUD) and not is_near:
        note = msg("You chose the best high board, as in stud. In Razz the lowest opens.")
        return STUD_RULE.because(note)
    if not second.category and (grade := razz.misread(best, chosen)):
        return grade
    hands = {"best": _name(first), "chosen": _name(second)}
    return MISSED.because(msg("You missed a better board: {best} beats {chosen}.", **hands))
