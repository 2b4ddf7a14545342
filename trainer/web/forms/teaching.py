"""The forms of a teacher's pages. Where a page has several, `action` says which was sent."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from trainer.services.teaching.planning import Row
from trainer.web.forms.form import Form


@dataclass(frozen=True)
class LessonForm(Form):
    action: str = ""
    revision: int | None = None
    title: str = ""
    rules: str = ""
    pass_mark: str = ""
    opponents: str = ""


@dataclass(frozen=True)
class ImportForm(Form):
    action: str = ""
    cells: str = ""
    carried: str = ""  # the file that is being previewed, in Base64
    file_name: str = ""
    title: str = ""


@dataclass(frozen=True)
class ClassForm(Form):
    action: str = ""
    name: str = ""
    lesson: str = ""
    mode: str = ""
    opens: str = ""
    due: str = ""
    minutes: str = ""
    days: str = ""
    drill: Sequence[str] = ()
    confirmed: Sequence[str] = ()  # students whose exams the teacher agrees to close or restart

    @property
    def row(self) -> Row:
        return Row(self.lesson, self.mode, self.opens, self.due, self.minutes)


@dataclass(frozen=True)
class UnitForm(Form):
    """Each row sends one of every field from `lesson` on."""

    action: str = ""
    class_: Sequence[str] = ()
    lesson: Sequence[str] = ()
    mode: Sequence[str] = ()
    opens: Sequence[str] = ()
    due: Sequence[str] = ()
    minutes: Sequence[str] = ()

    @property
    def rows(self) -> list[Row]:
        columns = self.lesson, self.mode, self.opens, self.due, self.minutes
        return list(map(Row._make, zip_longest(*columns, fillvalue="")))


@dataclass(frozen=True)
class AssignmentForm(Form):
    action: str = ""
    opens: str = ""
    due: str = ""
    minutes: str = ""
    seal: str = ""  # of the marks that the teacher was shown
    attempt: str = ""  # the one that is to count
    attempts: int | None = None  # how many the teacher was shown
    confirmed: Sequence[str] = ()


@dataclass(frozen=True)
class StudentsForm(Form):
    action: str = ""
    student: str = ""
    confirmed: Sequence[str] = ()
    update: bool = False  # only show the grid again
    account: Sequence[str] = ()  # those to enrol as they are
    offered: Sequence[str] = ()  # this and the next are what the grid pointed out
    present: Sequence[str] = ()


@dataclass(frozen=True)
class LiveStartForm(Form):
    seconds: str = ""
    leaderboard: bool = False
    class_: str = ""
    warned: Sequence[str] = ()  # exams that the host knows it gives away


@dataclass(frozen=True)
class HostForm(Form):
    action: str = ""
    turn: int | None = None
    player: str = ""


@dataclass(frozen=True)
class LiveReportForm(Form):
    action: str = ""
    slide: Sequence[int] = ()
    fresh: bool = False
    class_: str = ""
    due: str = ""
