from collections.abc import Collection
from dataclasses import replace

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.stud.conditions import TableKind
from trainer.stud.rules import RULE_SETS
from trainer.study.days import zone_names
from trainer.study.settings import THEMES
from trainer.text import InputError, msg
from trainer.text.errors import excerpt
from trainer.web.addresses import see
from trainer.web.language import flash_message
from trainer.web.visitor import save_settings, visitor

blueprint = Blueprint("settings", __name__)


def _choice(name: str, offered: Collection[str]) -> str:
    value = request.form.get(name, getattr(visitor().settings, name))
    if value not in offered:
        raise InputError(
            "bad-setting", msg("“{value}” is not one of the choices.", value=excerpt(value))
        )
    return str(value)


@blueprint.route("/settings", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    if request.method != "POST":
        zones = [(name, name.replace("_", " ")) for name in sorted(zone_names())]
        return render_template("settings/index.html", rule_sets=RULE_SETS.values(), zones=zones)
    settings = replace(
        visitor().settings,
        rules=_choice("rules", RULE_SETS),
        opponents=_choice("opponents", list(TableKind)),
        theme=_choice("theme", THEMES),
        time_zone=_choice("time_zone", zone_names() | {""}),
        four_colour="four_colour" in request.form,
        shortcuts="shortcuts" in request.form,
    )
    save_settings(settings)
    flash_message(msg("Your settings are saved."))
    return see(url_for(".index"))
