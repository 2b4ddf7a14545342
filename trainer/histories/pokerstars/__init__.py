"""PokerStars hand histories, as its client writes them in English.

`splitting` finds the hands. `header` and `transcript` read what each one says, `setups` works out
its stakes, `playing` puts it through the engine, and `read` checks the result.
"""

from trainer.histories.pokerstars.read import POKERSTARS

__all__ = ["POKERSTARS"]
