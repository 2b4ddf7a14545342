from collections import Counter
from itertools import combinations

import pytest

from trainer.odds.draws import finishing_chances
from trainer.stud.cards import DECK
from trainer.stud.high import Category, rank_high
from trainer.stud.low import rank_ace_to_five, rank_low
from trainer.stud.notation import parse_cards
from trainer.stud.rules import Game
from trainer.text import InputError, render


@pytest.mark.parametrize(("gone", "chance"), list(enumerate([0.236, 0.196, 0.158, 0.123, 0.091])))
def test_a_three_flush_fills_less_often_as_its_suit_shows(gone, chance):
    seen = parse_cards("2h 3h 5h Jh")[:gone] + parse_cards("2c 3c 5c Jc Qd Kd 7s")[gone:]
    categories = finishing_chances(parse_cards("Ah 9h 4h"), seen).categories
    assert round(categories[Category.FLUSH] + categories[Category.STRAIGHT_FLUSH], 3) == chance


@pytest.mark.parametrize(("own", "chance"), [("Ac 4d 7h", 0.4827), ("Ac 4d 7h Ks", 0.3238)])
def test_three_lows_make_a_low(own, chance):
    assert round(finishing_chances(parse_cards(own), []).low, 4) == chance


@pytest.mark.parametrize("known", [4, 5, 6, 7])
def test_the_chances_match_the_engine_ranking_every_draw(known):
    own, seen = parse_cards("5h 6h 7h 7c 2h Ad 8s")[:known], parse_cards("4h 7d Kh 9s")
    unseen = sorted(set(DECK) - {*own, *seen})
    hands = [own + drawn for drawn in combinations(unseen, 7 - known)]
    counts = Counter(rank_high(hand).category for hand in hands)
    chances = finishing_chances(own, iter(seen + own))
    assert chances.categories == {kind: counts[kind] / len(hands) for kind in Category}
    assert chances.low == sum(rank_low(hand) is not None for hand in hands) / len(hands)


@pytest.mark.parametrize(
    ("own", "seen", "code"),
    [
        (DECK[:2], [], "card-count"),
        (DECK[:8], [], "card-count"),
        (DECK[:3], DECK[6:], "deck-short"),
    ],
)
def test_a_hand_that_cannot_be_counted_is_refused(own, seen, code):
    with pytest.raises(InputError) as refused:
        finishing_chances(own, seen)
    assert refused.value.code == code


def test_razz_chances_are_those_of_every_draw():
    own, seen = parse_cards("Ac 2d 2h 7s Kd"), parse_cards("3c 3d 4h 7c")
    left = [card for card in DECK if card not in own + seen]
    lows = [rank_ace_to_five(own + drawn) for drawn in combinations(left, 2)]
    names = Counter(
        "A pair or worse" if low.category else f"{low.ranks[0].face}-high low" for low in lows
    )
    chances = finishing_chances(own, seen, Game.RAZZ)
    found = {
        render(chances.names[kind]): share for kind, share in chances.categories.items() if share
    }
    assert found == {name: count / len(lows) for name, count in names.items()}
    assert round(finishing_chances(own[:2] + own[3:4], [], Game.RAZZ).low, 4) == 0.4827
