"""The daily review, its settings, and the placement quiz."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.drills.registry import all_drills
from trainer.services import today
from trainer.services.runs.finding import find_run_of
from trainer.services.runs.kinds import placement, reviews
from trainer.stud.rules import Game
from trainer.study.log import Run
from trainer.study.placement import MOST_QUESTIONS
from trainer.study.settings import REVIEW_SIZES
from trainer.text import Message, msg
from trainer.web.addresses import run_url, see, see_next_question, signed_recipe
from trainer.web.forms.fields import form_page
from trainer.web.forms.learning import ReviewSettingsForm
from trainer.web.language import flash_message
from trainer.web.site import context
from trainer.web.views.question import explained
from trainer.web.views.run_pages import review_outlook
from trainer.web.visitor import save_settings, visitor

blueprint = Blueprint("review", __name__, url_prefix="/review")


@blueprint.get("")
def index() -> ResponseReturnValue:
    if drills := request.args.getlist("drill"):
        return see_next_question(reviews.in_drills(context(), visitor(), drills))
    begun = reviews.todays(context(), visitor())
    if reviews.REVIEW.length(context(), begun.run):
        return see_next_question(begun)
    status = today.status(context(), visitor())
    return render_template("review/nothing_due.html", aside=review_outlook(status))


@blueprint.get("/more")
def more() -> ResponseReturnValue:
    begun = reviews.extra_review(context(), visitor())
    return see_next_question(begun) if begun else see(url_for(".index"))


@blueprint.get("/examples")
def examples() -> ResponseReturnValue:
    return _examples(reviews.todays(context(), visitor()).run, url_for(".index"))


@blueprint.get("/examples/<run_id>")
def examples_of(run_id: str) -> ResponseReturnValue:
    run = find_run_of(context(), visitor(), run_id, signed_recipe(), reviews.REVIEW)
    return _examples(run, run_url("runs.position", run, position=run.answered + 1))


def _examples(run: Run[reviews.ReviewPlan], onward: str) -> ResponseReturnValue:
    dealt = reviews.worked_examples(context(), run)
    if not dealt:
        return see(onward)
    worked = [(skill, explained(question)) for skill, question in dealt]
    return render_template("review/examples.html", worked_examples=worked, onward=onward)


@blueprint.route("/settings", methods=["GET", "POST"])
def settings() -> ResponseReturnValue:
    form, chosen = ReviewSettingsForm.posted(), visitor().settings
    if request.method == "POST":
        chosen = chosen.with_games(form.game).with_drills(form.drill)

    def page(problem: Message | None) -> str:
        values = {"drills": all_drills(), "games": list(Game), "sizes": REVIEW_SIZES}
        return render_template(
            "review/settings.html",
            chosen=chosen,
            problem=problem,
            unfinished=placement.unfinished(context(), visitor()),
            most_placement=MOST_QUESTIONS,
            **values,
        )

    def act() -> ResponseReturnValue:
        save_settings(reviews.checked_settings(chosen, form.size))
        flash_message(msg("Saved. A review that you have begun keeps its own settings."))
        return see(url_for(".settings"))

    return form_page(page, act)


@blueprint.get("/placement")
def start_placement() -> ResponseReturnValue:
    if begun := placement.start(context(), visitor(), request.args.get("drill", "")):
        return see_next_question(begun)
    flash_message(msg("There is nothing new there to place: your review already has those skills."))
    return see(url_for(".settings"))
