"""Write out the cards of each played hand.

Format 3 stored only a hand's bets, and dealt it again from the run's id. This file has its own copy
of that deal, so that it gives the same cards whatever becomes of the rest of the program.
"""

import hmac
import json
from collections.abc import Iterator
from random import Random
from typing import Any

from sqlite_utils import Database

FIXED_IN_FORMAT_3 = {"opponents": "easy", "stakes": [20, 100, 200, 400], "stack": 100_00}
SHOWDOWN_QUESTION = 6


def upgrade(db: Database) -> None:
    for run_id, stored in db.execute("SELECT id, plan FROM runs WHERE kind = 'hand'").fetchall():
        [secret] = db.execute("SELECT value FROM site WHERE name = 'secret'").fetchone()
        plan, deck = json.loads(stored), _shuffled(secret, run_id)
        actions = list(_actions(plan, deck))
        del plan["bets"]
        plan |= FIXED_IN_FORMAT_3 | {"deck": " ".join(deck), "actions": actions}
        db.execute("UPDATE runs SET plan = ? WHERE id = ?", [json.dumps(plan), run_id])


def _shuffled(secret: str, run_id: str) -> list[str]:
    """The first card to be dealt comes first."""
    digest = hmac.digest(secret.encode(), f"deal\0hand\0{run_id}\0deck".encode(), "sha256")
    rng = Random(int(digest.hex()[:24], 16))
    deck = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
    # As Python 3.11 shuffles. Later versions are free to do it another way.
    for place in range(len(deck) - 1, 0, -1):
        while (other := rng.getrandbits((place + 1).bit_length())) > place:
            pass
        deck[place], deck[other] = deck[other], deck[place]
    return deck[::-1]


def _actions(plan: dict[str, Any], deck: list[str]) -> Iterator[str]:
    """The bets, with the deals and shows between them. It takes the cards dealt out of `deck`."""
    live, bets = [f"p{seat + 1}" for seat in range(plan["players"])], iter(plan["bets"])
    for street in range(3, 8):
        if street == 7 and len(deck) < len(live):
            yield f"d db {deck.pop(0)}"
        else:
            for player in live:
                cards = "".join(deck.pop(0) for _ in range(3 if street == 3 else 1))
                yield f"d dh {player} {cards}"
        to_act, first_to_show = set(live), None
        while to_act:  # nobody was ever all-in
            if (bet := next(bets, None)) is None:
                return
            yield bet
            player, move, *_ = bet.split()
            if move == "cbr":
                to_act, first_to_show = set(live), player
            elif move == "f":
                live.remove(player)
            to_act.remove(player)
            first_to_show = first_to_show or player
            if len(live) == 1:
                return
    if plan["next_point"] > SHOWDOWN_QUESTION:
        for player in sorted(live, key=lambda player: (player < str(first_to_show), player)):
            yield f"{player} sm -"
