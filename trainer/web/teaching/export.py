"""A learner's own lessons and classes, for the download of their data."""

from sqlite_utils import Database

from trainer.store import assignments, classes, lessons
from trainer.store.database import instant


def teaching_data(db: Database, learner_id: str) -> dict[str, object]:
    """It names no students, since their data is their own."""
    saved = (lessons.by_id(db, each.id) for each in lessons.owned_by(db, learner_id))
    roles = {
        "teacher": classes.taught_by(db, learner_id),
        "student": classes.attended_by(db, learner_id),
    }
    return {
        "lessons": [each.lesson.stored() for each in saved if each],
        "classes": [
            {"name": group.name, "role": role, "assignments": _assigned(db, group.id)}
            for role, groups in roles.items()
            for group in groups
        ],
    }


def _assigned(db: Database, class_id: str) -> list[dict[str, object]]:
    return [
        {"title": each.title, "exam": each.is_exam, "due_at": each.due_at and instant(each.due_at)}
        for each in assignments.of_class(db, class_id)
    ]
