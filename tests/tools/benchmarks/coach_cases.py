"""What the coach says that others' third-street choices cost. It is never trained on these."""

import json
from collections import defaultdict
from pathlib import Path

from trainer.coach.hands import choice_of, nearest_spot, spot_of
from trainer.coach.spots import Choice, Untrained
from trainer.coach.strategy import estimate
from trainer.histories.phh import read_phh
from trainer.stud.actions import BetTo, CheckOrCall, Fold
from trainer.stud.notation import parse_table
from trainer.stud.rules import STANDARD, Game
from trainer.stud.stakes import THIRD
from trainer.stud.written_betting import learners_turn

_TESTS = Path(__file__).resolve().parents[2]
WSOP = _TESTS.parents[1] / "shared" / "cases" / "wsop-2023"
SHORT_STACK = "untrained-short-stack"


def spot_at(text, game):
    return spot_of(learners_turn(parse_table(text), game, STANDARD).hand())


def advised_costs():
    """For each spot, the cost of the cheapest action that is advised."""
    costs = []
    for line in (_TESTS / "cases" / "spots.jsonl").read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        found = estimate(spot_at(case["table"], Game(case["game"])))
        costs.append(min(found.cost(Choice(advised)) for advised in case["advised"]))
    return costs


def wsop_costs():
    """The cost of each decision but posting the bring-in, by why the coach would not value it.

    Short stacks are taken for deep, as in the notation. With unknown cards there is no cost.
    """
    costs = defaultdict(list)
    for path in sorted(WSOP.glob("*.phh")):
        hand = read_phh(path.read_bytes()).hand
        for count, action in enumerate(hand.log):
            before = hand.after(count)
            if before.street == THIRD and isinstance(action, Fold | CheckOrCall | BetTo):
                refusal = _refusal(before)
                found = refusal in (None, SHORT_STACK) and estimate(nearest_spot(before))
                costs[refusal].append(found.cost(choice_of(action)) if found else None)
    return costs


def _refusal(hand):
    try:
        estimate(spot_of(hand))
    except Untrained as error:
        return error.code
    return None
