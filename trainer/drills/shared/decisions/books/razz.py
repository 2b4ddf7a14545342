"""Third street in Razz. A *draw* is three different ranks, nine or lower."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from trainer.coach.kinds import HandKind
from trainer.coach.spots import Choice
from trainer.drills.base import Mistake
from trainer.drills.shared import razz
from trainer.drills.shared.decisions import mistakes, what_if
from trainer.drills.shared.decisions.books import betting_facts, low_facts, razz_facts
from trainer.drills.shared.decisions.books.book import Book, Mix
from trainer.drills.shared.decisions.books.razz_facts import DEAD_LOWS, is_draw
from trainer.drills.shared.decisions.facts import Fact
from trainer.drills.shared.decisions.reading import Reading
from trainer.drills.shared.decisions.scene import Scene
from trainer.drills.shared.decisions.skills import Topic
from trainer.stud.cards import Card, Rank
from trainer.stud.low import is_low
from trainer.stud.rules import Game
from trainer.stud.starts import Start
from trainer.text import Message, msg


def _is_good_in_stud(start: Start) -> bool:
    """Trips, a big pair, three high cards, or three of a suit with at most one low card."""
    if len(start.ranks) < 3:
        return not start.pair or start.pair >= Rank.TEN
    lows = sum(map(is_low, start.ranks))
    return lows < 2 and (start.suit is not None or len(start.high_cards) == 3)


class RazzBook(Book):
    game = Game.RAZZ
    rule = "razz-third-street"
    mixes: ClassVar = {
        Topic.FIRST_IN: Mix(call=0.15, bet=0.65, strict_tries=4),
        Topic.STEALING: Mix(fold=1.3, call=0, strict_tries=2),
        Topic.FACING_COMPLETION: Mix(call=1.5, bet=0.8, strict_tries=4),
        Topic.FACING_TWO_BETS: Mix(fold=1.2, call=0.9, bet=0.7, strict_tries=3),
        Topic.DEFENDING: Mix(call=1.1, bet=0.2, strict_tries=4),
        Topic.DEAD_CARDS: Mix(fold=0.8, call=1.2, bet=0.4, strict_tries=4),
        Topic.ROUGH_LOWS: Mix(fold=1.2, call=1.4, bet=0.7, strict_tries=4),
        Topic.TWO_LOWS: Mix(call=0.6, strict_tries=2),
    }
    steals_with = (HandKind.NOTHING, HandKind.TWO_LOWS, HandKind.PAIRED_LOWS)
    easy_folds: ClassVar = {HandKind.NOTHING: 0.15, HandKind.HIGH_PAIR: 0.2}
    rare_topics = (Topic.FACING_TWO_BETS, Topic.DEFENDING)
    rivals_in_a_steal = (1, 2, 2, 2, 3, 3, 4)

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.top, self.middle, _ = (card.rank.ace_low for card in razz.top_first(scene.start))
        self.door = scene.start.door.rank.ace_low

    @property
    def may_steal(self) -> bool:
        """High door cards are no obstacle, however many there are."""
        return super().may_steal or len(razz_facts.obstacles(self.scene)) <= 1

    def card_topics(self) -> Mapping[Topic, bool]:
        scene, draws = self.scene, not self.has_nothing
        is_telling = self.is_dead or razz_facts.is_live(scene) or razz_facts.duplicates(scene)[1:]
        meets_rough = bool(scene.bets) and scene.door_to_beat.rank.ace_low >= 8 > self.top
        return {
            Topic.DEAD_CARDS: draws and bool(is_telling) and (self.top < 9 or scene.bets < 2),
            Topic.ROUGH_LOWS: draws and (self.top >= 8 or meets_rough),
            Topic.TWO_LOWS: not draws and self.door <= 8 and len(scene.low_ranks) == 2,
        }

    @property
    def has_nothing(self) -> bool:
        return not is_draw(self.start)

    @property
    def is_premium(self) -> bool:
        return not self.has_nothing and self.top <= 6 and not self.is_dead

    @property
    def never_calls(self) -> bool:
        """Against a low card's bet even a strong draw may be behind, so a call is no trick.

        Without a draw, the only reason to enter first is to steal.
        """
        if self.has_nothing:
            return not self.scene.entered
        return self.is_premium and (not self.scene.bets or razz_facts.is_lowest(self.scene))

    @property
    def is_dead(self) -> bool:
        return not self.has_nothing and len(self.scene.lows_showing) >= DEAD_LOWS

    @property
    def is_sound(self) -> bool:
        scene, obstacles = self.scene, len(razz_facts.obstacles(self.scene))
        if razz_facts.is_lowest(scene) and obstacles <= 1:
            return True
        if self.has_nothing:
            return self._is_sound_without_draw()
        if self.top <= 6 or self.is_dead:
            return self.top <= 6
        is_smooth, is_hidden = self.middle <= 5, self.door < self.top
        if scene.bets > 1:
            return self.top == 7 or (self.top == 8 and is_smooth and razz_facts.is_live(scene))
        if self.top == 7:
            return True
        if scene.bets:
            is_outdrawn = scene.door_to_beat.rank.ace_low < self.top
            if self.top == 8:
                return is_smooth or not is_outdrawn or razz_facts.is_live(scene)
            is_helped = len(razz_facts.duplicates(scene)) > 1 and razz_facts.is_live(scene)
            has_chance = not is_outdrawn or is_helped or (is_smooth and self._faces_steal)
            return obstacles <= 1 and has_chance
        # Behind callers a rough draw is cheap to play, and is paid by more of them.
        allowed = (1 if self.top == 9 else 2 + is_hidden) + is_smooth + len(scene.entered)
        return obstacles <= allowed

    def _is_sound_without_draw(self) -> bool:
        scene = self.scene
        if not scene.entered:
            return self.may_steal and self.door <= 8
        is_alone = len(scene.entered) == 1 and scene.low_doors in ([], [scene.door_to_beat])
        lows = [rank.ace_low for rank in scene.low_ranks]
        if not (is_alone and scene.bets == 1 and len(lows) == 2 and max(lows) <= 6):
            return False
        return not scene.low_doors or self._faces_steal

    @property
    def _faces_steal(self) -> bool:
        """Whether the only player in completed with at most two low door cards to get past."""
        scene, turns = self.scene, self.spot.turns
        if len(scene.entered) != 1 or not scene.aggressor:
            return False
        before = turns[: [turn.choice for turn in turns].index(Choice.RAISE)]
        gone = {turn.seat for turn in before[1:]} | {scene.aggressor}
        doors = [up[0] for seat, up in enumerate(self.spot.boards, 1) if seat not in gone]
        return sum(is_low(door.rank) for door in doors) <= 2

    def reasons_to_fold(self, reading: Reading) -> Iterator[Fact]:
        scene = self.scene
        if self.has_nothing:
            yield razz_facts.no_draw(scene)
        else:
            yield from self.dead_cards()
            against = razz.top_first(scene.entered.values() or scene.low_doors)
            yield from low_facts.rough_draw(scene, against)
        yield from razz_facts.open_flaw(scene)
        yield from betting_facts.raised(reading)
        yield from razz_facts.doors_behind(scene)
        if scene.bets and self.chance_behind(reading) >= 1 / 2:
            yield Fact(razz_facts.threat(reading), (), None, mistakes.STRENGTH, is_basic=True)
        yield from razz_facts.crowd(scene)
        yield from betting_facts.small_share(reading)
        if self.topic is Topic.STEALING and self.has_nothing:
            yield from betting_facts.poor_steal(reading)

    def reasons_to_play(self, reading: Reading) -> Iterator[Fact]:
        scene = self.scene
        yield from razz_facts.lowest_start(scene)
        if not self.has_nothing:
            yield razz_facts.draw(scene)
        if self.topic is Topic.STEALING:
            yield from razz_facts.steal(scene)
        if self.has_nothing and (scene.entered or self.door > 8):
            yield from razz_facts.two_lows(scene)
        yield from self.live_cards()
        yield from razz_facts.seldom_behind(reading)
        if not self.has_nothing and self.top > 7:
            yield from razz_facts.saving_graces(scene)
        yield from betting_facts.good_price(reading, what_if.completed(self.spot))

    def dead_cards(self) -> Iterator[Fact]:
        return razz_facts.dead_cards(self.scene)

    def live_cards(self) -> Iterator[Fact]:
        return razz_facts.live_cards(self.scene)

    def why_draw_should(self, choice: Choice) -> Message | None:
        if self.has_nothing or not self.scene.entered:
            return None
        if choice is Choice.CALL:
            return msg(
                "Draws run close in Razz, so keep the pot small until you see fourth street."
            )
        return betting_facts.PAID_DRAW if len(self.scene.entered) > 1 else None

    def chance_behind(self, reading: Reading) -> float:
        return razz_facts.chance_behind(reading)

    @property
    def behind_elsewhere(self) -> Message:
        if self.has_nothing:
            return msg("There you would face three low cards {there} of the time, and here {here}.")
        return msg("There you would face a lower draw {there} of the time, and here {here}.")

    def misapplied_rule(self, choice: Choice, best: Choice) -> Mistake | None:
        start = self.start
        if best is Choice.FOLD:
            return mistakes.PLAYED_FOR_HIGH if _is_good_in_stud(start) else None
        if choice is not Choice.FOLD:
            return None
        if self.top > 8 and razz_facts.is_lowest(self.scene) and self.scene.entered:
            return mistakes.WANTED_QUALIFIER
        if self.has_nothing or self.top > 7:
            return None
        if razz.has_ace(start):
            return razz.ACE_HIGH
        return razz.FEARED_STRAIGHT if start.is_run or start.suit is not None else None

    @classmethod
    def kind_of(cls, start: Start) -> HandKind:
        """Two wheel cards behind a high door are dealt apart, and so are stud's good starts."""
        kind = super().kind_of(start)
        if kind is HandKind.TWO_LOWS and all(card.rank.ace_low <= 5 for card in start[:2]):
            return HandKind.SMOOTH_LOWS
        return HandKind.HIGH_PAIR if kind is HandKind.NOTHING and _is_good_in_stud(start) else kind

    def possible_topics(self) -> Mapping[Topic, bool]:
        scene = self.scene
        may_play = self.door <= 10 or scene.is_bring_in
        return {
            self.topic: may_play or self.topic in self.rare_topics,
            Topic.DEAD_CARDS: self.door <= 8 and bool(scene.bets) and len(scene.folded) > 1,
            Topic.ROUGH_LOWS: self.door <= 9 and bool(scene.bets),
            Topic.TWO_LOWS: self.door <= 8 and (scene.bets == 1 or self.topic is Topic.STEALING),
        }

    @staticmethod
    def seated_for_steal(doors: list[Card], rivals: int, *, is_hard: bool) -> list[Card]:
        """The thief shows a low card. So do those behind it in a hard steal, but not otherwise."""
        if is_hard:
            return sorted(doors, key=lambda door: is_low(door.rank))
        own, *others = sorted(doors, key=lambda door: not is_low(door.rank))
        others.insert(len(doors) - rivals, own)
        return others

    def telling_folds(self, unseen: Sequence[Card], *, hurting: bool) -> list[list[Card]]:
        door = self.start.door.rank
        if hurting:
            return [[card for card in unseen if card.rank.ace_low <= 7 and card.rank is not door]]
        matching = [card for card in unseen if card.rank is door]
        return [matching[:2], matching]
