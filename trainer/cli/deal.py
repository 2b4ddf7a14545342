from random import Random

import click

from trainer.cli.options import game_option, opponents_option, rules_option
from trainer.cli.output import json_option, say, say_json
from trainer.drills.dealing import deal_drill, games_meant
from trainer.drills.registry import drill_named
from trainer.stud.conditions import USUAL_CAP, USUAL_RAKE, Conditions, Opponents
from trainer.stud.notation import format_table
from trainer.stud.rules import rules_named

MAX_COUNT = 100_000


@click.command()
@click.argument("name", metavar="DRILL")
@click.option("--count", type=click.IntRange(1, MAX_COUNT), default=1, help="How many to deal.")
@click.option(
    "--seed", type=int, help="Within one version, the same seed deals the same questions."
)
@game_option
@rules_option
@opponents_option
@click.option("--rake", is_flag=True, help="With a rake of 5%, capped at one small bet.")
@json_option
def deal(
    name: str,
    count: int,
    seed: int | None,
    game: str | None,
    rules: str,
    opponents: Opponents,
    rake: bool,
    as_json: bool,
) -> None:
    """Deal fresh questions, with their answers. --game all mixes the games."""
    drill, rule_set, rng = drill_named(name.strip().lower()), rules_named(rules), Random(seed)
    named = games_meant(game) if game else drill.games[:1]
    games = named if named[1:] else [drill.choose_game(named[0])]
    conditions = Conditions(opponents, USUAL_RAKE, USUAL_CAP) if rake else Conditions(opponents)
    for _ in range(count):
        question = deal_drill(drill, rng, games, rule_set, conditions=conditions)
        table = format_table(question.table)
        if as_json:
            say_json(
                {
                    "drill": drill.id,
                    "skill": question.skill,
                    "game": question.game,
                    "rules": rule_set.id,
                    "table": table,
                    "answer": drill.answer(question),
                    **drill.extra_output(question),
                }
            )
        else:
            say(table)
            say(["   ", drill.explain(question).headline])
