"""What a question is expected to teach: more for a skill that is often missed, or long unasked.

The numbers were tuned on the simulated learners of `tests/tools/benchmarks/review.py`.
"""

from math import ceil

from trainer.study.track_record import MissRate

WORTH_ASKING = 0.25
WORTH_OF_NEW = 1.0
WORTH_OF_LEAK = 1000.0  # more than any other
SHAKY = 0.5  # the miss rate above which one question a day is not enough
UNPROVEN = MissRate(misses=1, answers=2)  # what is assumed before a skill's own answers
PROVEN = MissRate(misses=0.15, answers=2)  # or that, once FSRS has it established

_ALWAYS_FADING = 0.02  # so that a skill that is never missed still comes round
_SAME_DAY = 0.3  # so that a question is worth something however lately the skill was asked
_REPEAT = 0.8


def worth(rate: MissRate, idle_days: int) -> float:
    return (rate.chance + _ALWAYS_FADING) * (idle_days + _SAME_DAY)


def worth_of_repeat(rate: MissRate, times_asked: int) -> float:
    """Within one sitting. On a skill that is mostly missed, it beats a check on a known one."""
    return rate.chance * _REPEAT / times_asked


def days_until_worth_asking(rate: MissRate) -> int:
    return max(1, ceil(WORTH_ASKING / (rate.chance + _ALWAYS_FADING) - _SAME_DAY))
