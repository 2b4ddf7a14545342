from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from trainer.drills.tracks import Track
from trainer.lessons.course import chapters
from trainer.services import to_do, upkeep
from trainer.stud.notation import parse_table
from trainer.web.language import language
from trainer.web.site import context
from trainer.web.views.quizzes import TIERS
from trainer.web.views.table import table_view
from trainer.web.visitor import visitor

blueprint = Blueprint("home", __name__)

_SAMPLE_TABLE = parse_table("(As Ah) Kd / 7c / Qs / 7d / Th / 3h")


@blueprint.get("/")
def index() -> str:
    mine = to_do.of(context(), visitor(), language())
    return render_template(
        "home/today.html" if mine else "home/first_visit.html",
        to_do=mine,
        first_chapter=next(iter(chapters(Track.STUD))),
        tiers=TIERS,
        sample_table=table_view(_SAMPLE_TABLE, own_seat=True),
    )


@blueprint.get("/healthz")
def healthz() -> ResponseReturnValue:
    upkeep.check_readable(context())
    return {"status": "ok"}
