from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from trainer.drills.registry import all_drills
from trainer.store.opening import site_secret
from trainer.stud.notation import parse_table
from trainer.web.site import db
from trainer.web.table_view import table_view

blueprint = Blueprint("home", __name__)

FIRST_QUIZ = ("tier", "bring-in", "first-to-act", "low")
_SHOP_WINDOW = parse_table("(As Ah) Kd / 7c / Qs / 7d / Th / 3h")


@blueprint.get("/")
def index() -> str:
    return render_template(
        "home/index.html",
        drills=all_drills(),
        first_quiz=FIRST_QUIZ,
        shop_window=table_view(_SHOP_WINDOW, own_seat=True),
    )


@blueprint.get("/healthz")
def healthz() -> ResponseReturnValue:
    site_secret(db())  # proves that the database can be read
    return {"status": "ok"}
