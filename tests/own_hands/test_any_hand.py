"""One hand that could not be graded would spoil the report for all the others."""

import re
from random import Random

from tests.histories.writing import random_hand
from tests.own_hands.uploading import file_of, upload
from tests.stud.play import FIXED, SPREAD
from trainer.histories.phh import write_phh
from trainer.stud.rules import RULE_SETS, Game
from trainer.stud.stakes import Setup


def odd_phh(random):
    """Any rules and stacks, and often with cards that were not recorded."""
    most = random.choice([10, 100, 5000])
    stacks = tuple(random.randint(1, most) for _ in range(random.choice([2, 3, 8])))
    rules, stakes = random.choice(list(RULE_SETS.values())), random.choice([FIXED, FIXED, SPREAD])
    setup = Setup(random.choice(list(Game)), rules, stakes, stacks)
    text, unknown = write_phh(random_hand(setup, random, random.choice([0, 0.4]))), random.random()

    def blanked(card):
        return "??" if random.random() < unknown - 0.7 else card[0]

    return re.sub(r"d dh p\d \w+", lambda deal: re.sub(r"[2-9TJQKA][cdhs]", blanked, deal[0]), text)


def check_hands(me, count):
    random = Random(count)
    page = upload(me, *(file_of(f"{n}.phh", odd_phh(random)) for n in range(count)))
    while options := page.soup.select("#pick-player option"):
        page = page.submit("#pick-player", player=random.choice(options)["value"])
    hands = me.export()["hands"]
    assert page.status == 200 and len(hands) > count / 2
    assert all((hand["hero"] is None) == (hand["lost"] is None) for hand in hands)
    for hand_id in range(1, len(hands) + 1):
        assert me.client.get(f"/hands/{hand_id}").status_code == 200
    return page


def test_any_hand_that_is_read_can_be_graded_and_replayed(me):
    assert "outside what the coach knows" in check_hands(me, 20).text
