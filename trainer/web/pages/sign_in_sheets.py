"""The sheet of new sign-ins, to print and cut up."""

from flask import Blueprint, render_template, request

from trainer.services.teaching.access import taught_class
from trainer.services.teaching.sign_in_sheets import sheet
from trainer.web.forms.fields import account_required
from trainer.web.site import context
from trainer.web.visitor import visitor

blueprint = Blueprint("sign_in_sheets", __name__)


@blueprint.get("/classes/<class_id>/sign-ins")
@account_required
def show(class_id: str) -> str:
    ctx, me = context(), visitor()
    shown = sheet(ctx, me, class_id, request.args.get("token", ""))
    group = taught_class(ctx, me, class_id)
    return render_template("classes/sign_ins.html", group=group, **shown._asdict())
