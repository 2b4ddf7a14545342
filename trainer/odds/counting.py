"""Playing a position out to the showdown: by every deal, or by a sample of them."""

from collections.abc import Iterable

import numpy as np

from trainer.odds.deals import every_deal, random_deals
from trainer.odds.evaluator import Evaluator
from trainer.odds.heads_up import count_heads_up
from trainer.odds.outcomes import OutcomeCounts, Summary
from trainer.odds.position import Position
from trainer.odds.tables import Bytes


def sampled(position: Position, deals: int, seed: int, *, lows: bool) -> Summary:
    batches = random_deals(len(position.unseen), sum(position.needs), deals, seed)
    return _play_out(position, batches, lows)


def enumerated(position: Position, *, lows: bool) -> Summary:
    return _play_out(position, every_deal(len(position.unseen), position.needs), lows)


def heads_up(position: Position, *, lows: bool) -> Summary:
    outcomes = OutcomeCounts(2)
    for community in [(card,) for card in position.unseen] if position.community_due else [()]:
        deck = [card for card in position.unseen if card not in community]
        hands = [known + community for known in position.hands.values()]
        count_heads_up(outcomes, Evaluator(deck, lows=lows), hands)
    return outcomes.summary()


def _play_out(position: Position, batches: Iterable[Bytes], lows: bool) -> Summary:
    evaluator, outcomes = Evaluator(position.unseen, lows=lows), OutcomeCounts(len(position.hands))
    for batch in batches:
        hands, dealt = [], 0
        for known, need in zip(position.hands.values(), position.needs, strict=False):
            drawn = batch[dealt : dealt + need]
            if position.community_due:
                drawn = np.concatenate([drawn, batch[-1:]])
            hands.append(evaluator.rank(drawn, known))
            dealt += need
        outcomes.add(hands)
    return outcomes.summary()
