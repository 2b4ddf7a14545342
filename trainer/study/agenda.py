"""Which skills a review should take, in order of need."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

from trainer.drills.base import Level, Skill
from trainer.drills.dealing import games_of
from trainer.drills.registry import all_drills
from trainer.study.schedule import Schedule
from trainer.study.settings import Settings

NEW_SKILLS_A_DAY = 4
_EARLY_SKILLS = 5
_RECALL_AFTER_MISS = 0.6  # a miss is evidence that FSRS has not seen

Schedules = Mapping[str, Schedule]


class Reason(StrEnum):
    NEW = "new"
    DUE = "due"
    MISSED = "missed"  # in a quiz or lesson
    RELEARNING = "relearning"
    EARLY = "early"


class Entry(NamedTuple):
    skill: str
    reason: Reason
    level: Level
    days_since: int | None  # None if it has never been reviewed

    @property
    def is_new(self) -> bool:
        return self.days_since is None


def syllabus(settings: Settings) -> list[Skill]:
    """The skills that a learner has switched on, basics first."""
    skills = [
        skill
        for drill in all_drills()
        if drill.id not in settings.drills_off
        for skill in drill.skills
        if any(game in settings.games for game in games_of(skill))
    ]
    return sorted(skills, key=lambda skill: skill.stage)


def schedules_for(
    skills: Sequence[Skill],
    known: Schedules,
    today: date,
    leaks: Mapping[str, int] | None = None,
) -> list[Schedule]:
    found = []
    for skill in skills:
        schedule = known.get(skill.id) or Schedule(skill.id)
        if leaks and leaks.get(skill.id, -1) >= schedule.rated_by:
            schedule = schedule._replace(missed_on=today, missed_by=leaks[skill.id] + 1)
        found.append(schedule.as_of(today))
    return found


def agenda(schedules: Sequence[Schedule], today: date, *, extra: bool = False) -> list[Entry]:
    """What is due, the most forgotten first, and then a few new skills.

    An `extra` review goes on to skills that are not due yet.
    """
    open_today = [each for each in schedules if each.is_new or (each.rated_on or today) < today]
    by_need = sorted(open_today, key=lambda each: _recall(each, today))
    due = [each for each in by_need if each.due_on and each.due_on <= today]
    new = [each for each in open_today if each.due_on is None]
    room_for_new = max(0, NEW_SKILLS_A_DAY - sum(each.is_new for each in due))
    entries = [_entry(each, _reason(each), today) for each in due + new[:room_for_new]]
    if extra:
        early = [each for each in by_need if each.due_on and each.due_on > today]
        entries += [_entry(each, Reason.EARLY, today) for each in early[:_EARLY_SKILLS]]
    return entries


def next_due(schedules: Sequence[Schedule], today: date) -> date | None:
    """The first day after today with something to review."""
    tomorrow = today + timedelta(days=1)
    return min((max(each.due_on or tomorrow, tomorrow) for each in schedules), default=None)


def _recall(schedule: Schedule, today: date) -> float:
    if schedule.is_new:
        return _RECALL_AFTER_MISS
    recall = schedule.recall(today)
    return min(recall, _RECALL_AFTER_MISS) if schedule.missed_since_rating else recall


def _reason(schedule: Schedule) -> Reason:
    if schedule.missed_since_rating:
        return Reason.MISSED
    if schedule.is_new:
        return Reason.NEW
    return Reason.RELEARNING if schedule.is_shaky else Reason.DUE


def _entry(schedule: Schedule, reason: Reason, today: date) -> Entry:
    days_since = (today - schedule.rated_on).days if schedule.rated_on else None
    return Entry(schedule.skill, reason, schedule.level, days_since)
