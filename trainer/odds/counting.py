"""Playing a position out to the showdown: by every deal, or by a sample of them."""

from collections.abc import Iterable

import numpy as np

from trainer.odds.deals import around, every_deal, random_deals
from trainer.odds.evaluator import Evaluator
from trainer.odds.heads_up import count_heads_up
from trainer.odds.outcomes import OutcomeCounts, Summary
from trainer.odds.position import Position
from trainer.odds.tables import Bytes
from trainer.stud.cards import Rank
from trainer.stud.rules import Game


def sampled(position: Position, game: Game, deals: int, seed: int) -> Summary:
    counts = OutcomeCounts(len(position.hands))
    left = len(position.unseen) - len(position.ranked)
    batches = random_deals(left, sum(position.needs), deals, seed)
    if position.ranked:
        rng = np.random.default_rng([abs(seed), seed < 0, 1])
        batches = (around(_suited(position, batch.shape[1], rng), batch) for batch in batches)
    _play_out(counts, position, batches, game)
    return counts.summary()


def enumerated(position: Position, game: Game) -> Summary:
    counts = OutcomeCounts(len(position.hands))
    for suited in position.each_suiting():
        _play_out(counts, suited, every_deal(len(suited.unseen), suited.needs), game)
    return counts.summary()


def heads_up(position: Position, game: Game) -> Summary:
    counts = OutcomeCounts(2)
    for suited in position.each_suiting():
        for community in [(card,) for card in suited.unseen] if suited.community_due else [()]:
            deck = [card for card in suited.unseen if card not in community]
            hands = [known + community for known in suited.hands.values()]
            count_heads_up(counts, Evaluator(game, deck), hands)
    return counts.summary()


def _suited(position: Position, deals: int, rng: np.random.Generator) -> Bytes:
    """A row for each card written like `K?`, with a random unseen card of its rank in each deal."""
    shuffled: dict[Rank, list[Bytes]] = {}
    for rank in dict.fromkeys(rank for _, rank in position.ranked):
        places = [[at] for at, card in enumerate(position.unseen) if card.rank is rank]
        shuffled[rank] = list(rng.permuted(np.array(places, np.uint8).repeat(deals, 1), axis=0))
    return np.stack([shuffled[rank].pop() for _, rank in position.ranked])


def _play_out(
    counts: OutcomeCounts, position: Position, batches: Iterable[Bytes], game: Game
) -> None:
    """A batch has a row for each of `position.ranked`, and then rows for `position.needs`."""
    evaluator = Evaluator(game, position.unseen)
    for batch in batches:
        hands, dealt = [], len(position.ranked)
        for (seat, known), need in zip(position.hands.items(), position.needs, strict=False):
            drawn = batch[dealt : dealt + need]
            shared = [-1] if position.community_due else []
            if rows := [at for at, (by, _) in enumerate(position.ranked) if by == seat] + shared:
                drawn = np.concatenate([drawn, batch[rows]])
            hands.append(evaluator.rank(drawn, known))
            dealt += need
        counts.add(hands)
