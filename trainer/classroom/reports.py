"""What a class's answers say about each skill and each question."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from trainer.drills.base import MarkedChoice, Mistake, Question, Skill, Verdict
from trainer.drills.opinion import AUTHORS, NO_TABLE, OPINION, Wording
from trainer.drills.registry import drill_named, skill_named
from trainer.drills.widgets import DONT_KNOW
from trainer.lessons.lesson import Item, Kind, Lesson
from trainer.stud.notation import format_table
from trainer.stud.rules import Rules
from trainer.study.log import Answered
from trainer.text import InputError, Message, msg

RETEACH_BELOW = 0.7


class Score(NamedTuple):
    right: int = 0
    asked: int = 0

    @property
    def share(self) -> float:
        return self.right / self.asked

    @property
    def band(self) -> int:
        """Return the score's band, from 0, the weakest, to 3."""
        return sum(self.share >= least for least in (0.4, RETEACH_BELOW, 0.9))

    def plus(self, other: "Score") -> "Score":
        return Score(self.right + other.right, self.asked + other.asked)


class Topic(NamedTuple):
    """A skill, or one of the teacher's own questions."""

    name: Message
    about: Message
    score: Score
    table: str | None = None  # an opinion's, in notation


class HeatMap(NamedTuple):
    skills: list[Skill]  # the class's weakest first
    cells: Mapping[tuple[str, str], Score]  # by learner and skill
    totals: Mapping[str, Score]
    opinions: Mapping[Question, Score]

    @property
    def to_reteach(self) -> list[Topic]:
        """Return the topics to teach again, weakest first. Each opinion is a topic by itself."""
        topics = [
            Topic(skill.name, skill.lesson, self.totals[skill.id])
            for skill in self.skills
            if skill != AUTHORS
        ]
        topics += [_opinion_topic(asked, score) for asked, score in self.opinions.items()]
        weak = [topic for topic in topics if topic.score.share < RETEACH_BELOW]
        return sorted(weak, key=lambda topic: topic.score.share)


def _opinion_topic(question: Question, score: Score) -> Topic:
    answer = OPINION.describe(question, OPINION.right_response(question))
    about = msg("Your own question. Your answer is “{answer}”.", answer=answer)
    table = None if question.table == NO_TABLE else format_table(question.table)
    return Topic(OPINION.prompt(question), about, score, table)


def _merged(opinions: Mapping[Question, Score]) -> dict[Question, Score]:
    """Add up the opinions that differ only in their explanations, half marks or rules."""
    first_seen: dict[object, Question] = {}
    scores: dict[Question, Score] = defaultdict(Score)
    for question, score in opinions.items():
        asks, choices, answer, *_ = Wording.of(question)
        same = first_seen.setdefault((question.table, asks, *choices, answer), question)
        scores[same] = scores[same].plus(score)
    return dict(scores)


def heat_map(cells: Mapping[tuple[str, str], Score], opinions: Mapping[Question, Score]) -> HeatMap:
    totals: dict[str, Score] = defaultdict(Score)
    for (_, skill), score in cells.items():
        totals[skill] = totals[skill].plus(score)
    order = sorted(totals, key=lambda skill: (totals[skill].share, skill))
    return HeatMap([skill_named(skill) for skill in order], cells, dict(totals), _merged(opinions))


class CommonMiss(NamedTuple):
    example: Answered
    times: int
    mistake: Mistake | None


class QuestionReport(NamedTuple):
    item: Item
    rules: Rules
    first: int | None  # its first question's number; None if an edit has since replaced it
    score: Score
    miss: CommonMiss | None
    half_right: int  # how many answers got half a mark
    split: list[tuple[MarkedChoice, int]]  # of an opinion: how many chose each


def question_reports(
    current: Lesson, attempts: Iterable[tuple[Lesson, Sequence[Answered]]]
) -> list[QuestionReport]:
    """Report on each question. Answers are matched by what was asked, not by their order."""

    @cache
    def keys_of(lesson: Lesson) -> dict[int, object]:
        return _question_keys(lesson, current.rules)

    items: dict[object, tuple[Item, Rules, int | None]] = {}
    for index, key in keys_of(current).items():
        items[key] = current.items[index], current.rules, current.asked_before(index) + 1
    answers: dict[object, list[Answered]] = defaultdict(list)
    for lesson, answered in attempts:
        keys = keys_of(lesson)
        for index, answer in zip(lesson.asking(), answered, strict=False):
            items.setdefault(keys[index], (lesson.items[index], lesson.rules, None))
            answers[keys[index]].append(answer)
    return [_report(*asked, answers[key]) for key, asked in items.items()]


def _report(
    item: Item, rules: Rules, first: int | None, answers: Sequence[Answered]
) -> QuestionReport:
    half_right = sum(answer.verdict is Verdict.CLOSE for answer in answers)
    chosen = Counter(answer.response for answer in answers)
    choices = OPINION.marked_choices(item.exact(rules)) if item.is_opinion and answers else []
    if choices and chosen[DONT_KNOW]:
        choices.append(MarkedChoice(DONT_KNOW, msg("I don't know"), Verdict.WRONG, None))
    split = [(choice, chosen[choice.response]) for choice in choices]
    miss = _common_miss(item, answers)
    return QuestionReport(item, rules, first, _score(answers), miss, half_right, split)


def _question_keys(lesson: Lesson, current_rules: Rules) -> dict[int, object]:
    keys: dict[int, object] = {}
    copies: Counter[Item] = Counter()
    for index, item in enumerate(lesson.items):
        if item.count:
            asked = item._replace(count=1, explanations="", half_marks="")
            asked = asked if item.kind is Kind.OPINION else asked._replace(note="")
            copies[asked] += 1
            is_same = _has_same_answer(item, lesson.rules, current_rules)
            keys[index] = (asked, copies[asked], None if is_same else lesson.rules.id)
    return keys


def _has_same_answer(item: Item, then: Rules, now: Rules) -> bool:
    """Whether both rule sets give the item one answer, so that it is the same question."""
    if then is now or item.kind is not Kind.EXACT:
        return True
    drill = OPINION if item.is_opinion else drill_named(item.drill)
    try:
        return drill.answer(item.exact(then)) == drill.answer(item.exact(now))
    except InputError:  # its betting is not legal under the other rules
        return False


def _score(answers: Sequence[Answered]) -> Score:
    return Score(sum(answer.verdict is Verdict.RIGHT for answer in answers), len(answers))


def _common_miss(item: Item, answers: Sequence[Answered]) -> CommonMiss | None:
    """Return the commonest wrong answer or, as fresh tables differ, the commonest mistake."""
    misses = [answer for answer in answers if answer.missed]
    groups: dict[str | None, list[Answered]] = defaultdict(list)
    for miss in [miss for miss in misses if miss.response != DONT_KNOW] or misses:
        groups[miss.mistake if item.kind is Kind.FRESH else miss.response].append(miss)
    if not groups:
        return None
    commonest = max(groups.values(), key=len)
    example = commonest[0]
    named = (each for each in drill_named(example.drill).mistakes if each.id == example.mistake)
    return CommonMiss(example, len(commonest), next(named, None))
