"""Third street in hi-lo."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from trainer.drills.shared.decisions import mistakes, what_if
from trainer.drills.shared.decisions.books import high_facts, low_facts, needs
from trainer.drills.shared.decisions.books.high import HighBook
from trainer.drills.shared.decisions.books.low_facts import NOT_LOW, SMOOTH
from trainer.drills.shared.decisions.books.needs import Need
from trainer.drills.shared.decisions.facts import Fact, percent
from trainer.drills.shared.decisions.reading import Reading
from trainer.drills.shared.decisions.scene import highest_first
from trainer.drills.shared.decisions.skills import Topic
from trainer.drills.shared.razz import top_first
from trainer.stud.cards import RANKS, Card, Rank
from trainer.stud.low import is_low
from trainer.stud.rules import Game
from trainer.text import Message, msg


def _is_small(pair: Rank) -> bool:
    return pair <= Rank.EIGHT


class HiLoBook(HighBook):
    game = Game.STUD8

    @property
    def draws_low(self) -> bool:
        return len(self.scene.low_ranks) == 3

    @property
    def is_premium(self) -> bool:
        return self.start.is_trips or self.start.pair is Rank.ACE

    @property
    def is_dead(self) -> bool:
        return super().is_dead or (
            self.draws_low and len(self.scene.lows_showing) >= needs.DEAD_LOWS
        )

    @property
    def is_sound(self) -> bool:
        start = self.start
        if self.is_premium or self.is_dead:
            return self.is_premium
        if start.pair and start.kicker:
            return is_low(start.kicker.rank) if _is_small(start.pair) else not self.is_outranked
        return self.draws_low or (start.suit is not None and len(self.scene.low_ranks) == 2)

    @property
    def never_calls(self) -> bool:
        is_suited_low = self.draws_low and self.start.suit is not None
        return self.is_premium or (is_suited_low and not self.scene.bets)

    def card_topics(self) -> Mapping[Topic, bool]:
        pair, lows = self.start.pair, self.scene.low_ranks
        is_high_hand = not is_low(pair) if pair else not lows - {Rank.ACE}
        return {
            **super().card_topics(),
            Topic.HIGH_AMONG_LOWS: is_high_hand and len(self.scene.low_doors) >= 2,
            Topic.ROUGH_LOWS: self.draws_low and Rank.EIGHT in lows,
        }

    def possible_topics(self) -> Mapping[Topic, bool]:
        scene = self.scene
        return {
            **super().possible_topics(),
            Topic.HIGH_AMONG_LOWS: len(scene.low_doors) >= 2 and bool(scene.entered),
            Topic.ROUGH_LOWS: is_low(self.start.door.rank) and bool(scene.bets),
        }

    def telling_folds(self, unseen: Sequence[Card], *, hurting: bool) -> list[list[Card]]:
        folds = super().telling_folds(unseen, hurting=hurting)
        if hurting and is_low(self.start.door.rank):
            folds.append([card for card in unseen if is_low(card.rank)][: needs.DEAD_LOWS])
        return folds

    @property
    def behind_elsewhere(self) -> Message | None:
        """Who has a pair says little about an unpaired hand's chances."""
        return super().behind_elsewhere if self.start.pair else None

    def needs_of_draw(self) -> Iterator[Need]:
        if self.draws_low:
            yield needs.low(self.scene)
        if self.has_straight_draw:
            yield needs.straight(self.start)
        if Rank.ACE in self.start.ranks:
            yield needs.pairing({Rank.ACE}, spoilt_by=2)

    @property
    def ranks_to_pair(self) -> Collection[Rank]:
        return self.start.ranks & {Rank.ACE} if self.draws_low else self.start.ranks

    def looks_alike(self, old: Card, new: Card) -> bool:
        return super().looks_alike(old, new) and is_low(old.rank) == is_low(new.rank)

    def suggests_pair(self, door: Card) -> bool:
        return not _is_small(door.rank)

    def as_junk(self) -> Iterator[Fact]:
        if not self.has_nothing:
            return
        own, lower = highest_first(self.start), None
        sentence = msg("{cards} make no pair, and have little or no chance of a low.", cards=own)
        if len(self.scene.low_ranks) == 2:
            sentence = msg(
                "{cards} have no pair and only two low cards: a low comes just {chance} of the "
                "time.",
                cards=own,
                chance=percent(self.scene.low_chance),
            )
            lower = what_if.with_rank(self.spot, [self.scene.top_low], SMOOTH)
        yield Fact(sentence, own, lower, mistakes.WEAK_START, is_basic=True)

    def against_pair(self, reading: Reading, pair: Rank, kicker: Card) -> Iterator[Fact]:
        if not _is_small(pair):
            flaws = self._among_lows() if len(self.scene.low_ranks) < 2 else ()
            yield from high_facts.beaten_pair(reading, pair, flaws)
            return
        own = self.start.paired_cards
        sentence = msg(
            "{pair} are a small pair for the high, and with {kicker} make a low only {chance} of "
            "the time.",
            pair=own,
            kicker=kicker,
            chance=percent(self.scene.low_chance),
        )
        lower = what_if.with_rank(self.spot, [own[0] if is_low(kicker.rank) else kicker], SMOOTH)
        yield Fact(sentence, self.start, lower, mistakes.WEAK_START, is_basic=True)

    def against_draw(self) -> Iterator[Fact]:
        scene, is_suited = self.scene, self.start.suit is not None
        if self.draws_low:
            yield from self._against_low_draw()
            return
        if is_suited:
            yield high_facts.only_three_flush(scene)
        if not scene.low_ranks - {Rank.ACE} or (is_suited and len(scene.low_ranks) < 2):
            yield from self._among_lows()
        elif is_suited:
            high = scene.top_low
            sentence = msg(
                "With {card} in it, the hand makes a low only {chance} of the time.",
                card=high,
                chance=percent(scene.low_chance),
            )
            lower = what_if.with_rank(self.spot, [high], SMOOTH)
            yield Fact(sentence, [high], lower, mistakes.WEAK_START, is_basic=True)

    def _against_low_draw(self) -> Iterator[Fact]:
        start = self.start
        yield from low_facts.rough_draw(self.scene, self.scene.low_doors)
        if start.suit is None and Rank.ACE not in start.ranks and len(start.straights) < 2:
            sentence = msg(
                "With no ace, no three-flush and little chance of a straight, you are playing for "
                "half the pot."
            )
            with_ace = what_if.with_rank(self.spot, [min(self.spot.hole)], [Rank.ACE])
            yield Fact(sentence, (), with_ace, mistakes.ROUGH_LOW, is_basic=True)

    def _among_lows(self) -> Iterator[Fact]:
        if doors := self.scene.low_doors:
            sentence = msg(
                "You are playing for the high against {cards}. A low takes half the pot, and can "
                "outdraw you for the rest.",
                cards=doors,
            )
            no_lows = what_if.with_doors(
                self.spot,
                doors,
                lambda _, new: not is_low(new.rank) and new.rank not in self.start.ranks,
                msg("Against high door cards, {verdict}."),
            )
            yield Fact(sentence, doors, no_lows, mistakes.HIGH_AMONG_LOWS, is_basic=True)

    def for_pair(self, reading: Reading, pair: Rank, kicker: Card) -> Iterator[Fact]:
        if _is_small(pair) and is_low(kicker.rank):
            sentence = msg(
                "{pair} with {kicker} can go either way: a pair for the high, and a low {chance} "
                "of the time.",
                pair=self.start.paired_cards,
                kicker=kicker,
                chance=percent(self.scene.low_chance),
            )
            higher = what_if.with_rank(self.spot, [kicker], NOT_LOW)
            yield Fact(sentence, self.start, higher, is_basic=True)
        elif (door := self.scene.door_to_beat).rank <= pair:
            # A small pair is another kind of hand, and not just a worse one.
            smaller = [rank for rank in high_facts.ranks_below(door) if not _is_small(rank)]
            yield high_facts.best_pair(reading, pair, smaller)
        else:
            yield from high_facts.high_kicker(self.scene, kicker, is_basic=False)
            yield from high_facts.lesser_pair(reading, pair)

    def for_draw(self) -> Iterator[Fact]:
        if self.draws_low:
            sentence = msg(
                "{cards} are three low cards, and make a low {chance} of the time.",
                cards=top_first(self.start),
                chance=percent(self.scene.low_chance),
            )
            yield Fact(sentence, self.start, is_basic=True)
        if self.start.suit is not None:
            yield high_facts.three_flush(self.scene)
        if self.has_straight_draw and not self.draws_low:
            yield high_facts.three_straight(self.start)

    def other_assets(self) -> Iterator[Fact]:
        scene = self.scene
        if not self.start.pair:
            yield from high_facts.highest_door(scene, is_basic=False)
        aces = [card for card in self.start if card.rank is Rank.ACE]
        if len(aces) == 1 and len(scene.low_ranks) > 1 and len(scene.showing_of([Rank.ACE])) < 2:
            sentence = msg(
                "{ace} plays both ways: it is the best low card, and pairing it can win the high.",
                ace=aces[0],
            )
            yield Fact(sentence, aces, what_if.with_rank(self.spot, aces, RANKS[:6]), is_basic=True)
        if self.draws_low and len(self.start.straights) > 1:
            sentence = msg("The cards that make your low can also make a straight, and scoop.")
            yield Fact(sentence, is_basic=True)
        if self.draws_low and (top := scene.top_low).rank <= Rank.SIX:
            sentence = msg("With nothing above {top}, you are drawing to a strong low.", top=top)
            rougher = what_if.with_rank(self.spot, [top], [Rank.EIGHT])
            yield Fact(sentence, [top], rougher, is_basic=True)
        yield from self._no_lows_in()

    def _no_lows_in(self) -> Iterator[Fact]:
        doors = [*self.scene.entered.values()]
        if not doors or any(is_low(door.rank) for door in doors) or len(self.scene.low_doors) > 1:
            return
        if self.draws_low:
            sentence = msg(
                "Nobody who has chosen to play shows a low card, so you may have the only low."
            )
        elif self.start.pair in NOT_LOW:
            sentence = msg(
                "Nobody who has chosen to play shows a low card, so the high may take all."
            )
        else:
            return
        yield Fact(sentence, doors, low_facts.against_lows(self.scene), is_basic=True)
