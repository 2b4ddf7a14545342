"""The life of an attempt at an exam, as docs/teaching.md draws it."""

from enum import StrEnum


class State(StrEnum):
    UNDER_WAY = "under-way"
    CUT_OFF = "cut-off"  # with questions left, but it can still carry on
    CLOSED = "closed"  # with questions left, for good
    SEEN = "seen"  # cut off, and its verdicts shown: more time now means a new attempt
    FINISHED = "finished"


class Event(StrEnum):
    FINISH = "finish"  # the last question is answered
    DEADLINE = "deadline"  # the student's own passes
    TIME_UP = "time-up"  # it has been under way for all of the student's time limit
    STOP = "stop"  # the teacher withdraws the exam, removes the student or grants a retake
    LEAVE = "leave"  # the student leaves the class, or deletes the account
    GO_ON = "go-on"  # whatever cut it off is undone
    SEE = "see"  # the student opens the site while its verdicts are out
    RETAKE = "retake"  # the next attempt is begun


# An event that a state does not list leaves it as it is. Practice only ever finishes.
LIFE: dict[State, dict[Event, State]] = {
    State.UNDER_WAY: {
        Event.FINISH: State.FINISHED,
        Event.DEADLINE: State.CUT_OFF,
        Event.TIME_UP: State.CUT_OFF,
        Event.STOP: State.CUT_OFF,
        Event.LEAVE: State.CLOSED,
    },
    State.CUT_OFF: {
        Event.GO_ON: State.UNDER_WAY,
        Event.SEE: State.SEEN,
        Event.RETAKE: State.CLOSED,
    },
    State.CLOSED: {},
    State.SEEN: {},
    State.FINISHED: {},
}
