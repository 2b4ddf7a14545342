"""Quizzes and endless practice."""

from collections.abc import Sequence
from functools import lru_cache

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.drills.base import Question
from trainer.drills.dealing import deal_drill
from trainer.drills.registry import all_drills, drill_ids, drill_named, skill_named
from trainer.stud.rules import Game, game_named, rules_named
from trainer.study.log import Run
from trainer.text import InputError, Message, msg
from trainer.web.run_kinds import RunKind, Step, register, start_run
from trainer.web.site import dealer, new_id
from trainer.web.visitor import visitor

blueprint = Blueprint("drills", __name__)

MAX_QUESTIONS = 200


@lru_cache(maxsize=1024)
def _lap_order(run_id: str, lap: int, drills: tuple[str, ...]) -> Sequence[str]:
    """Every drill comes up before any repeats."""
    return dealer("lap", run_id, lap).sample(drills, len(drills))


@lru_cache(maxsize=1024)  # a question is wanted twice: to ask it, and to grade it
def _deal(
    run_id: str,
    index: int,
    drills: tuple[str, ...],
    game: str | None,
    rules: str,
    skill: str | None,
) -> Question:
    lap, place = divmod(index, len(drills))
    drill = _lap_order(run_id, lap, drills)[place]
    games, focus = [Game(game)] if game else list(Game), skill_named(skill) if skill else None
    return deal_drill(
        drill_named(drill), dealer(run_id, index), games, rules_named(rules), focus=focus
    )


class Quiz(RunKind):
    name = "quiz"

    def title(self, run: Run) -> Message:
        drills = run.plan["drills"]
        return drill_named(drills[0]).title if len(drills) == 1 else msg("Mixed quiz")

    def length(self, run: Run) -> int | None:
        count: int | None = run.plan["count"]
        return count

    def step(self, run: Run) -> Step | None:
        plan = run.plan
        if run.answered == plan["count"]:
            return None
        options = (plan["game"], plan["rules"], plan["skill"])
        return Step(_deal(run.id, run.answered, tuple(plan["drills"]), *options))

    def again_url(self, run: Run) -> str:
        options = {name: run.plan[name] for name in ("count", "skill", "game", "rules")}
        return url_for("drills.start_quiz", drill=run.plan["drills"], **options)


QUIZ = Quiz()
register(QUIZ)


@blueprint.get("/drills")
def choose() -> str:
    return render_template(
        "drills/choose.html", drills=all_drills(), most=MAX_QUESTIONS, problem=None
    )


@blueprint.get("/drills/<drill>")
def practise(drill: str) -> ResponseReturnValue:
    if drill not in drill_ids():
        abort(404)
    return _start([drill])


@blueprint.get("/quiz")
def start_quiz() -> ResponseReturnValue:
    try:
        return _start(list(dict.fromkeys(request.args.getlist("drill"))))
    except InputError as error:
        values = {"drills": all_drills(), "most": MAX_QUESTIONS, "problem": error.message}
        return render_template("drills/choose.html", **values), 400


def _start(drills: Sequence[str]) -> ResponseReturnValue:
    if not drills:
        raise InputError("no-drills", msg("Choose at least one drill."))
    options = request.args
    skill = skill_named(options["skill"]) if options.get("skill") else None
    if skill and list(drills) != [skill.drill]:
        message = msg("The skill “{skill}” belongs to another drill.", skill=skill.id)
        raise InputError("unknown-skill", message)
    recipe = {
        "drills": [drill_named(name).id for name in drills],
        "count": _question_count("" if "endless" in options else options.get("count", "")),
        "skill": skill and skill.id,
        "game": game_named(options["game"]) if options.get("game") else None,
        "rules": rules_named(options.get("rules") or visitor().settings.rules).id,
    }
    return start_run(QUIZ, new_id(), recipe)


def _question_count(text: str) -> int | None:
    if not text:
        return None
    if not (text.isdecimal() and len(text) < 9 and 1 <= int(text) <= MAX_QUESTIONS):
        message = msg("A quiz has from 1 to {most} questions.", most=MAX_QUESTIONS)
        raise InputError("bad-count", message)
    return int(text)
