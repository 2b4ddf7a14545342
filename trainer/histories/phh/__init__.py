"""Poker hand histories (PHH): TOML files of variant `F7S`, `F7S/8` or `FR`, with one hand or more.

Three extension fields are read and written: `_rules` names the rule set, `_limits` gives the least
and greatest bet of each street in spread limit, and `_openers` pairs a street with the seat that
opened it, where the room's choice was not the rule set's.
"""

from trainer.histories.phh.recorded import PHH, read_phh
from trainer.histories.phh.write import write_phh

__all__ = ["PHH", "read_phh", "write_phh"]
