"""Trying a missed question again, as it was or with one card changed."""

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from trainer.services.runs.kinds import retries
from trainer.text import msg
from trainer.web.addresses import local_address, see, see_next_question
from trainer.web.language import flash_caution
from trainer.web.site import context
from trainer.web.visitor import visitor

blueprint = Blueprint(
    "retries", __name__, url_prefix="/answers/<int(max=9223372036854775807):answer_id>"
)


def _way_back() -> str:
    return local_address(request.args.get("next"), url_for("progress.mistakes"))


@blueprint.get("/retry")
def retry(answer_id: int) -> ResponseReturnValue:
    return see_next_question(retries.start_retry(context(), visitor(), answer_id, _way_back()))


@blueprint.get("/twin")
def twin(answer_id: int) -> ResponseReturnValue:
    if begun := retries.start_twin(context(), visitor(), answer_id, _way_back()):
        return see_next_question(begun)
    flash_caution(msg("That question has no twin to ask."))
    return see(_way_back())
