"""What opening a later street has in common in every game."""

from collections.abc import Callable, Sequence

from trainer.drills.base import Explanation, Grade, Level, Question
from trainer.drills.catalog.bring_in.doors import TIE_RULE as TIE_RULE
from trainer.drills.catalog.bring_in.doors import tie_by_seat
from trainer.drills.shared.deck import Deck
from trainer.stud.cards import Card, Seat
from trainer.stud.order import best_boards, first_to_act
from trainer.stud.rules import TieBreak
from trainer.stud.stakes import SEVENTH
from trainer.stud.table import Holding, Table, as_dealt, face_up
from trainer.text import Listed, Message, msg

Board = Sequence[Card]


def boards_of(question: Question) -> dict[Seat, Board]:
    return {seat: holding.up for seat, holding in question.table.live.items()}


def answer(question: Question) -> Seat:
    return first_to_act(boards_of(question), question.game, question.rules)


def runner_up(question: Question) -> Seat:
    others = boards_of(question)
    del others[answer(question)]
    return best_boards(others, question.game)[0]


def table_of(
    contenders: Sequence[Board], weaker: Callable[[], Board], street: int, deck: Deck, level: Level
) -> Table:
    """The contenders, among weaker boards and folded seats."""
    seats = level.seat_count(deck.rng)
    live = min(seats, 12 - len(contenders[0]) * 2 + deck.rng.randint(0, 1))
    boards = [*contenders, *(weaker() for _ in range(live - 2))]
    holdings = [_holding_on_street(deck.shuffled(board), street) for board in boards]
    holdings += [face_up([deck.draw()], folded=True) for _ in range(seats - live)]
    deck.rng.shuffle(holdings)
    return Table(tuple(holdings))


def _holding_on_street(board: Board, street: int) -> Holding:
    # Only its last down card tells seventh street from sixth.
    return as_dealt([None, None, *board, None]) if street == SEVENTH else face_up(board)


def explanation(
    question: Question, hand: object, reasons: list[Message], cards: Sequence[Card], rule: str
) -> Explanation:
    seat = answer(question)
    if question.table.community:
        reasons = [*reasons, msg("The community card does not count towards who opens.")]
    headline = msg("Seat {seat} acts first, showing {hand}.", seat=seat, hand=hand)
    return Explanation(headline, reasons, cards, rule, [seat])


def _top(board: Board, question: Question) -> Card:
    return max(board, key=question.game.opener.ranking.height)


def tie_facts(question: Question) -> tuple[list[Message], list[Card]]:
    """How tied boards are told apart, and the cards that do it."""
    boards, seat = boards_of(question), answer(question)
    tied = best_boards(boards, question.game)
    tie = msg("Seats {seats} tie, rank for rank.", seats=Listed(tied))
    if question.rules.board_tie is TieBreak.SEAT:
        return [tie, tie_by_seat(seat)], [card for each in tied for card in boards[each]]
    by_suit = msg(
        "The best suit of their highest rank breaks the tie. From the best they run spades, "
        "hearts, diamonds, clubs, so {card} wins it.",
        card=_top(boards[seat], question),
    )
    return [tie, by_suit], [_top(boards[each], question) for each in tied]


def missed_tie(question: Question, chosen: Board) -> Grade:
    if question.rules.board_tie is TieBreak.SUIT:
        note = msg(
            "You found the tie but not the suit that breaks it: {won} is above {lost}.",
            won=_top(boards_of(question)[answer(question)], question),
            lost=_top(chosen, question),
        )
    else:
        note = msg(
            "You found the tie, but under these rules the earlier seat wins it, whatever the suits."
        )
    return TIE_RULE.because(note)
