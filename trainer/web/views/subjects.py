"""A skill or a whole drill, as something to work on."""

from typing import NamedTuple

from trainer.drills.registry import drill_named, skill_named
from trainer.text import Message


class Subject(NamedTuple):
    name: Message
    about: Message
    part_of: Message | None  # a skill's drill


def subject_named(name: str) -> Subject:
    drill = drill_named(name.partition("/")[0])
    if name == drill.id:
        return Subject(drill.title, drill.summary, None)
    skill = skill_named(name)
    return Subject(skill.name, skill.lesson, drill.title)
