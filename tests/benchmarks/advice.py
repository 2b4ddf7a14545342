"""The drills that give advice, held against the coach: what they ask, and what it is worth."""

from collections import Counter, defaultdict
from random import Random
from statistics import fmean

from tests.benchmarks.report import Row, report
from trainer.coach.lines import played_spots
from trainer.coach.spots import Choice, in_small_bets
from trainer.coach.strategy import estimate_holes
from trainer.coach.values import CLOSE_WITHIN
from trainer.drills.base import Drill
from trainer.drills.dealing import deal_alone, deal_skill, games_of
from trainer.drills.decisions.decision import decision_at, verdict_of
from trainer.drills.decisions.scene import Scene
from trainer.drills.decisions.skills import FIRST_IN, STEALING
from trainer.drills.registry import drill_named
from trainer.drills.thumb_audit import cost_of_advice, with_completion
from trainer.stud.cards import DECK
from trainer.stud.groups import Group, group_of
from trainer.stud.rule_of_thumb import Advice, advise
from trainer.stud.rules import STANDARD, Game
from trainer.stud.stakes import DEFAULT_STAKES
from trainer.stud.starts import Start

THIRD_STREET, PLAY_OR_FOLD = drill_named("third-street"), drill_named("play-or-fold")
DEALS = 1000  # for each skill: a standard error of 1.6 points, well inside the 5 allowed
MOST_FOR_A_FIXED_REPLY = 0.55
HANDS, HOLES = 1500, 60  # played for their lines; tried in each line


def facing_a_completion(game, rng):
    """Random starts at full tables where the coach has completed, with their scenes and values."""
    for spot, _ in played_spots(game, 1, HANDS, seats=8, stakes=in_small_bets(DEFAULT_STAKES)):
        is_first_turn = spot.turns and all(turn.seat != spot.seat for turn in spot.turns)
        if spot.bets_made == 1 and is_first_turn and rng.random() < 0.2:
            scene = Scene.of(spot)
            unseen = [card for card in DECK if card not in (*scene.showing, scene.start.door)]
            holes = [rng.sample(unseen, 2) for _ in range(HOLES)]
            estimates = estimate_holes(spot, holes)
            for at, hole in enumerate(holes):
                start = Start(*hole, scene.start.door)
                yield scene._replace(start=start), estimates[at]


def cost_row(name, costs):
    wrong = fmean(cost > CLOSE_WITHIN for cost in costs)
    print(f"{name:44}{len(costs):7}{wrong:10.1%}{fmean(costs):11.3f}")


def audit_rule_of_thumb(rng):
    print(f"\n{'The rule of thumb':44}{'Tables':>7}{'Over 0.3':>10}{'Mean cost':>11}\n")
    costs = defaultdict(list)
    for scene, values in facing_a_completion(Game.STUD, rng):
        advice = advise(scene.start, list(scene.rivals.values()), scene.showing)
        if advice is not Advice.DEPENDS:
            choices = [Choice.FOLD] if advice is Advice.FOLD else [Choice.CALL, Choice.RAISE]
            costs[advice].append(min(map(values.cost, choices)))
    for advice, each in costs.items():
        cost_row(f"random starts, says {advice}", each)
    for skill in PLAY_OR_FOLD.skills:
        costs = defaultdict(list)
        for _ in range(DEALS):
            unfiltered = Drill.deal(PLAY_OR_FOLD, skill, rng, Game.STUD, STANDARD)
            advice = Advice(PLAY_OR_FOLD.answer(unfiltered))
            table = with_completion(unfiltered.table, STANDARD)
            costs[advice].append(cost_of_advice(table, STANDARD, advice))
        for advice, each in sorted(costs.items()):
            cost_row(f"{skill.id}, says {advice}", each)


def hi_lo_groups(rng):
    print(f"\n{'Hi-lo starts, facing a completion':36}{'Starts':>7}{'Played':>8}{'Value':>8}\n")
    worth = defaultdict(list)
    for scene, values in facing_a_completion(Game.STUD8, rng):
        worth[group_of(scene.start)].append(max(values.of[Choice.CALL], values.of[Choice.RAISE]))
    for group in Group:
        each = worth[group]
        print(f"{group:36}{len(each):7}{fmean(v > 0 for v in each):8.0%}{fmean(each):8.2f}")


def marks_by_reply(deal, skill, game, rng):
    marks = Counter()
    for _ in range(DEALS):
        question = deal(skill, rng, [game], STANDARD)
        values = decision_at(question.table, game, STANDARD).values
        marks.update({c: verdict_of(values, c).mark / DEALS for c in values.of})
    return marks


def fixed_reply_rows(rng):
    """A skill's practice is half that skill and half the others. A lesson's row is all of it."""
    for game in Game:
        skills = [skill for skill in THIRD_STREET.skills if game in games_of(skill)]
        marks = {skill.id: marks_by_reply(deal_skill, skill, game, rng) for skill in skills}

        def mean(some, reply, marks=marks):
            return fmean([marks[skill.id][reply] for skill in some], [s.weight for s in some])

        scores = {f"{game}, the whole drill": {c: mean(skills, c) for c in Choice}}
        for skill in skills:
            others = [other for other in skills if other is not skill]
            name = f"{game}, practising {skill.id.partition('/')[2]}"
            scores[name] = {c: (mean([skill], c) + mean(others, c)) / 2 for c in Choice}
        for skill in skills:
            is_dealt_otherwise = skill in (FIRST_IN, STEALING)
            scores[f"{game}, a lesson of {skill.id.partition('/')[2]}"] = (
                marks_by_reply(deal_alone, skill, game, Random(0))
                if is_dealt_otherwise
                else marks[skill.id]
            )
        for name, by_reply in scores.items():
            reply, score = max(by_reply.items(), key=lambda item: item[1])
            target = f"≤ {MOST_FOR_A_FIXED_REPLY:.0%}"
            yield Row(name, f"{reply} {score:.1%}", "", "", target, score <= MOST_FOR_A_FIXED_REPLY)


def main():
    rng = Random(0)
    report(
        "The best fixed reply in third-street, a close answer being half a mark",
        fixed_reply_rows(rng),
    )
    audit_rule_of_thumb(rng)
    hi_lo_groups(rng)


if __name__ == "__main__":
    main()
