"""What is each seat paid at this showdown?"""

from random import Random

from trainer.drills.amount_widgets import Payouts, amounts_in, as_response
from trainer.drills.base import RIGHT, Drill, Explanation, Grade, Level, Question, Skill
from trainer.drills.catalog.payout import deals, facts
from trainer.drills.catalog.payout.mistakes import MISTAKES, diagnose
from trainer.drills.catalog.payout.paying import Payout, winners_of
from trainer.drills.shared.deck import Deck, require
from trainer.drills.shared.pots.deals import (
    paid_by_folded_seats,
    paid_by_live_seats,
    seated,
    with_unmatched_chips,
)
from trainer.drills.shared.shapes import check_showdown
from trainer.drills.tracks import Track
from trainer.stud.rules import Game, Rules
from trainer.stud.stakes import Chips
from trainer.stud.table import Table, as_dealt
from trainer.stud.written_pots import check_paid
from trainer.text import Message, msg

EACH_POT = Skill(
    "payout/each-pot",
    msg("One pot at a time"),
    msg("Each pot goes to the best hand among the seats that are in it."),
    stage=4,
    weight=1.5,
)
TIES = Skill(
    "payout/ties",
    msg("Ties and odd chips"),
    msg(
        "Equal hands share equally. An odd chip goes to the highest card, or for a low the lowest."
    ),
    stage=5,
)
HALVES = Skill(
    "payout/halves",
    msg("Halving the pot"),
    msg("Halve each pot between its best high and its best low. The odd chip goes to the high."),
    stage=5,
    weight=0.7,
    only_in=Game.STUD8,
)
QUARTERS = Skill(
    "payout/quarters",
    msg("Paying quarters"),
    msg("Halve the pot first. A tie then shares only its own half."),
    stage=6,
    weight=0.7,
    only_in=Game.STUD8,
)
NO_LOW = Skill(
    "payout/side-pot-without-low",
    msg("A side pot with no low"),
    msg("A low wins only from the pots that it is in. A pot with no low all goes to the high."),
    stage=6,
    weight=0.7,
    only_in=Game.STUD8,
)

_PLAIN_SHARE = 0.2  # of the plain payouts that are dealt, those that are asked
_HANDS = {
    EACH_POT.id: deals.any_hands,
    TIES.id: deals.with_tie,
    HALVES.id: deals.high_and_low,
    QUARTERS.id: deals.two_equal_lows,
    NO_LOW.id: deals.short_low,
}


def _payout(question: Question) -> Payout:
    return Payout.of(question.table, question.game)


class PayShowdown(Drill):
    id = "payout"
    title = msg("Pay the showdown")
    summary = msg("Push the right chips to each seat: side pots, halves, quarters and odd chips.")
    example = "(Ac 2d) 3h 4s 7c Kd (Jh) paid 10 / (Qs Qh) Qd 9c 8d 2h (3c) paid 25"
    order = 220
    games = tuple(Game)
    track = Track.DEALER
    skills = (EACH_POT, TIES, HALVES, QUARTERS, NO_LOW)
    mistakes = MISTAKES
    reads_paid = True
    has_twins = True

    def check(self, table: Table) -> Table:
        """The last seat left wins without showing."""
        check_paid(table)
        return check_showdown(table) if len(table.live) > 1 else table

    def propose_for(self, skill: str, deck: Deck, level: Level, game: Game, rules: Rules) -> Table:
        rng = deck.rng
        seats = 3 + deck.chance((0, 0.3, 0.6)[level])
        all_ins = _all_ins(rng, skill, level, seats)
        live = paid_by_live_seats(rng, level, seats, all_ins)
        folded = paid_by_folded_seats(rng, live, rng.randint(*((0, 1), (0, 2), (1, 4))[level]))
        if skill == EACH_POT.id and deck.chance(level.near_miss_share / 2):
            live = with_unmatched_chips(rng, live)
        hands = deck.attempt(lambda: _HANDS[skill](deck, game, seats))
        held = [as_dealt(hand)._replace(paid=n) for hand, n in zip(hands, live, strict=True)]
        table = seated(deck, held, folded)
        require(deck.chance(_PLAIN_SHARE) or not _is_plain(skill, Payout.of(table, game)))
        return table

    def skills_tested(self, question: Question) -> list[str]:
        payout = _payout(question)
        halved = [pot for pot in payout.settled if pot.shares[1:]]
        tested = {
            NO_LOW.id: payout.without_low and payout.low_winners,
            QUARTERS.id: any(len(pot.awards) > 2 for pot in halved),
            TIES.id: any(share.awards[1:] for share in payout.shares),
            HALVES.id: halved,
            EACH_POT.id: payout.settled[1:],
        }
        return [skill for skill, found in tested.items() if found] or [EACH_POT.id]

    def prompt(self, question: Question) -> Message:
        return msg("What is each seat paid?")

    def widget(self, question: Question) -> Payouts:
        return Payouts(len(question.table.holdings), tuple(question.table.live))

    def answer(self, question: Question) -> list[Chips]:
        return _payout(question).amounts

    def right_response(self, question: Question) -> str:
        return as_response(self.answer(question))

    def explain(self, question: Question) -> Explanation:
        payout = _payout(question)
        return Explanation(
            facts.headline(payout),
            facts.steps(payout),
            facts.deciding_cards(payout),
            "paying",
            sorted({seat for share in payout.shares for seat in winners_of(share)}),
            more=facts.hands_and_odd_chips(payout),
        )

    def judge(self, question: Question, response: str) -> Grade:
        payout, given = _payout(question), amounts_in(response)
        return RIGHT if given == payout.amounts else diagnose(payout, given)


def _is_plain(skill: str, payout: Payout) -> bool:
    """Whether one seat takes everything, or a tie leaves no odd chip."""
    if skill == TIES.id:
        return not any(facts.odd_chip_reason(share) for share in payout.shares)
    return sum(map(bool, payout.amounts)) == 1


def _all_ins(rng: Random, skill: str, level: Level, seats: int) -> int:
    if skill in (EACH_POT.id, NO_LOW.id):
        return rng.randint(1, seats - 2)
    return int(rng.random() < (0, 0.3, 0.7)[level])


DRILL = PayShowdown()
