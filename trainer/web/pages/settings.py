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
from trainer.web.forms.learning import SettingsForm
from trainer.web.language import flash_message
from trainer.web.visitor import save_settings, visitor

blueprint = Blueprint("settings", __name__)


def _choice(chosen: str | None, present: str, offered: Collection[str]) -> str:
    value = present if chosen is None else chosen
    if value not in offered:
        raise InputError(
            "bad-setting", msg("“{value}” is not one of the choices.", value=excerpt(value))
        )
    return value


@blueprint.route("/settings", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    if request.method != "POST":
        zones = [(name, name.replace("_", " ")) for name in sorted(zone_names())]
        return render_template("settings/index.html", rule_sets=RULE_SETS.values(), zones=zones)
    form, now = SettingsForm.posted(), visitor().settings
    settings = replace(
        now,
        rules=_choice(form.rules, now.rules, RULE_SETS),
        opponents=_choice(form.opponents, now.opponents, list(TableKind)),
        theme=_choice(form.theme, now.theme, THEMES),
        time_zone=_choice(form.time_zone, now.time_zone, zone_names() | {""}),
        four_colour=form.four_colour,
        shortcuts=form.shortcuts,
    )
    save_settings(settings)
    flash_message(msg("Your settings are saved."))
    return see(url_for(".index"))
