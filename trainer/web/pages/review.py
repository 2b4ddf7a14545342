"""The daily review."""

from dataclasses import replace
from typing import Any, NamedTuple

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.drills.base import Level, Skill
from trainer.drills.dealing import deal_skill
from trainer.drills.registry import all_drills, drill_ids, skill_named
from trainer.store import answers, derived, runs
from trainer.stud.rules import RULE_SETS, Game
from trainer.study.agenda import Entry, Reason, agenda, next_due, schedules_for, syllabus
from trainer.study.log import Answered, Role, Run
from trainer.study.schedule import Schedule
from trainer.study.settings import REVIEW_SIZES, Settings
from trainer.study.sitting import Sitting
from trainer.text import InputError, Message, msg, plural
from trainer.web.question_view import explained
from trainer.web.run_kinds import Aside, RunKind, Step, position_url, register, start_run
from trainer.web.site import db, dealer, digest
from trainer.web.visitor import save_settings, tell, visitor

blueprint = Blueprint("review", __name__, url_prefix="/review")


def my_schedules() -> list[Schedule]:
    return schedules_for(syllabus(visitor().settings), derived.schedules(db(), visitor().id))


def _entries(run: Run) -> dict[str, Entry]:
    return {
        skill: Entry(skill, Reason(reason), Level(level), days)
        for skill, reason, level, days in run.plan["agenda"]
    }


def _sitting(run: Run) -> Sitting:
    return Sitting(list(_entries(run)), run.plan["size"], answers.results(db(), run))


def _new_skills(run: Run) -> list[Skill]:
    entries = _entries(run)
    return [skill_named(id) for id in _sitting(run).expected() if entries[id].days_since is None]


class Review(RunKind):
    name = "review"

    def plan(self, recipe: dict[str, Any]) -> dict[str, Any]:
        settings = visitor().settings
        return {
            "agenda": agenda(my_schedules(), visitor().today, extra=recipe["extra"]),
            "size": settings.review_size,
            "games": settings.games,
            "rules": settings.rules,
        }

    def title(self, run: Run) -> Message:
        return msg("Daily review")

    def length(self, run: Run) -> int:
        return sum(_sitting(run).expected().values())

    def step(self, run: Run) -> Step | None:
        rng = dealer(run.id, run.answered)
        turn = _sitting(run).next_turn(rng)
        if turn is None:
            return None
        rules, level = RULE_SETS[run.plan["rules"]], _entries(run)[turn.skill].level
        return Step(
            deal_skill(skill_named(turn.skill), rng, run.plan["games"], rules, level), turn.role
        )

    def question_aside(self, run: Run) -> Aside | None:
        count = len(_new_skills(run))
        return Aside("review/new_today.html", {"count": count}) if count else None

    def feedback_aside(self, run: Run, answer: Answered) -> Aside:
        entry = _entries(run)[answer.skill]
        values = {"why": _why(entry, answer.role), "is_new": entry.days_since is None}
        return Aside("review/why.html", values)

    def summary_aside(self, run: Run) -> Aside | None:
        return (
            Aside("review/finished.html", _outlook()) if run.answered >= self.length(run) else None
        )


REVIEW = Review()
register(REVIEW)


def _why(entry: Entry, role: Role) -> Message:
    if role is Role.RETRY:
        return msg("You missed this skill earlier in the review, so it came up once more.")
    match entry.reason:
        case Reason.NEW:
            return msg("This skill is new today.")
        case Reason.MISSED:
            return msg("This skill came up because you missed it in a quiz or lesson.")
        case Reason.RELEARNING:
            return msg("This skill came up because it went badly in its last review.")
        case Reason.EARLY:
            return msg("This skill is not due yet, but it is among the closest to slipping.")
        case Reason.DUE:
            return plural(
                "This skill was due: you last reviewed it {count} day ago.",
                "This skill was due: you last reviewed it {count} days ago.",
                entry.days_since or 0,
            )


def _outlook() -> dict[str, Any]:
    schedules, today = my_schedules(), visitor().today
    due = next_due(schedules, today)
    days = (due - today).days if due else None
    return {"due": due, "days": days, "has_more": bool(agenda(schedules, today, extra=True))}


class Today(NamedTuple):
    run: Run  # not stored until its first answer
    left: int
    new_skills: list[Skill]


def _unstarted(latest: Run | None, *, extra: bool) -> Run:
    # Every tab and device works out the same id, so they share one review.
    me, run_id = visitor(), digest("review", visitor().id, latest and latest.id)
    return Run(run_id, me.id, REVIEW.name, REVIEW.plan({"extra": extra}), me.today)


@blueprint.app_template_global("todays_review")
def _today() -> Today:
    run = runs.latest(db(), visitor().id, REVIEW.name)
    if run is None or run.started_on < visitor().today:
        run = _unstarted(run, extra=False)
    return Today(run, REVIEW.length(run) - run.answered, _new_skills(run))


@blueprint.get("")
def index() -> ResponseReturnValue:
    run, left, _ = _today()
    if run.answered:
        return redirect(position_url(run.id, run.answered + 1), 303)
    if left:
        return start_run(REVIEW, run.id, {"extra": False})
    return render_template("review/nothing_due.html", aside=Aside("", _outlook()))


@blueprint.get("/more")
def more() -> ResponseReturnValue:
    run = _unstarted(runs.latest(db(), visitor().id, REVIEW.name), extra=True)
    if _today().left or not run.plan["agenda"]:
        return redirect(url_for(".index"), 303)
    return start_run(REVIEW, run.id, {"extra": True})


@blueprint.get("/examples")
def examples() -> ResponseReturnValue:
    """One worked example of each skill that is new in the review at hand."""
    me, today = visitor(), _today()
    extra = "extra" in request.args and not today.left
    skills = _new_skills(_unstarted(None, extra=True)) if extra else today.new_skills
    onward = url_for(".more" if extra else ".index")
    if not skills:
        return redirect(onward, 303)
    dealt = [
        deal_skill(s, dealer("example", s.id), me.settings.games, me.rules, Level.EASY)
        for s in skills
    ]
    worked = list(zip(skills, map(explained, dealt), strict=True))
    return render_template("review/examples.html", worked_examples=worked, onward=onward)


@blueprint.route("/settings", methods=["GET", "POST"])
def settings() -> ResponseReturnValue:
    chosen, problem = visitor().settings, None
    if request.method == "POST":
        chosen = replace(
            chosen,
            games=tuple(game.value for game in Game if game in request.form.getlist("game")),
            drills_off=tuple(id for id in drill_ids() if id not in request.form.getlist("drill")),
        )
        try:
            save_settings(_checked(chosen, request.form.get("size", "")))
            tell(msg("Saved. A review that you have begun keeps its own settings."))
            return redirect(url_for(".settings"), 303)
        except InputError as error:
            problem = error.message
    values = {"drills": all_drills(), "games": list(Game), "sizes": REVIEW_SIZES}
    page = render_template("review/settings.html", chosen=chosen, problem=problem, **values)
    return page, 400 if problem else 200


def _checked(chosen: Settings, size: str) -> Settings:
    if size not in map(str, REVIEW_SIZES):
        least, most = REVIEW_SIZES[0], REVIEW_SIZES[-1]
        message = msg("A review has from {least} to {most} questions.", least=least, most=most)
        raise InputError("bad-count", message)
    if not syllabus(chosen):
        raise InputError("no-drills", msg("Choose at least one game, and a drill of that game."))
    return replace(chosen, review_size=int(size))
