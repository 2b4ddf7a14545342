"""The illustrated rules. The engine answers every example on the page."""

from flask import Blueprint, render_template

from trainer.drills.registry import drill_named
from trainer.stud.high import rank_high
from trainer.stud.names import CATEGORY_NAMES
from trainer.stud.notation import parse_cards, parse_table
from trainer.stud.rules import RULE_SETS, TieBreak
from trainer.stud.tiers import LEFTOVERS, TIERS, Tier
from trainer.text import Message, msg
from trainer.web.question_view import Explained, explained
from trainer.web.visitor import visitor

blueprint = Blueprint("rules", __name__)

# A sample of each tier, and how it plays. A test holds each sample to its tier.
TIER_GUIDE = {
    Tier.HIGH_TRIPS: (
        "(Qs Qh) Qd",
        msg(
            "The best start there is, and it often wins without improving. Nobody can see it, so "
            "build the pot without scaring the table away."
        ),
    ),
    Tier.LOW_TRIPS: (
        "(6s 6h) 6d",
        msg(
            "Still a monster, and even better hidden. Raise sooner than with high trips: a "
            "bigger pair can catch a third card."
        ),
    ),
    Tier.HIGH_PAIR: (
        "(Ks 5h) Kd",
        msg(
            "Usually the best hand now. Raise to thin the field, since one pair holds up badly "
            "against many. Slow down if higher door cards raise."
        ),
    ),
    Tier.LOW_PAIR_HIGH_KICKER: (
        "(7s Ah) 7d",
        msg(
            "The kicker is what makes it playable: pair it and you have a big two pair. It wants "
            "a kicker above the board and all its cards live."
        ),
    ),
    Tier.CONCEALED_LOW_PAIR: (
        "(5s 5h) 8d",
        msg(
            "Worth a cheap look for hidden trips. Give it up when the betting is heavy or one of "
            "its rank is showing."
        ),
    ),
    Tier.HIGH_OVERCARDS: (
        "(As Qh) 6d",
        msg(
            "It can pair into the best hand or pick up the antes. It is behind any pair, so "
            "leave early if it does not improve."
        ),
    ),
    Tier.HIGH_THREE_FLUSH: (
        "(Ah Jh) 4h",
        msg(
            "Two ways to win: the flush or a big pair. Count your suit on the table; every one "
            "that shows costs you."
        ),
    ),
    Tier.HIGH_THREE_STRAIGHT: (
        "(Ts Jh) Qd",
        msg(
            "Its high cards matter as much as the straight. Check that the ranks on either side "
            "are live. Q-K-A can grow at one end only."
        ),
    ),
    Tier.STRAIGHT_FLUSH_DRAW: (
        "(8c 9c) Jc",
        msg(
            "Many cards help it, and it likes a crowded pot. The straight flush itself is rare: "
            "you are drawing to a flush or a straight."
        ),
    ),
    Tier.OTHER_THREE_FLUSH: (
        "(2d 7d) Qd",
        msg(
            "Only a flush draw. Play it cheaply when the suit is live, and let it go if fourth "
            "street misses."
        ),
    ),
    Tier.SPLIT_LOW_PAIR: (
        "(4s 8h) 4d",
        msg(
            "Weak, and easy to read: if the door card pairs, everyone fears trips. Usually a "
            "fold against a raise."
        ),
    ),
    Tier.NONE: (
        "(Js 3h) 7d",
        msg("Most starts are this. Folding them is the largest part of playing well."),
    ),
}

_HAND_SAMPLES = (
    "9h 8h 7h 6h 5h", "Js Jh Jd Jc 4s", "8s 8d 8c Kh Ks", "Ad Jd 8d 6d 2d", "Ts 9h 8c 7d 6s",
    "7s 7h 7c Kd 2s", "Qs Qd 5h 5c As", "Th Tc Ks 6d 3c", "Ac Jh 8s 5d 3h",
)  # fmt: skip


def _example(drill: str, notation: str) -> Explained:
    return explained(drill_named(drill).pose(parse_table(notation), rules=visitor().rules))


def _hand_ranks() -> list[tuple[Message, str]]:
    ranked = sorted([(rank_high(parse_cards(hand)), hand) for hand in _HAND_SAMPLES], reverse=True)
    return [(CATEGORY_NAMES[high.category], hand) for high, hand in ranked]


@blueprint.get("/rules")
def index() -> str:
    return render_template(
        "rules/index.html",
        example=_example,
        hand_ranks=_hand_ranks(),
        rule_sets=RULE_SETS.values(),
        by_suit=TieBreak.SUIT,
        tiers=TIERS,
        guide=TIER_GUIDE,
        leftovers=LEFTOVERS,
    )
