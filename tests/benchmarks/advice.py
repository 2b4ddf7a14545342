"""The drills that give advice, held against the coach: what they ask, and how long that takes."""

import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from statistics import fmean

from tests.benchmarks.report import Row, best_times, report, time_row
from tests.support import Visitor
from trainer.coach.lines import played_spots
from trainer.coach.spots import Choice, in_small_bets
from trainer.coach.strategy import estimate_holes
from trainer.drills.base import Drill
from trainer.drills.dealing import deal_drill, deal_skill, games_of
from trainer.drills.decisions.decision import CLOSE_WITHIN, Values
from trainer.drills.decisions.scene import Scene
from trainer.drills.registry import drill_named
from trainer.drills.thumb_audit import cost_of_advice, with_completion
from trainer.drills.twins import find_twin
from trainer.stud.cards import DECK
from trainer.stud.groups import Group, group_of
from trainer.stud.rule_of_thumb import Advice, advise
from trainer.stud.rules import STANDARD, Game
from trainer.stud.stakes import DEFAULT_STAKES
from trainer.stud.starts import Start
from trainer.web import create_app
from trainer.web.site import site_of

THIRD_STREET, PLAY_OR_FOLD = drill_named("third-street"), drill_named("play-or-fold")
DEALS = 400  # for each skill
MOST_FOR_A_FIXED_REPLY = 0.55
HANDS, HOLES = 1500, 60  # played for their lines; tried in each line
QUESTIONS = 60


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
                yield scene._replace(start=start), Values.read(estimates[at])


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


def fixed_reply_rows(rng):
    """A skill's practice is half that skill and half the others."""
    for game in Game:
        skills = [skill for skill in THIRD_STREET.skills if game in games_of(skill)]
        marks = {skill.id: Counter() for skill in skills}
        for skill in skills:
            for _ in range(DEALS):
                question = deal_skill(skill, rng, [game], STANDARD)
                values = Values(THIRD_STREET.extra_output(question)["values"], agreed=True)
                marks[skill.id].update({c: values.verdict(c).mark / DEALS for c in values.of})

        def mean(some, reply, marks=marks):
            return fmean([marks[skill.id][reply] for skill in some], [s.weight for s in some])

        scores = {f"{game}, the whole drill": {c: mean(skills, c) for c in Choice}}
        for skill in skills:
            others = [other for other in skills if other is not skill]
            name = f"{game}, practising {skill.id.partition('/')[2]}"
            scores[name] = {c: (mean([skill], c) + mean(others, c)) / 2 for c in Choice}
        for name, by_reply in scores.items():
            reply, score = max(by_reply.items(), key=lambda item: item[1])
            target = f"≤ {MOST_FOR_A_FIXED_REPLY:.0%}"
            yield Row(name, f"{reply} {score:.1%}", "", "", target, score <= MOST_FOR_A_FIXED_REPLY)


def time_rows(rng):
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(Path(folder))

        def questions(address, reply):
            """The three requests of a question: show it, take its answer, and explain it."""
            visitor = Visitor(app)
            spent = []
            serve = app.wsgi_app

            def timed(environ, start_response):
                started = time.process_time()
                response = serve(environ, start_response)
                spent.append(time.process_time() - started)
                return response

            page = visitor.get(address)
            app.wsgi_app = timed
            for _ in range(QUESTIONS):
                page = page.answer(reply).next()
            app.wsgi_app = serve
            return sum(spent) / QUESTIONS

        asked = [
            ("/drills/tier", "none"),
            ("/drills/third-street?game=stud", "call"),
            ("/drills/third-street?game=stud8", "call"),
            ("/drills/play-or-fold", "play"),
        ]
        rounds = [[questions(*each) for each in asked] for _ in range(3)]
        tier, *others = map(min, zip(*rounds, strict=True))
        site_of(app).store.close()
    for (address, _), seconds in zip(asked[1:], others, strict=True):
        yield time_row(f"{address}, against tier", seconds, tier, 5)
    dealt = [deal_drill(THIRD_STREET, rng, list(Game), STANDARD) for _ in range(QUESTIONS)]
    [twins] = best_times(lambda: [find_twin(each, Random(0)) for each in dealt], rounds=1)
    yield time_row("finding a twin, against a tier question", twins / QUESTIONS, tier, 5)


def main():
    rng = Random(0)
    report("A question with its feedback, in the server's CPU time", time_rows(rng))
    report(
        "The best fixed reply in third-street, a close answer being half a mark",
        fixed_reply_rows(rng),
    )
    audit_rule_of_thumb(rng)
    hi_lo_groups(rng)


if __name__ == "__main__":
    main()
