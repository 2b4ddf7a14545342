"""What a room's answers add up to: each question's split, each person's score, and a follow-up."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from trainer.classroom.live.quiz import Player, Reply, Slide, page_items
from trainer.classroom.reports import RETEACH_BELOW, Score
from trainer.drills.base import Mistake, Verdict
from trainer.drills.opinion import OPINION
from trainer.drills.registry import drill_named
from trainer.lessons.lesson import Item, Kind, Lesson

MOST_SHARES = 5
MOST_LEADERS, MOST_LEADERS_AT_A_REVEAL = 5, 3
FRESH_FOR_A_MISS = 2


class ResponseCount(NamedTuple):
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
    shares: tuple[ResponseCount, ...]  # the largest first
    silent: int  # who could have answered, and did not

    @property
    def score(self) -> Score:
        """Return the room's score. Not answering is a miss, since time may have run out."""
        right = sum(share.people for share in self.shares if share.verdict is Verdict.RIGHT)
        return Score(right, self.silent + sum(share.people for share in self.shares))

    @property
    def leading(self) -> list[ResponseCount]:
        """Return the commonest responses. A right one is among them, even if nobody gave it."""
        right = next(
            (share for share in self.shares if share.verdict is Verdict.RIGHT),
            ResponseCount(self.slide.expected, Verdict.RIGHT, None, 0),
        )
        largest = list(self.shares[:MOST_SHARES])
        return largest if right in largest else [*largest[: MOST_SHARES - 1], right]

    @property
    def others(self) -> int:
        """Count the people whose response is not among the leading ones."""
        return self.score.asked - self.silent - sum(share.people for share in self.leading)

    @property
    def misunderstanding(self) -> Misunderstanding | None:
        """Return the commonest misunderstanding, which several responses may show."""
        known = {mistake.id: mistake for mistake in drill_named(self.slide.drill).mistakes}
        people = Counter[str]()
        for share in self.shares:
            if share.mistake in known and share.verdict is not Verdict.RIGHT:
                people[share.mistake] += share.people
        for mistake, count in people.most_common(1):
            example = next(share for share in self.shares if share.mistake == mistake)
            return Misunderstanding(known[mistake], count, example.response)
        return None


class Leaders(NamedTuple):
    places: list[tuple[int, Player]]  # equal points share a place
    more_tied: int  # with the last of them


class Scorecard(NamedTuple):
    player: Player
    asked: Sequence[Slide]  # those that they could answer
    replies: Mapping[int, Reply]  # by slide

    @property
    def marks(self) -> float:
        return sum(reply.verdict.mark for reply in self.replies.values())

    @property
    def misses(self) -> list[tuple[Slide, Reply | None]]:
        """Return each question that they missed with their reply, or None if they gave none."""
        given = ((slide, self.replies.get(slide.number)) for slide in self.asked)
        return [(slide, reply) for slide, reply in given if not reply or reply.verdict.mark < 1]


def scorecard(
    player: Player, revealed: Sequence[Slide], replies: Sequence[Reply], excused: Collection[int]
) -> Scorecard:
    given = {each.slide: each for each in replies}
    asked = [
        slide
        for slide in revealed
        if slide.number in given
        or (slide.number >= player.first_slide and slide.number not in excused)
    ]
    return Scorecard(player, asked, {e.number: given[e.number] for e in asked if e.number in given})


def leaders(players: Sequence[Player], most: int) -> Leaders:
    scoring = sorted(filter(attrgetter("points"), players), key=attrgetter("points"), reverse=True)
    best, ranks = scoring[:most], dict[int, int]()
    places = [(ranks.setdefault(each.points, at), each) for at, each in enumerate(best, start=1)]
    return Leaders(places, sum(each.points == best[-1].points for each in scoring[most:]))


def missed(splits: Sequence[Split]) -> list[Split]:
    """Return the questions that not everyone got right."""
    return [each for each in splits if each.score.right < each.score.asked]


def worth_assigning(misses: Sequence[Split]) -> Sequence[Split]:
    """Return the questions that many missed or, if there are none, those that anyone did."""
    return [each for each in misses if each.score.share < RETEACH_BELOW] or misses


def follow_up(lesson: Lesson, slides: Sequence[Slide], with_fresh: bool) -> Lesson:
    """Make a lesson of those slides. Their answers have been seen, so fresh deals may follow."""
    pages = page_items(lesson)
    items = [_as_asked(pages[slide.page], slide) for slide in slides]
    if with_fresh:
        items += dict.fromkeys(
            Item(slide.drill, count=FRESH_FOR_A_MISS, skill=slide.skill, game=slide.game)
            for slide in slides
            if slide.drill != OPINION.id
        )
    return lesson._replace(items=tuple(items))


def _as_asked(item: Item, slide: Slide) -> Item:
    if item.kind is not Kind.FRESH and not slide.swapped:
        return item
    return Item(slide.drill, slide.cards, count=1, game=slide.game, note=slide.note)
