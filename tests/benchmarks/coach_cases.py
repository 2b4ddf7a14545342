"""What the coach says that others' third-street choices cost. It is never trained on these."""

import json
from pathlib import Path

from trainer.coach.hands import choice_of, spot_of
from trainer.coach.spots import Choice, Untrained
from trainer.coach.strategy import estimate
from trainer.histories.phh import read_phh
from trainer.stud.actions import BetTo, CheckOrCall, Fold
from trainer.stud.notation import parse_table
from trainer.stud.rules import STANDARD, Game
from trainer.stud.stakes import THIRD
from trainer.stud.third_street import learners_turn

_TESTS = Path(__file__).resolve().parents[1]
WSOP = _TESTS.parents[1] / "shared" / "cases" / "wsop-2023"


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
    """The cost of each decision but posting the bring-in, and how many the coach refuses."""
    costs, refused = [], 0
    for path in sorted(WSOP.glob("*.phh")):
        hand = read_phh(path.read_bytes()).hand
        for count, action in enumerate(hand.log):
            before = hand.after(count)
            if before.street == THIRD and isinstance(action, Fold | CheckOrCall | BetTo):
                try:
                    costs.append(estimate(spot_of(before)).cost(choice_of(action)))
                except Untrained:
                    refused += 1
    return costs, refused
