"""Whole hands through the engine, beside PokerKit. Run: python -m tests.tools.benchmarks.engine"""

from functools import partial
from random import Random

import pokerkit

from tests.tools.benchmarks.report import best_times, rate_row, report
from trainer.stud.actions import Deal, Show
from trainer.stud.cards import DECK
from trainer.stud.hand import Hand
from trainer.stud.options import Move
from trainer.stud.rules import CARDROOM, Game
from trainer.stud.stakes import Setup, Stakes
from trainer.stud.turns import Need

STAKES = (1, 3, 10, 20)  # ante, bring-in, small bet, big bet
STACKS = (1000,) * 6
RAISES = 0.2
FOLDS = (0, 0.3, 0.7)
OUR_HANDS, PEER_HANDS = 400, 60
PEER_GAMES = {
    Game.STUD: pokerkit.FixedLimitSevenCardStud,
    Game.STUD8: pokerkit.FixedLimitSevenCardStudHighLowSplitEightOrBetter,
}


def ours(game, folds, hands):
    shuffler, chance = Random(0), Random(1).random
    setup = Setup(game, CARDROOM, Stakes.fixed(*STAKES), STACKS)
    bet, deal, call = Need.BET, Need.DEAL, Move.CALL
    for _ in range(hands):
        hand, deck = Hand(setup), list(DECK)
        shuffler.shuffle(deck)
        while hand.settlement is None:
            if hand.need is bet:
                legal, roll = hand.legal(), chance()
                if roll < folds and legal.stay.move is call:
                    hand.act(legal.fold.action())
                elif roll > 1 - RAISES and legal.raises:
                    hand.act(legal.raises[0].action())
                else:
                    hand.act(legal.stay.action())
            elif hand.need is deal:
                due = hand.cards_due
                hand.act(Deal(hand.actor, tuple(deck[-due:])))
                del deck[-due:]
            else:
                hand.act(Show(hand.actor))


def peer(game, folds, hands):
    chance = Random(1).random
    new_hand = PEER_GAMES[game](tuple(pokerkit.Automation), True, *STAKES)
    for _ in range(hands):
        state = new_hand(STACKS, len(STACKS))
        while state.status:
            roll = chance()
            if roll < folds and not state.bring_in_status and state.checking_or_calling_amount:
                state.fold()
            elif roll > 1 - RAISES and state.can_complete_bet_or_raise_to():
                state.complete_bet_or_raise_to()
            elif state.bring_in_status:
                state.post_bring_in()
            else:
                state.check_or_call()


def rows():
    for game in Game:
        for folds in FOLDS:
            our_time, peer_time = best_times(
                partial(ours, game, folds, OUR_HANDS), partial(peer, game, folds, PEER_HANDS)
            )
            work = f"Six-player hands, {game}, folding {folds:.0%}"
            yield rate_row(work, OUR_HANDS / our_time, PEER_HANDS / peer_time, 10, "hands")


if __name__ == "__main__":
    notes = [
        "Best CPU time of interleaved rounds, from the shuffle to the settled pot. The peer is "
        "PokerKit.",
        f"At each turn a player bets or raises {RAISES:.0%} of the time, folds to a bet as often "
        "as the",
        "row says, and otherwise checks or calls.",
    ]
    report("Hand engine", rows(), notes)
