"""A sample of each kind of start and how it plays. A test holds each sample to its kind."""

from trainer.drills.catalog.razz_start import WORTH
from trainer.stud.groups import Group
from trainer.stud.razz_starts import RazzGroup
from trainer.stud.tiers import Tier
from trainer.text import msg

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
            "a kicker above every door card and all its cards live."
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
            "Mostly a flush draw. Play it cheaply when the suit is live, and let it go if fourth "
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

GROUP_GUIDE = {
    Group.TRIPS: (
        "(6s 6h) 6d",
        msg("A huge high hand. It usually scoops when nobody makes a low."),
    ),
    Group.ACES_LOW_KICKER: (
        "(As 4h) Ad",
        msg("The best pair, with an outside chance of a low as well."),
    ),
    Group.ACES_HIGH_KICKER: (
        "(As Jh) Ad",
        msg("Nearly always a high hand only. It does best against few opponents."),
    ),
    Group.HIGH_PAIR: (
        "(Qs 5h) Qd",
        msg("Much weaker than in high-only stud: a low hand takes half and may outdraw it too."),
    ),
    Group.LOW_PAIR_LOW_KICKER: (
        "(5s 3h) 5d",
        msg("It can go either way, but needs help for both. An ace is the best kicker."),
    ),
    Group.LOW_PAIR_HIGH_KICKER: (
        "(5s Kh) 5d",
        msg("A weak high with almost no low. Usually a fold."),
    ),
    Group.SUITED_LOW_RUN: (
        "(3s 4s) 5s",
        msg("The cards that make its low can make a straight or a flush too, and scoop."),
    ),
    Group.SUITED_LOWS: ("(2h 4h) 7h", msg("A low draw and a flush draw at once.")),
    Group.ACE_TWO_WHEEL: (
        "(As 2h) 5d",
        msg("It draws to the best lows, and the ace can pair to win the high."),
    ),
    Group.LOW_RUN: (
        "(4s 5h) 6d",
        msg("A low draw that can make a straight. 6-7-8 makes only the worst lows."),
    ),
    Group.THREE_LOWS: (
        "(2s 4h) 7d",
        msg("Often playing for half the pot. Be wary with an eight when lower door cards are in."),
    ),
    Group.THREE_FLUSH: (
        "(3d 6d) Qd",
        msg("Mostly a flush draw, and much better when two of its cards are low."),
    ),
    Group.NONE: ("(Ks 9h) 4d", msg("No good way to win either half. Fold it.")),
}

_RAZZ_SAMPLES = {
    RazzGroup.WHEEL_CARDS: "(As 2h) 5d",
    RazzGroup.SIX: "(2s 6h) 4d",
    RazzGroup.SEVEN: "(7s 3h) 5d",
    RazzGroup.HIDDEN_EIGHT: "(8s 2h) 4d",
    RazzGroup.OPEN_EIGHT: "(4s 2h) 8d",
    RazzGroup.NINE: "(9s 3h) 5d",
    RazzGroup.HIDDEN_HIGH_CARD: "(Qs 2h) 4d",
    RazzGroup.PAIRED_LOWS: "(3s 3h) 5d",
    RazzGroup.NONE: "(As 2h) Kd",
}
RAZZ_GUIDE = {group: (sample, WORTH[group]) for group, sample in _RAZZ_SAMPLES.items()}
