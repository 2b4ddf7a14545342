"""The forms of a learner's pages."""

from collections.abc import Sequence
from dataclasses import dataclass

from trainer.web.forms.form import Form


@dataclass(frozen=True)
class AccountForm(Form):
    name: str = ""
    password: str = ""
    current: str = ""  # the password that they have now
    code: str = ""  # for recovery


@dataclass(frozen=True)
class SettingsForm(Form):
    rules: str | None = None  # None leaves a setting as it is
    opponents: str | None = None
    theme: str | None = None
    time_zone: str | None = None
    four_colour: bool = False
    shortcuts: bool = False


@dataclass(frozen=True)
class ReviewSettingsForm(Form):
    game: Sequence[str] = ()
    drill: Sequence[str] = ()
    size: str = ""


@dataclass(frozen=True)
class QuizForm(Form):
    drill: Sequence[str] = ()
    count: str = ""
    endless: bool = False
    seconds: str = ""
    skill: str = ""
    game: str = ""
    rules: str = ""


@dataclass(frozen=True)
class AnswerForm(Form):
    ticket: str = ""
    answer: Sequence[str] = ()
    slide: int | None = None  # of a live quiz


@dataclass(frozen=True)
class BetForm(Form):
    ticket: str = ""
    move: str = ""
    questions: str = ""  # on or off; sent in place of a bet
