"""What stud and hi-lo share, since the high hand plays in both."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import ClassVar

from trainer.coach.kinds import HandKind
from trainer.coach.spots import Choice
from trainer.drills.shared.decisions import mistakes, what_if
from trainer.drills.shared.decisions.books import betting_facts, high_facts, needs
from trainer.drills.shared.decisions.books.book import Book, Mix
from trainer.drills.shared.decisions.books.needs import Need
from trainer.drills.shared.decisions.facts import Fact
from trainer.drills.shared.decisions.reading import Reading
from trainer.drills.shared.decisions.scene import above
from trainer.drills.shared.decisions.skills import Topic
from trainer.drills.shared.decisions.what_if import WhatIf
from trainer.stud.cards import Card, Rank
from trainer.text import Message, msg


class HighBook(Book):
    rule = "third-street"
    # A call of the bring-in costs so little that it is seldom worse than close, so it must seldom
    # be right, or always calling would pay. First in, it is mostly as good as a completion.
    mixes: ClassVar = {
        Topic.FIRST_IN: Mix(call=0.2, bet=0.35, strict_tries=0),
        Topic.STEALING: Mix(fold=0.8, call=0, strict_tries=2),
        Topic.DEAD_CARDS: Mix(call=0.9, bet=0.15, strict_tries=1),
        Topic.JOINING: Mix(call=0.5),
    }
    steals_with = (HandKind.NOTHING, HandKind.HIGH_CARDS, HandKind.TWO_LOWS)
    easy_folds: ClassVar = dict.fromkeys(steals_with, 0.5)

    @property
    def draws_low(self) -> bool:
        return False

    @property
    def has_nothing(self) -> bool:
        return len(self.start.ranks) == 3 and self.start.suit is None and not self.draws_low

    @property
    def has_straight_draw(self) -> bool:
        """Only one straight uses all of A-2-3 or Q-K-A, which is too few."""
        return self.start.is_run and len(self.start.straights) > 1

    @property
    def is_dead(self) -> bool:
        if pair := self.start.pair:
            return bool(self.scene.showing_of([pair]))
        return sum(card.suit is self.start.suit for card in self.scene.showing) >= needs.DEAD_SUIT

    @property
    def is_outranked(self) -> bool:
        """Whether a pair is under a door card that has bet.

        Against one bet, a kicker above that card or the bring-in's better price makes up for it.
        """
        scene, pair, kicker = self.scene, self.start.pair, self.start.kicker
        if not (pair and kicker and scene.bets):
            return False
        door = scene.door_to_beat.rank
        return door > pair and (scene.bets > 1 or not (kicker.rank > door or scene.is_bring_in))

    def card_topics(self) -> Mapping[Topic, bool]:
        must_improve = self.draws_low or self.start.suit is not None
        if pair := self.start.pair:
            must_improve = bool(above(pair, self.scene.rivals))
        return {Topic.DEAD_CARDS: must_improve and bool(self.scene.bets or self.is_dead)}

    def possible_topics(self) -> Mapping[Topic, bool]:
        is_full = len(self.scene.showing) > 5
        return {self.topic: True, Topic.DEAD_CARDS: self.scene.bets == 1 and is_full}

    def telling_folds(self, unseen: Sequence[Card], *, hurting: bool) -> list[list[Card]]:
        door = self.start.door
        suited = [card for card in unseen if card.suit is door.suit][: needs.DEAD_SUIT]
        return [suited, [card for card in unseen if card.rank is door.rank][:2]] if hurting else []

    def reasons_to_fold(self, reading: Reading) -> Iterator[Fact]:
        yield from self.as_junk()
        yield from self.dead_cards()
        if self.start.pair and self.start.kicker:
            yield from self.against_pair(reading, self.start.pair, self.start.kicker)
        elif not self.start.is_trips:
            yield from self.against_draw()
        yield from self._against_betting(reading)

    def reasons_to_play(self, reading: Reading) -> Iterator[Fact]:
        scene, start = self.scene, self.start
        if start.is_trips:
            yield high_facts.rolled_up(start)
            return
        if start.pair and start.kicker:
            yield from self.for_pair(reading, start.pair, start.kicker)
        else:
            yield from self.for_draw()
            if self.topic is Topic.STEALING:
                yield betting_facts.few_left(scene, is_basic=self.has_nothing)
        yield from self.other_assets()
        if not self.is_premium:
            yield from self.live_cards()
            yield from self._blockers()
            if reading.is_call and len(scene.entered) > 1 and not (start.pair or self.has_nothing):
                sentence = msg("Several opponents are in, so a draw is well paid when it comes.")
                yield Fact(sentence, (), what_if.without_callers(self.spot))
            dearer = None if start.pair else what_if.completed(self.spot)  # a pair has this already
            yield from betting_facts.good_price(reading, dearer)

    @abstractmethod
    def as_junk(self) -> Iterator[Fact]: ...

    @abstractmethod
    def against_pair(self, reading: Reading, pair: Rank, kicker: Card) -> Iterator[Fact]: ...

    @abstractmethod
    def against_draw(self) -> Iterator[Fact]: ...

    @abstractmethod
    def for_pair(self, reading: Reading, pair: Rank, kicker: Card) -> Iterator[Fact]: ...

    @abstractmethod
    def for_draw(self) -> Iterator[Fact]: ...

    @abstractmethod
    def other_assets(self) -> Iterator[Fact]: ...

    @abstractmethod
    def needs_of_draw(self) -> Iterator[Need]: ...

    def suggests_pair(self, door: Card) -> bool:
        """Whether a bet from this door card often means that it is paired."""
        return True

    def _against_betting(self, reading: Reading) -> Iterator[Fact]:
        scene, pair = self.scene, self.start.pair
        yield from betting_facts.raised(reading)
        if not (pair and above(pair, scene.entered)):  # or else the pair's own fact has said it
            is_telling = scene.bets and self.behind_elsewhere
            if is_telling and self.chance_behind(reading) >= betting_facts.OFTEN:
                yield Fact(high_facts.threat(reading), (), None, mistakes.STRENGTH, is_basic=True)
            else:
                yield from betting_facts.small_share(reading)
        if self.topic is Topic.FIRST_IN:
            yield betting_facts.many_left(scene)
        elif self.topic is Topic.STEALING:
            yield from betting_facts.poor_steal(reading)

    def _blockers(self) -> Iterator[Fact]:
        scene = self.scene
        if not scene.aggressor or (door := scene.entered[scene.aggressor]).rank in self.start.ranks:
            return
        matches = [card for card in scene.showing_of([door.rank]) if card != door]
        if len(matches) > 1 and self.suggests_pair(door):
            sentence = msg("With {cards} in view, only one card can have paired {door}.")
            if len(matches) == 3:
                sentence = msg("With {cards} in view, {door} cannot be paired.")
            sentence = sentence._replace(values={"cards": matches, "door": door})
            live = self._revived(matches, lambda card: card.rank is door.rank)
            yield Fact(sentence, matches, live, is_basic=True)

    def why_draw_should(self, choice: Choice) -> Message | None:
        if not (self.has_straight_draw or (len(self.start.ranks) == 3 and not self.has_nothing)):
            return None
        if choice is Choice.RAISE and len(self.scene.entered) > 1:
            return betting_facts.PAID_DRAW
        if choice is Choice.CALL and len(self.scene.rivals) > 1:
            return msg("A draw wants to see fourth street cheaply, and is glad of company.")
        return None

    def chance_behind(self, reading: Reading) -> float:
        return high_facts.chance_behind(reading)

    @property
    def behind_elsewhere(self) -> Message | None:
        return msg(
            "There you would be behind to a pair or trips {there} of the time, and here {here}."
        )

    def dead_cards(self) -> Iterator[Fact]:
        for need in self._needs():
            if len(gone := need.gone(self.scene)) > need.live_with:
                is_basic = len(gone) >= need.spoilt_by and not self.has_nothing
                live = self._revived(gone, need.wants)
                yield Fact(need.dead(gone), gone, live, mistakes.DEAD_CARDS, is_basic)

    def live_cards(self) -> Iterator[Fact]:
        for need in self._needs():
            if need.live and len(gone := need.gone(self.scene)) <= need.live_with:
                enough = need.spoilt_by - len(gone)
                dead = self._killed(need, enough + 1) or self._killed(need, enough)
                is_basic = bool(self.scene.bets) and not self.draws_low
                yield Fact(need.live(gone), gone, dead, is_basic=is_basic)

    def _needs(self) -> Iterator[Need]:
        start = self.start
        if start.pair and start.kicker:
            yield from (needs.trips(start.pair), needs.pairing({start.kicker.rank}))
            return
        if start.suit is not None:
            yield needs.flush(start.suit)
        yield from self.needs_of_draw()

    @property
    def ranks_to_pair(self) -> Collection[Rank]:
        return self.start.ranks

    def looks_alike(self, old: Card, new: Card) -> bool:
        """Whether an opponent who is still to act is the same threat with either door card."""
        return Rank.ACE not in (old.rank, new.rank)

    def _revived(self, gone: list[Card], wants: Callable[[Card], bool]) -> WhatIf | None:
        folded, entered = self.scene.folded, self.scene.entered.values()

        def is_blank(old: Card, new: Card) -> bool:
            if wants(new) or new.suit is self.start.suit:
                return False
            may_change = old in folded or (old not in entered and self.looks_alike(old, new))
            return new.rank is old.rank or (may_change and new.rank not in self.ranks_to_pair)

        return what_if.revived(self.spot, gone, is_blank)

    def _killed(self, need: Need, count: int) -> WhatIf | None:
        folded = self.scene.folded
        return what_if.with_doors(
            self.spot,
            [door for door in self.scene.showing if not need.wants(door)],
            lambda old, new: need.wants(new) and (old in folded or new.rank is old.rank),
            msg("With {new} gone, {verdict}."),
            exactly=count,
        )
