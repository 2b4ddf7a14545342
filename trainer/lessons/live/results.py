"""What a room's answers add up to: each question's split, each person's score, and a follow-up."""

from collections import Counter
from collections.abc import Mapping, Sequence
from heapq import nlargest
from operator import attrgetter
from typing import NamedTuple

from trainer.drills.base import Mistake, Verdict
from trainer.drills.opinion import OPINION
from trainer.drills.registry import drill_named
from trainer.lessons.lesson import Item, Kind, Lesson
from trainer.lessons.live.quiz import Player, Reply, Slide, page_items
from trainer.lessons.reports import RETEACH_BELOW, Score

MOST_SHARES = 5
MOST_LEADERS = 5
FRESH_FOR_A_MISS = 2


class Share(NamedTuple):
    """The people who gave one response."""

    response: str
    verdict: Verdict
    mistake: str | None
    people: int


class Misunderstanding(NamedTuple):
    mistake: Mistake
    people: int
    response: str  # the commonest that shows it


class Split(NamedTuple):
    slide: Slide
    shares: tuple[Share, ...]  # the largest first

    @property
    def score(self) -> Score:
        right = sum(share.people for share in self.shares if share.verdict is Verdict.RIGHT)
        return Score(right, sum(share.people for share in self.shares))

    @property
    def leading(self) -> list[Share]:
        """The largest few. A right one is among them, even if nobody gave it."""
        right = next(
            (share for share in self.shares if share.verdict is Verdict.RIGHT),
            Share(self.slide.expected, Verdict.RIGHT, None, 0),
        )
        largest = list(self.shares[:MOST_SHARES])
        return largest if right in largest else [*largest[: MOST_SHARES - 1], right]

    @property
    def others(self) -> int:
        """How many people are in none of the leading shares."""
        return self.score.asked - sum(share.people for share in self.leading)

    @property
    def misunderstanding(self) -> Misunderstanding | None:
        """The commonest. Several responses may show the same one."""
        known = {mistake.id: mistake for mistake in drill_named(self.slide.drill).mistakes}
        people = Counter[str]()
        for share in self.shares:
            if share.mistake in known and share.verdict is not Verdict.RIGHT:
                people[share.mistake] += share.people
        for mistake, count in people.most_common(1):
            example = next(share for share in self.shares if share.mistake == mistake)
            return Misunderstanding(known[mistake], count, example.response)
        return None


class Missed(NamedTuple):
    """A question that not everyone got right."""

    split: Split
    people: int  # who were in the room for it

    @property
    def unanswered(self) -> int:
        return self.people - self.split.score.asked

    @property
    def share_right(self) -> float:
        return self.split.score.right / self.people


class Scorecard(NamedTuple):
    player: Player
    asked: Sequence[Slide]  # while they were in the room
    replies: Mapping[int, Reply]  # by slide

    @property
    def marks(self) -> float:
        return sum(reply.verdict.mark for reply in self.replies.values())

    @property
    def misses(self) -> list[tuple[Slide, Reply | None]]:
        """With None for a question that they did not answer."""
        given = ((slide, self.replies.get(slide.number)) for slide in self.asked)
        return [(slide, reply) for slide, reply in given if not reply or reply.verdict.mark < 1]


def scorecard(player: Player, revealed: Sequence[Slide], replies: Sequence[Reply]) -> Scorecard:
    asked = [slide for slide in revealed if slide.number >= player.first_slide]
    numbers = {slide.number for slide in asked}
    return Scorecard(player, asked, {each.slide: each for each in replies if each.slide in numbers})


def leaders(players: Sequence[Player]) -> list[tuple[int, Player]]:
    """The few with the most points, and their places. Equal points share a place."""
    scoring = [player for player in players if player.points]
    best, places = nlargest(MOST_LEADERS, scoring, key=attrgetter("points")), dict[int, int]()
    return [(places.setdefault(each.points, at), each) for at, each in enumerate(best, start=1)]


def missed(splits: Sequence[Split], scorecards: Sequence[Scorecard]) -> list[Missed]:
    """Not answering is a miss too: most of a room may have run out of time."""
    asked = Counter(slide.number for card in scorecards for slide in card.asked)
    every = (Missed(split, asked[split.slide.number]) for split in splits)
    return [each for each in every if each.split.score.right < each.people]


def worth_assigning(misses: Sequence[Missed]) -> Sequence[Missed]:
    """Those that many missed or, if there are none, those that anyone did."""
    return [each for each in misses if each.share_right < RETEACH_BELOW] or misses


def follow_up(lesson: Lesson, title: str, slides: Sequence[Slide], with_fresh: bool) -> Lesson:
    """Those very questions. Since their answers have been seen, fresh ones may follow them."""
    pages = page_items(lesson)
    items = [_as_asked(pages[slide.page], slide) for slide in slides]
    if with_fresh:
        items += dict.fromkeys(
            Item(slide.drill, count=FRESH_FOR_A_MISS, skill=slide.skill, game=slide.game)
            for slide in slides
            if slide.drill != OPINION.id
        )
    return lesson._replace(title=title, items=tuple(items))


def _as_asked(item: Item, slide: Slide) -> Item:
    if item.kind is not Kind.FRESH and not slide.swapped:
        return item
    return Item(slide.drill, slide.cards, count=1, game=slide.game, note=slide.note)
