"""The illustrated rules. The engine answers every example on the page."""

from flask import Blueprint, render_template

from trainer.coach.values import CLOSE_WITHIN, RIGHT_WITHIN
from trainer.drills.catalog.play_or_fold import facts as advice_facts
from trainer.drills.figures import small_bets
from trainer.drills.registry import drill_named
from trainer.drills.shared.decisions.skills import SKILLS
from trainer.odds import start_figures
from trainer.services.errors import found
from trainer.stud.groups import GROUPS
from trainer.stud.high import rank_high
from trainer.stud.names import CATEGORY_NAMES
from trainer.stud.notation import parse_cards, parse_table
from trainer.stud.outs import outs_of
from trainer.stud.razz_starts import RAZZ_GROUPS
from trainer.stud.rules import RULE_SETS, Game, TieBreak
from trainer.stud.starts import Start
from trainer.stud.tiers import LEFTOVERS, TIERS
from trainer.text import Message
from trainer.web.views.question import Explained, explained
from trainer.web.views.rule_pages import PAGES, books
from trainer.web.views.start_guides import GROUP_GUIDE, RAZZ_GUIDE, TIER_GUIDE
from trainer.web.visitor import visitor

blueprint = Blueprint("rules", __name__)

_HAND_SAMPLES = (
    "9h 8h 7h 6h 5h", "Js Jh Jd Jc 4s", "8s 8d 8c Kh Ks", "Ad Jd 8d 6d 2d", "Ts 9h 8c 7d 6s",
    "7s 7h 7c Kd 2s", "Qs Qd 5h 5c As", "Th Tc Ks 6d 3c", "Ac Jh 8s 5d 3h",
)  # fmt: skip


def _example(drill: str, notation: str, game: str | None = None) -> Explained:
    table = parse_table(notation)
    return explained(drill_named(drill).pose(table, Game(game) if game else None, visitor().rules))


def _hand_ranks() -> list[tuple[Message, str]]:
    ranked = sorted([(rank_high(parse_cards(hand)), hand) for hand in _HAND_SAMPLES], reverse=True)
    return [(CATEGORY_NAMES[high.category], hand) for high, hand in ranked]


@blueprint.get("/rules")
def index() -> str:
    return render_template("rules/index.html", books=books())


@blueprint.get("/rules/tiers")
def tiers() -> str:
    """It has an endpoint of its own to be a tab of the menu."""
    return page("tiers")


@blueprint.get("/rules/<name>")
def page(name: str) -> str:
    return render_template(
        "rules/page.html",
        page=found(PAGES.get(name)),
        books=books(),
        example=_example,
        hand_ranks=_hand_ranks(),
        rule_sets=RULE_SETS.values(),
        by_suit=TieBreak.SUIT,
        tiers=TIERS,
        guide=TIER_GUIDE,
        leftovers=LEFTOVERS,
        groups=GROUPS,
        group_guide=GROUP_GUIDE,
        razz_groups=RAZZ_GROUPS,
        razz_guide=RAZZ_GUIDE,
        thumb=advice_facts,
        situations=SKILLS,
        later_skills=drill_named("later-street").skills,
        right_within=small_bets(RIGHT_WITHIN),
        close_within=small_bets(CLOSE_WITHIN),
        figures=start_figures.recorded(),
        sampling=start_figures,
        flush_outs=outs_of(Start(*parse_cards("Ah 9h 4h"))),
    )
