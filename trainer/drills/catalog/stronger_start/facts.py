"""What is said of two starts in every game."""

from collections.abc import Callable, Sequence

from trainer.drills.base import Explanation, Grade, Mistake, Question
from trainer.drills.catalog.stronger_start.matchups import EVEN, leader_first
from trainer.stud.cards import Card, Seat
from trainer.stud.starts import Start
from trainer.text import Message, Percent, msg

IGNORED_DEAD = Mistake("ignored-dead-cards", msg("Overlooked the dead cards"))
FEARED_DEAD = Mistake("overrated-dead-cards", msg("Gave the dead cards too much weight"))
MISJUDGED = Mistake("misjudged", msg("Misjudged the two starts"))


def explanation(
    question: Question,
    why_ahead: Callable[[Start, Start], Message],
    needed_by: Callable[[Start, Sequence[Card]], list[Card]],
    rule: str,
    helped: Sequence[Message] = (),
) -> Explanation:
    """`why_ahead` is for the starts with every card live; `needed_by` picks from the dead cards."""
    from trainer.odds.equity import CAVEAT

    matchup, leader, trailer = leader_first(question)
    bare = matchup.all_live()
    if 1 - EVEN <= bare.share <= EVEN:
        reasons = [msg("With every card live, these two are about even.")]
    else:
        reasons = [why_ahead(*(bare if bare.share > 0.5 else bare.swapped())[:2])]
    hurt = {
        leader: needed_by(matchup.first, matchup.dead),
        trailer: needed_by(matchup.second, matchup.dead),
    }
    if hurt[leader] and hurt[leader] == hurt[trailer]:
        reasons.append(msg("Neither seat can now catch {cards}.", cards=hurt[leader]))
    else:
        reasons += [
            msg("Seat {seat} can no longer catch {cards}.", seat=seat, cards=cards)
            for seat, cards in sorted(hurt.items())
            if cards
        ]
    reasons += helped
    if matchup.dead:
        reasons.append(_effect_of_dead_cards(leader, bare.share))
    headline = msg(
        "Seat {seat} is ahead, with an equity of about {share}.",
        seat=leader,
        share=Percent(matchup.share),
    )
    cards = {*matchup.first, *hurt[leader], *hurt[trailer]}
    return Explanation(headline, [*reasons, CAVEAT], cards, rule, [leader])


def ignored_dead(trailer: Seat, cards: Sequence[Card]) -> Grade:
    note = msg(
        "The starts alone do not put seat {seat} behind. The dead cards do: {cards}.",
        seat=trailer,
        cards=cards,
    )
    return IGNORED_DEAD.because(note)


def feared_dead(leader: Seat, cards: Sequence[Card]) -> Grade:
    note = msg(
        "Losing {cards} hurts seat {seat}, but its lead was big enough to survive.",
        cards=cards,
        seat=leader,
    )
    return FEARED_DEAD.because(note)


def _effect_of_dead_cards(leader: Seat, share_with_all_live: float) -> Message:
    facts = {"seat": leader, "share": Percent(share_with_all_live)}
    if share_with_all_live < 1 - EVEN:
        return msg(
            "The dead cards reverse it: without them, seat {seat} would have only about {share}.",
            **facts,
        )
    return msg("With no cards dead, seat {seat} would have about {share}.", **facts)
