"""The drills that give advice, held against the coach: what they ask, and what it is worth."""

from collections import Counter, defaultdict
from random import Random
from statistics import fmean

from tests.tools.benchmarks import later_street
from tests.tools.benchmarks.report import Row, report
from trainer.coach.lines import played_spots
from trainer.coach.spots import Choice, in_small_bets
from trainer.coach.strategy import estimate, estimate_holes
from trainer.coach.values import CLOSE_WITHIN
from trainer.drills.base import Drill
from trainer.drills.catalog.play_or_fold.coach_check import cost_of, cost_of_advice, with_completion
from trainer.drills.dealing import deal_skill, games_of
from trainer.drills.registry import drill_named
from trainer.drills.shared.decisions.decision import decision_at, verdict_of
from trainer.drills.shared.decisions.scene import Scene
from trainer.drills.shared.decisions.skills import Topic, skill_for
from trainer.drills.shared.decisions.what_if import first_to_act
from trainer.stud.cards import DECK
from trainer.stud.conditions import TableKind
from trainer.stud.rule_of_thumb import Advice, advise
from trainer.stud.rules import STANDARD, Game
from trainer.stud.stakes import DEFAULT_STAKES
from trainer.stud.starts import Start

THIRD_STREET, PLAY_OR_FOLD = drill_named("third-street"), drill_named("play-or-fold")
DEALS = 100  # for each skill, game and table
TABLES = TableKind.LOW_STAKES_RAKE, TableKind.STRONG
MOST_FOR_A_FIXED_REPLY, LEAST_FOR_AN_ANSWER = 0.55, 0.2


def decisions_of(skill, game, kind, rng):
    deals = (
        deal_skill(skill, rng, [game], STANDARD, conditions=kind.conditions) for _ in range(DEALS)
    )
    return [decision_at(question.table, game, STANDARD) for question in deals]


def marks(decisions):
    return {c: fmean(verdict_of(each.values, c).mark for each in decisions) for c in Choice}


def only_right(decisions):
    answers = Counter(each.values.best for each in decisions if not each.values.also)
    return {choice: answers[choice] / len(decisions) for choice in Choice}


def mixed(figures, skills):
    """As the drill mixes these skills."""
    weights = [skill.weight for skill in skills]
    return {c: fmean([figures[skill.id][c] for skill in skills], weights) for c in Choice}


def reply_row(name, by_reply):
    reply, score = max(by_reply.items(), key=lambda item: item[1])
    target = f"≤ {MOST_FOR_A_FIXED_REPLY:.0%}"
    return Row(name, f"{reply} {score:.0%}", "", "", target, score <= MOST_FOR_A_FIXED_REPLY)


def different_tables(decisions):
    """How many there are to deal, from how often two deals share their betting and door cards."""
    lines = Counter((each.spot.boards, each.spot.turns) for each in decisions)
    repeats = sum(count * (count - 1) for count in lines.values())
    return round(len(decisions) * (len(decisions) - 1) / max(repeats, 1))


def folds_early(decision):
    early = first_to_act(decision.scene)
    return estimate(early.spot if early else decision.spot).best is Choice.FOLD


def table_rows(game, kind, rng):
    skills = [skill for skill in THIRD_STREET.skills if game in games_of(skill)]
    dealt = {skill.id: decisions_of(skill, game, kind, rng) for skill in skills}
    scores = {skill: marks(each) for skill, each in dealt.items()}
    answers = mixed({skill: only_right(each) for skill, each in dealt.items()}, skills)
    shown = " / ".join(f"{share:.0%}" for share in answers.values())
    met = min(answers.values()) >= LEAST_FOR_AN_ANSWER
    yield Row("Only right: fold / call / raise", shown, "", "", f"≥ {LEAST_FOR_AN_ANSWER:.0%}", met)
    yield reply_row("Best fixed reply, the whole drill", mixed(scores, skills))
    for skill, by_reply in scores.items():
        yield reply_row(f"Best fixed reply, {skill.partition('/')[2]} alone", by_reply)
    fewest, skill = min((different_tables(each), skill) for skill, each in dealt.items())
    name = f"Tables in the poorest skill, {skill.partition('/')[2]}"
    yield Row(name, f"about {fewest}", "", "", "≥ 200", fewest >= 200)
    steals = dealt[skill_for(Topic.STEALING, game).id]
    early = [each.values.best for each in steals if folds_early(each)]
    for name, count, least in (
        ("Stealing: the hand folds when first to act", len(early), 0.5),
        ("Stealing: that, and here it completes", early.count(Choice.RAISE), 0.33),
    ):
        yield Row(name, f"{count / DEALS:.0%}", "", "", f"> {least:.0%}", count > least * DEALS)


def audit_rule_of_thumb(rng):
    """Of the tables that `play-or-fold` proposes, those that it does not ask."""
    print(f"\n{'The rule of thumb loses over 0.3':44}", *(f"{kind:>16}" for kind in TABLES), "\n")
    for skill in PLAY_OR_FOLD.skills:
        wrong = defaultdict(list)
        for _ in range(2 * DEALS):
            proposed = Drill.deal(PLAY_OR_FOLD, skill, rng, Game.STUD, STANDARD)
            advice = Advice(PLAY_OR_FOLD.answer(proposed))
            table = with_completion(proposed.table, STANDARD)
            tables = (table.with_conditions(kind.conditions) for kind in TABLES)
            wrong[advice].append(
                [cost_of_advice(at, STANDARD, advice) > CLOSE_WITHIN for at in tables]
            )
        for advice, rows in sorted(wrong.items()):
            shares = (f"{fmean(column):16.0%}" for column in zip(*rows, strict=True))
            print(f"{f'{skill.id}, says {advice}':44}", *shares)


def audit_random_starts(rng):
    print(f"\n{'The same, with random starts facing a completion':50}{'Starts':>7}\n")
    for kind in TABLES:
        wrong, stakes = defaultdict(list), in_small_bets(DEFAULT_STAKES)
        played = played_spots(Game.STUD, 1, 300, seats=8, stakes=stakes, conditions=kind.conditions)
        for spot, _ in played:
            if spot.bets_made == 1 and all(turn.seat != spot.seat for turn in spot.turns):
                scene = Scene.of(spot)
                unseen = [card for card in DECK if card not in (*scene.showing, scene.start.door)]
                holes = [rng.sample(unseen, 2) for _ in range(60)]
                estimates = estimate_holes(spot, holes)
                for at, hole in enumerate(holes):
                    start = Start(*hole, scene.start.door)
                    advice = advise(start, list(scene.rivals.values()), scene.showing)
                    wrong[advice].append(cost_of(advice, estimates[at]) > CLOSE_WITHIN)
        for advice in Advice.FOLD, Advice.PLAY:
            print(f"{f'{kind}, says {advice}':50}{len(wrong[advice]):7}{fmean(wrong[advice]):8.1%}")


def main():
    rng = Random(0)
    notes = [f"{DEALS} deals of each skill; a close answer is half a mark."]
    for game in THIRD_STREET.games:
        for kind in TABLES:
            report(f"third-street in {game}, {kind}", table_rows(game, kind, rng), notes)
    later_street.main()
    audit_rule_of_thumb(rng)
    audit_random_starts(rng)


if __name__ == "__main__":
    main()
