"""Third street in high-only stud."""

from collections.abc import Iterator

from trainer.drills.shared.decisions import mistakes, what_if
from trainer.drills.shared.decisions.books import high_facts, needs
from trainer.drills.shared.decisions.books.high import HighBook
from trainer.drills.shared.decisions.books.high_facts import ranks_above, ranks_below
from trainer.drills.shared.decisions.books.needs import Need
from trainer.drills.shared.decisions.facts import Fact, about
from trainer.drills.shared.decisions.reading import Reading
from trainer.drills.shared.decisions.scene import above, highest_first
from trainer.stud.cards import Card, Rank
from trainer.stud.low import is_low
from trainer.stud.rules import Game
from trainer.stud.starts import is_high
from trainer.text import msg


class StudBook(HighBook):
    game = Game.STUD

    @property
    def is_premium(self) -> bool:
        """Trips, or a high pair that no door card still in is above."""
        if pair := self.start.pair:
            return is_high(pair) and not above(pair, self.scene.rivals)
        return self.start.is_trips

    @property
    def is_sound(self) -> bool:
        if self.is_dead or self.is_outranked:
            return self.is_premium
        high_cards = len(self.start.high_cards)
        return not self.has_nothing or high_cards >= (1 if self.has_straight_draw else 3)

    def needs_of_draw(self) -> Iterator[Need]:
        if self.has_straight_draw:
            yield needs.straight(self.start)
        yield needs.pairing({card.rank for card in self.start.high_cards})

    def as_junk(self) -> Iterator[Fact]:
        if self.has_nothing and not self.has_straight_draw:
            own = highest_first(self.start)
            sentence = msg("{cards} make no pair and no good draw.", cards=own)
            yield Fact(sentence, own, None, mistakes.WEAK_START, is_basic=True)

    def against_pair(self, reading: Reading, pair: Rank, kicker: Card) -> Iterator[Fact]:
        return high_facts.beaten_pair(reading, pair, self._low_kicker(pair, kicker))

    def _low_kicker(self, pair: Rank, kicker: Card) -> Iterator[Fact]:
        if kicker.rank < (door := self.scene.door_to_beat).rank > pair:
            sentence = msg(
                "Your kicker, {kicker}, is below {door}, so even two pair may not be enough.",
                kicker=kicker,
                door=door,
            )
            higher = what_if.with_rank(self.spot, [kicker], ranks_above(door))
            yield Fact(sentence, [kicker], higher, mistakes.HIGHER_DOORS)

    def against_draw(self) -> Iterator[Fact]:
        scene, own = self.scene, highest_first(self.start)
        if self.start.suit is not None:
            yield high_facts.only_three_flush(scene)
        elif self.has_straight_draw:
            sentence = msg("{cards} are only a straight draw, and seldom get there.", cards=own)
            yield Fact(sentence, own, None, mistakes.WEAK_START, is_basic=True)
        if not scene.entered:
            yield from high_facts.doors_behind(scene, self.start.door, is_basic=True)
        elif own[0].rank < (door := scene.door_to_beat).rank:
            sentence = msg(
                "None of your cards is above {door}, so you can make a pair and still be behind.",
                door=door,
            )
            higher = what_if.with_rank(self.spot, [max(self.spot.hole)], ranks_above(door))
            yield Fact(
                sentence, [door], None if self.has_nothing else higher, mistakes.HIGHER_DOORS
            )

    def for_pair(self, reading: Reading, pair: Rank, kicker: Card) -> Iterator[Fact]:
        if (door := self.scene.door_to_beat).rank <= pair:
            yield high_facts.best_pair(reading, pair, ranks_below(door))
        else:
            yield from high_facts.high_kicker(self.scene, kicker, is_basic=True)
            yield from high_facts.lesser_pair(reading, pair)

    def for_draw(self) -> Iterator[Fact]:
        if self.start.suit is not None:
            yield high_facts.three_flush(self.scene)
        if self.has_straight_draw:
            yield high_facts.three_straight(self.start)

    def other_assets(self) -> Iterator[Fact]:
        scene, door = self.scene, self.start.door
        if self.start.pair:
            return
        if scene.entered:
            yield from self._overcards()
        elif not scene.waiting and is_high(door.rank):
            sentence = msg("With {door} showing, you appear to have a high pair.", door=door)
            yield Fact(sentence, [door], is_basic=self.has_nothing)
        yield from high_facts.highest_door(scene, is_basic=self.has_nothing)

    def _overcards(self) -> Iterator[Fact]:
        door = self.scene.door_to_beat
        over = self.start.overcards([door])
        # A low door card that bets suggests a hidden pair, and not a pair of its own rank.
        if over and not is_low(door.rank):
            sentence = about(
                over,
                msg("{cards} is above {door}: pair it, and you beat a pair of that door card."),
                msg("{cards} are above {door}: pair one, and you beat a pair of that door card."),
                door=door,
            )
            small = [rank for rank in ranks_below(door) if not is_high(rank)]
            lower = what_if.with_rank(self.spot, over[:1], small)
            yield Fact(sentence, over, lower, is_basic=len(over) > 1)
