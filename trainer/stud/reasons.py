"""Why a bet is the size it is, and why a raise may not be on offer."""

from enum import StrEnum

from trainer.text import Message, msg


class Reason(StrEnum):
    FOLD = "fold"
    NEEDLESS_FOLD = "needless-fold"
    CHECK = "check"
    CALL = "call"
    CALL_BRING_IN = "call-bring-in"
    CALL_ALL_IN = "call-all-in"
    BRING_IN = "bring-in"
    PASSED_BRING_IN = "passed-bring-in"
    SHORT_BRING_IN = "short-bring-in"
    COMPLETION = "completion"
    SMALL_STREET = "small-street"
    BIG_STREET = "big-street"
    OPEN_PAIR = "open-pair"
    AFTER_BIG_BET = "after-big-bet"
    SPREAD_COMPLETION = "spread-completion"
    SPREAD_BET = "spread-bet"
    SPREAD_RAISE = "spread-raise"
    COMPLETES_ALL_IN = "completes-all-in"
    SHORT_ALL_IN = "short-all-in"
    FULL_ALL_IN = "full-all-in"


class RaiseRefusal(StrEnum):
    """Why a seat may not bet or raise. The values are error codes."""

    CHIPS = "not-enough-chips"
    CAP = "cap-reached"
    NOT_REOPENED = "not-reopened"
    NO_OPPONENT = "nobody-can-call"


# `Option.why` fills these in: {least} and {most} are totals for the street, and {size} is the
# step up to {least}.
REASONS: dict[Reason, Message] = {
    Reason.FOLD: msg("Folding gives up the hand and costs nothing more."),
    Reason.NEEDLESS_FOLD: msg("Folding is allowed, but checking costs nothing."),
    Reason.CHECK: msg("Nobody has bet, so checking costs nothing."),
    Reason.CALL: msg("The bet stands at {least}, so calling costs {size}."),
    Reason.CALL_BRING_IN: msg("Nobody has completed, so calling costs the bring-in of {least}."),
    Reason.CALL_ALL_IN: msg(
        "Calling all-in for {size} wins from each opponent only as much as it matches."
    ),
    Reason.BRING_IN: msg("This door card must open, for at least the bring-in of {least}."),
    Reason.PASSED_BRING_IN: msg(
        "The bring-in is all-in on the ante, so another player may bring it in for {least}."
    ),
    Reason.SHORT_BRING_IN: msg(
        "All-in for {least} is short of the bring-in. The others still owe the whole bring-in."
    ),
    Reason.COMPLETION: msg(
        "Completing makes it the full small bet of {least}. That is the round's bet, not a raise."
    ),
    Reason.SMALL_STREET: msg(
        "On third and fourth street, each bet or raise is the small bet of {size}."
    ),
    Reason.BIG_STREET: msg("From fifth street on, each bet or raise is the big bet of {size}."),
    Reason.OPEN_PAIR: msg(
        "With an open pair on fourth street, these rules let anyone make the big bet instead."
    ),
    Reason.AFTER_BIG_BET: msg("After a big bet on fourth street, every raise is big too."),
    Reason.SPREAD_COMPLETION: msg(
        "In spread limit, any amount from {least} to {most} completes the bring-in."
    ),
    Reason.SPREAD_BET: msg("In spread limit, a bet here may be from {least} to {most}."),
    Reason.SPREAD_RAISE: msg(
        "A raise is at least the last bet or raise, so it may make the total {least} to {most}."
    ),
    Reason.COMPLETES_ALL_IN: msg(
        "The all-in was under half a bet and does not count. Completing it makes the total {least}."
    ),
    Reason.SHORT_ALL_IN: msg(
        "All-in for {least} is under half a bet or raise, so it does not reopen the betting."
    ),
    Reason.FULL_ALL_IN: msg(
        "All-in for {least} is at least half a bet or raise, so it counts as a full one."
    ),
}
