"""Which skills a day's review takes."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date, timedelta
from enum import StrEnum
from typing import Any, NamedTuple

from trainer.drills.base import Level, Skill
from trainer.drills.dealing import games_of
from trainer.drills.registry import all_drills
from trainer.study import worth
from trainer.study.days import is_misdated
from trainer.study.schedule import Schedule
from trainer.study.settings import Settings
from trainer.study.track_record import MissRate, TrackRecord

NEW_SKILLS_A_DAY = 4
_DAY = timedelta(days=1)


class Reason(StrEnum):
    NEW = "new"
    DUE = "due"
    MISSED = "missed"  # since it was last rated
    RELEARNING = "relearning"
    LEAK = "leak"  # in hands really played
    PLACED = "placed"  # and not yet asked
    MET = "met"  # outside the review, and answered rightly
    EARLY = "early"


class Entry(NamedTuple):
    """A skill in one review, as it stood at the start. It is stored with the run."""

    skill: str
    reason: Reason
    level: Level
    days_since: int | None  # its last rating, or else its last answer; None if it is new
    needed: int = 1  # questions, even if all are answered rightly
    needed_worth: float = 0  # of each of those
    rate: tuple[float, float] = worth.UNPROVEN  # a `MissRate`

    @classmethod
    def restore(cls, stored: Sequence[Any]) -> "Entry":
        skill, reason, level, *rest = stored
        return cls(skill, Reason(reason), Level(level), *rest)

    @property
    def is_new(self) -> bool:
        return self.days_since is None


class SkillState(NamedTuple):
    """All that the review knows of one skill today."""

    schedule: Schedule
    rate: MissRate
    asked_on: date | None
    is_new: bool  # not yet rated, nor met anywhere else
    is_leak: bool
    due_on: date | None  # None for a new skill that waits its turn

    @property
    def skill(self) -> str:
        return self.schedule.skill


def syllabus(settings: Settings) -> list[Skill]:
    """The skills that a learner has switched on, basics first."""
    skills = [
        skill
        for drill in all_drills()
        if settings.has_drill(drill)
        for skill in drill.skills
        if any(game in settings.games for game in games_of(skill))
    ]
    return sorted(skills, key=lambda skill: skill.stage)


def skill_states(
    skills: Sequence[Skill],
    schedules: Mapping[str, Schedule],
    records: Mapping[str, TrackRecord],
    leaks: Mapping[str, int],
    today: date,
) -> list[SkillState]:
    """`leaks` has the id of the last answer before each was found. A later rating ends it."""
    states = []
    for skill in skills:
        schedule = (schedules.get(skill.id) or Schedule(skill.id)).as_of(today)
        record = records.get(skill.id, TrackRecord())
        rate = record.miss_rate(worth.PROVEN if schedule.is_established else worth.UNPROVEN)
        asked_on = record.asked_on
        if asked_on and is_misdated(asked_on, today):
            asked_on = schedule.rated_on or today - _DAY
        # A miss in a placement quiz asks for the skill to be taught, and leaves it new.
        is_new = schedule.is_new and not (schedule.missed_since_rating or record.ends_rightly)
        is_leak = leaks.get(skill.id, -1) >= schedule.rated_by
        due_on = today if is_leak else None if is_new else _due_on(schedule, rate, asked_on)
        if due_on and schedule.rated_on:
            due_on = max(due_on, schedule.rated_on + _DAY)
        rate = record.with_hurried(rate)
        states.append(SkillState(schedule, rate, asked_on, is_new, is_leak, due_on))
    return states


def _last_seen(schedule: Schedule, asked_on: date | None) -> date:
    return max(schedule.rated_on or date.min, asked_on or date.min)


def _due_on(schedule: Schedule, rate: MissRate, asked_on: date | None) -> date:
    """On FSRS's date, or sooner if a question becomes worth asking."""
    worth_asking = _last_seen(schedule, asked_on) + _DAY * worth.days_until_worth_asking(rate)
    return min(schedule.due_on or date.max, worth_asking)


def agenda(states: Sequence[SkillState], today: date, at_least: int = 0) -> list[Entry]:
    """What is due and a few new skills, the most useful first.

    Skills that are not due yet make the number up to `at_least`.
    """
    due = [each for each in states if each.due_on and each.due_on <= today]
    new = [each for each in states if each.due_on is None]
    to_learn = sum(each.schedule.is_new and _reason(each) is not Reason.MET for each in due)
    room_for_new = max(0, NEW_SKILLS_A_DAY - to_learn)
    entries = _by_worth([_entry(each, _reason(each), today) for each in due + new[:room_for_new]])
    if len(entries) < at_least:
        later = [each for each in states if each.due_on and each.due_on > today]
        early = _by_worth([_entry(each, Reason.EARLY, today) for each in later])
        entries += early[: at_least - len(entries)]
    return entries


def _by_worth(entries: Collection[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: -entry.needed_worth)


def _reason(state: SkillState) -> Reason:
    if state.is_leak:
        return Reason.LEAK
    if state.schedule.missed_since_rating:
        return Reason.MISSED
    if state.schedule.is_new:
        return Reason.NEW if state.is_new else Reason.MET
    if state.asked_on is None:
        return Reason.PLACED
    return Reason.RELEARNING if state.schedule.is_shaky else Reason.DUE


def _entry(state: SkillState, reason: Reason, today: date) -> Entry:
    schedule, rate = state.schedule, state.rate
    last_seen = _last_seen(schedule, state.asked_on)
    days_since = None if state.is_new else (today - (schedule.rated_on or last_seen)).days
    if state.is_new or (schedule.is_new and reason is Reason.MISSED):
        value = worth.WORTH_OF_NEW
    else:
        value = worth.worth(rate, max(0, (today - last_seen).days))
    if reason is Reason.LEAK:
        value = worth.WORTH_OF_LEAK
    elif reason is Reason.MISSED:
        value += worth.WORTH_ASKING
    needed = 2 if reason in (Reason.NEW, Reason.LEAK, Reason.MISSED) else 1
    return Entry(state.skill, reason, schedule.level, days_since, needed, value, rate)
