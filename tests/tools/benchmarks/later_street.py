"""What the `later-street` drill asks: how a fixed reply fares, and how often a spot comes again."""

from collections import Counter
from itertools import product
from random import Random
from statistics import fmean

from tests.tools.benchmarks.report import Row, report
from trainer.drills.catalog.later_street.bank import CONDITIONS, bank_of, key_of
from trainer.drills.catalog.later_street.judging import spot_at, values_of
from trainer.drills.dealing import deal_skill, games_of
from trainer.drills.registry import drill_named
from trainer.stud.conditions import Opponents
from trainer.stud.rules import STANDARD, Game

DRILL = drill_named("later-street")
DEALS = 400  # for each skill, game and table
MOST_FOR_A_FIXED_REPLY = 0.55


def spots_of(skill, game, opponents, rng):
    table = CONDITIONS[opponents]
    deals = (deal_skill(skill, rng, [game], STANDARD, conditions=table) for _ in range(DEALS))
    return [spot_at(question.table, game, STANDARD) for question in deals]


def shares(items):
    return Counter({item: count / len(items) for item, count in Counter(items).items()})


def as_if_evenly_from(items):
    """How many there are to deal, from how often two deals are the same."""
    repeats = sum(count * (count - 1) for count in Counter(items).values())
    return round(len(items) * (len(items) - 1) / max(repeats, 1))


def reply_row(name, answers):
    """Every other choice is wrong, so a reply scores as often as it is the answer."""
    [(reply, score)] = answers.most_common(1)
    target = f"≤ {MOST_FOR_A_FIXED_REPLY:.0%}"
    return Row(name, f"{reply} {score:.0%}", "", "", target, score <= MOST_FOR_A_FIXED_REPLY)


def figure(name, shown):
    return Row(name, str(shown), "", "", "", None)


def rows(game, opponents, rng):
    skills = [skill for skill in DRILL.skills if game in games_of(skill)]
    dealt = {skill.id.partition("/")[2]: spots_of(skill, game, opponents, rng) for skill in skills}
    weights = [skill.weight for skill in skills]

    def mixed(of_spot):
        by_skill = [shares(list(map(of_spot, spots))) for spots in dealt.values()]
        found = sorted(set().union(*by_skill))
        return Counter({each: fmean([one[each] for one in by_skill], weights) for each in found})

    def in_percents(counted):
        return " / ".join(f"{each} {share:.0%}" for each, share in counted.items())

    answers = mixed(lambda spot: values_of(spot).best)
    yield figure("Spots in the bank", len(bank_of(game, opponents).entries))
    yield figure("Streets", in_percents(mixed(lambda spot: spot.street)))
    yield figure("Multiway", f"{mixed(lambda spot: len(spot.live) > 2)[True]:.0%}")
    yield figure("Answers", in_percents(answers))
    yield reply_row("Best fixed reply, the whole drill", answers)
    for skill, spots in dealt.items():
        yield reply_row(f"{skill} alone", shares([values_of(spot).best for spot in spots]))
    for name, identity in ("Tables", lambda spot: spot), ("Spots, whatever the suits,", key_of):
        counts = [(as_if_evenly_from(list(map(identity, at))), each) for each, at in dealt.items()]
        yield figure(f"{name} in the poorest skill, {min(counts)[1]}", f"about {min(counts)[0]}")


def main():
    rng = Random(0)
    for game, opponents in product(Game, Opponents):
        notes = [f"{DEALS} deals of each skill."]
        report(f"later-street in {game}, {opponents}", rows(game, opponents, rng), notes)


if __name__ == "__main__":
    main()
