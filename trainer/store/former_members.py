"""Those who have left a class, and what it keeps of them."""

from datetime import date

from sqlite_utils import Database

from trainer.store.classes import Student

_OF_CLASS = "assignment_id IN (SELECT id FROM assignments WHERE class_id = :class)"
_HOMEWORK_OF_CLASS = "homework_id IN (SELECT id FROM homework WHERE class_id = :class)"
_HAS_WORK = (
    f"(EXISTS (SELECT 1 FROM results WHERE student_id = :student AND {_OF_CLASS}) OR EXISTS"
    f" (SELECT 1 FROM homework_days WHERE learner_id = :student AND {_HOMEWORK_OF_CLASS}))"
)


def of_class(db: Database, class_id: str) -> list[Student]:
    rows = db.execute(
        "SELECT student_id, name, left_on FROM former_members WHERE class_id = ? ORDER BY rowid",
        [class_id],
    )
    left = [
        Student(id, name, None, True, day and date.fromisoformat(day))
        for id, name, day in rows.fetchall()
    ]
    return sorted(left, key=lambda student: student.name.casefold())


def add(db: Database, class_id: str, student_id: str, day: date) -> None:
    """Take them out of the class. It remembers them only if it has some work of theirs."""
    values = {"class": class_id, "student": student_id, "day": day.isoformat()}
    is_them = "class_id = :class AND learner_id = :student"
    db.execute(
        "INSERT INTO former_members SELECT class_id, learner_id, name, joined_on, :day"
        f" FROM members JOIN learners ON id = learner_id WHERE {is_them} AND {_HAS_WORK}",
        values,
    )
    db.execute(f"DELETE FROM members WHERE {is_them}", values)


def classes_with_work(db: Database, learner_id: str) -> list[tuple[str, str]]:
    """The id and name of each class that has a result of theirs, or an exam under way."""
    return db.execute(
        "SELECT id, name FROM classes WHERE id IN ("
        " SELECT class_id FROM results JOIN assignments ON id = assignment_id"
        "  WHERE student_id = :student AND (is_result OR is_exam)"
        " UNION SELECT class_id FROM homework_days JOIN homework ON id = homework_id"
        "  WHERE learner_id = :student"
        ") AND id IN (SELECT class_id FROM members WHERE learner_id = :student"
        " UNION SELECT class_id FROM former_members WHERE student_id = :student) ORDER BY rowid",
        {"student": learner_id},
    ).fetchall()


def keep_under(db: Database, class_id: str, student_id: str, new_id: str) -> None:
    """Move their name, scores and dates to an id that has no account, and so can sit nothing."""
    values = {"class": class_id, "student": student_id, "new": new_id}
    theirs = f"student_id = :student AND {_OF_CLASS}"
    for statement in (
        "UPDATE former_members SET student_id = :new"
        " WHERE student_id = :student AND class_id = :class",
        "UPDATE results SET student_id = :new, state = replace(state, 'cut-off', 'closed')"
        f" WHERE {theirs} AND is_result",
        f"UPDATE allowances SET student_id = :new, attempts = 0 WHERE {theirs}",
        "INSERT INTO kept_days SELECT homework_id, :new, day FROM homework_days"
        f" WHERE learner_id = :student AND {_HOMEWORK_OF_CLASS}",
    ):
        db.execute(statement, values)


def forget_everywhere(db: Database, student_id: str) -> None:
    for table in ("former_members", "results", "allowances"):
        db.execute(f"DELETE FROM {table} WHERE student_id = ?", [student_id])


def forget(db: Database, class_id: str, student_id: str) -> None:
    for table, is_of_class in (
        ("former_members", "class_id = :class"),
        ("results", _OF_CLASS),
        ("allowances", _OF_CLASS),
        ("kept_days", _HOMEWORK_OF_CLASS),
    ):
        db.execute(
            f"DELETE FROM {table} WHERE student_id = :student AND {is_of_class}",
            {"class": class_id, "student": student_id},
        )
