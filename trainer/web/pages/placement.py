"""The placement quiz: show that you know a skill, and the review skips teaching it."""

from typing import Any

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from trainer.drills.base import Level
from trainer.drills.dealing import deal_skill
from trainer.drills.registry import drill_named, skill_named
from trainer.store import answers
from trainer.stud.rules import RULE_SETS
from trainer.study.log import Role, Run
from trainer.study.rating import placement_rating
from trainer.study.sitting import placement_turns, results_by_skill
from trainer.text import Message, msg
from trainer.web.pages.review import my_schedules
from trainer.web.run_kinds import Aside, RunKind, Step, register, start_run
from trainer.web.site import db, dealer, new_id
from trainer.web.visitor import tell, visitor

blueprint = Blueprint("placement", __name__)

_MIXED = 8  # basics come first, but never in a guessable order


def _results(run: Run) -> dict[str, list[bool]]:
    return results_by_skill(run.plan["skills"], answers.results(db(), run))


class Placement(RunKind):
    name = "placement"

    def plan(self, recipe: dict[str, Any]) -> dict[str, Any]:
        new = [each.skill for each in my_schedules() if each.is_new]
        skills = [skill for skill in new if recipe["drill"] in (None, skill_named(skill).drill)]
        return {"skills": skills, "games": visitor().settings.games, "rules": visitor().rules.id}

    def title(self, run: Run) -> Message:
        return msg("Placement quiz")

    def length(self, run: Run) -> int:
        return run.answered + len(placement_turns(_results(run)))

    def step(self, run: Run) -> Step | None:
        turns, rng = placement_turns(_results(run)), dealer(run.id, run.answered)
        if not turns:
            return None
        skill, rules = skill_named(rng.choice(turns[:_MIXED])), RULE_SETS[run.plan["rules"]]
        return Step(deal_skill(skill, rng, run.plan["games"], rules, Level.HARD), Role.PLACEMENT)

    def question_aside(self, run: Run) -> Aside:
        return Aside("review/placement_note.html", {})

    def summary_aside(self, run: Run) -> Aside:
        placed = sum(placement_rating(results) is not None for results in _results(run).values())
        return Aside("review/placed.html", {"count": placed})


PLACEMENT = Placement()
register(PLACEMENT)


@blueprint.get("/review/placement")
def start() -> ResponseReturnValue:
    recipe = {"drill": drill_named(request.args["drill"]).id if request.args.get("drill") else None}
    if not PLACEMENT.plan(recipe)["skills"]:
        tell(msg("There is nothing new there to place: your review already has those skills."))
        return redirect(url_for("review.settings"), 303)
    return start_run(PLACEMENT, new_id(), recipe)
