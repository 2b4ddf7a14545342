"""Whether guessing loses a sprint: the best blind guesser against a learner who works it out.

The guesser takes no time at all, and gives the answer that is most often right at each level.
Expected scores are exact, given how often that answer was right in the deals.
"""

from collections import Counter
from functools import cache
from random import Random

from tests.drills.test_dealing import offered
from tests.tools.benchmarks.report import Row, report
from trainer.drills.base import Level, Verdict
from trainer.drills.dealing import deal_drill
from trainer.drills.registry import all_drills
from trainer.stud.rules import STANDARD, Game
from trainer.study import sprint

DEALS = 400
CAREFUL_SECONDS, CAREFUL_ACCURACY = 5, 0.9


def expected_score(drill, length, chance_at, pace):
    """Of a player who takes `pace` seconds a question, and is right with `chance_at[level]`."""

    @cache
    def from_here(answered, misses):
        is_in_time = (answered + 1) * pace + misses * sprint.penalty(drill.id) < length
        if not is_in_time or answered > 200:  # an instant guesser has no other end
            return 0
        chance = chance_at[sprint.level(answered, length)]
        if_right = 1 + from_here(answered + 1, misses)
        return chance * if_right + (1 - chance) * from_here(answered + 1, misses + 1)

    return from_here(0, 0)


def careful_score(drill, length, pace=CAREFUL_SECONDS):
    return expected_score(drill, length, dict.fromkeys(Level, CAREFUL_ACCURACY), pace)


def best_guess_chance(drill, level):
    rng, right = Random(1), Counter()
    for _ in range(DEALS):
        question = deal_drill(drill, rng, list(Game), STANDARD, level)
        widget = drill.widget(question)
        for response in offered(widget) or [drill.right_response(question)]:
            # Cards are guessed by their places in the row.
            places = hasattr(widget, "cards") and tuple(
                map(widget.cards.index, widget.picked(response))
            )
            right[places or response] += drill.grade(question, response).verdict is Verdict.RIGHT
    return max(right.values()) / DEALS


def rows():
    for drill in all_drills():
        chance_at = {level: best_guess_chance(drill, level) for level in Level}
        for length in sprint.LENGTHS:
            guessed = expected_score(drill, length, chance_at, 0)
            careful = careful_score(drill, length)
            work = f"{drill.id}, {length} s, a miss costs {sprint.penalty(drill.id)} s"
            ratio = guessed / careful
            yield Row(work, f"{guessed:.1f}", f"{careful:.1f}", f"{ratio:.2f}×", "< 1×", ratio < 1)


if __name__ == "__main__":
    peer = f"{CAREFUL_SECONDS} seconds a question and is right {CAREFUL_ACCURACY:.0%} of the time"
    report("A guesser's score in a sprint", rows(), [f"The peer is a learner who takes {peer}."])
