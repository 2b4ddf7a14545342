from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from trainer.drills.registry import all_drills
from trainer.services import course, today, upkeep
from trainer.services.live import admission
from trainer.services.runs.kinds import placement, quizzes
from trainer.services.teaching import classes, homework, standings
from trainer.stud.notation import parse_table
from trainer.web.language import language
from trainer.web.site import context
from trainer.web.views.table import table_view
from trainer.web.visitor import visitor

blueprint = Blueprint("home", __name__)

FIRST_QUIZ = ("tier", "bring-in", "first-to-act", "low")
_SAMPLE_TABLE = parse_table("(As Ah) Kd / 7c / Qs / 7d / Th / 3h")


@blueprint.get("/")
def index() -> str:
    ctx, me = context(), visitor()
    return render_template(
        "home/index.html",
        rooms=admission.my_rooms(ctx, me),
        work=standings.my_work(ctx, me, classes.attended(ctx, me)),
        homework=homework.set_to_me(ctx, me),
        today=today.status(ctx, me) if me.learner.last_study_day else None,
        unfinished=placement.unfinished(ctx, me) + quizzes.unfinished(ctx, me),
        course=course.progress(ctx, me, language()),
        drills=all_drills(),
        first_quiz=FIRST_QUIZ,
        sample_table=table_view(_SAMPLE_TABLE, own_seat=True),
    )


@blueprint.get("/healthz")
def healthz() -> ResponseReturnValue:
    upkeep.check_readable(context())
    return {"status": "ok"}
