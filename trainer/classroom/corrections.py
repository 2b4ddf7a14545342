"""Carrying a lesson's corrected keys and pass mark over to the copy that an attempt has.

Only a question with the same table and words is corrected, and it keeps the choices that the
student was offered. It keeps its rule set too, since the question named it.
"""

from collections import defaultdict

from trainer.drills.own_key import DECISIONS
from trainer.lessons.lesson import Item, Kind, Lesson, parts_of


def corrected(taken: Lesson, present: Lesson) -> Lesson:
    copies = defaultdict(list)
    for item in present.items:
        copies[_asks(item)].append(item)

    def with_present_key(item: Item) -> Item:
        same = copies[_asks(item)]
        if not same or not (item.is_opinion or (item.drill == DECISIONS and item.table)):
            return item
        new = same.pop(0) if same[1:] else same[0]  # copies of a question are paired in order
        if item.kind is Kind.OPINION:
            return _with_opinions_key(item, new)
        return item._replace(own_answer=new.own_answer, half_marks=new.half_marks)

    items = tuple(map(with_present_key, taken.items))
    return taken._replace(pass_mark=present.pass_mark, items=items)


def _asks(item: Item) -> tuple[str, ...]:
    return item.drill, item.table, item.game, item.note if item.kind is Kind.OPINION else ""


def _with_opinions_key(old: Item, new: Item) -> Item:
    offered, choices = parts_of(old.choices), parts_of(new.choices)
    # A choice is known by its words or, if they have been retyped, by its place.
    offered_as = {
        choice: choice if choice in offered else then
        for choice, then in zip(choices, offered + [""] * len(choices), strict=False)
        if choice in offered or (len(choices) == len(offered) and then not in choices)
    }
    if new.answer not in offered_as:
        return old
    answer = offered_as[new.answer]
    halves = [offered_as[each] for each in parts_of(new.half_marks) if each in offered_as]
    if (answer, set(halves)) == (old.answer, set(parts_of(old.half_marks))):
        return old
    reasons = {
        offered_as.get(choice): reason
        for choice, reason in zip(choices, parts_of(new.explanations), strict=False)
    }
    explanations = "|".join(reasons.get(each, "") for each in offered) if reasons else ""
    return old._replace(answer=answer, half_marks="|".join(halves), explanations=explanations)
