"""Checking one row's cells. The editor and the file reader both come through here."""

import re
from collections.abc import Mapping

from trainer.drills.base import Drill, Skill
from trainer.drills.dealing import ALL_GAMES, games_of
from trainer.drills.opinion import OPINION
from trainer.drills.own_key import DECISIONS
from trainer.drills.registry import all_drills, drill_ids, drill_named
from trainer.files.cells import (
    clean,
    matches_name,
    name_key,
    one_line,
    whole_number,
    within_length,
)
from trainer.lessons.keys import audit_key
from trainer.lessons.lesson import Item
from trainer.lessons.note_size import check_tables
from trainer.lessons.opinions import with_own_answer, with_own_choices
from trainer.stud.conditions import TableKind, table_kind_named
from trainer.stud.notation import format_table, parse_table
from trainer.stud.rules import RULE_SETS, Game, Rules, game_named, rules_named
from trainer.text import InputError, Listed, Message, msg
from trainer.text.errors import excerpt

COLUMNS = ("drill", "table", "count", "skill", "game", "answer", "choices", "note")
KEY_COLUMNS = ("explanations", "half-marks", "own-answer")  # the rest of an item's fields
MAX_COUNT = 100
MAX_NOTE = 5000
MAX_TITLE = 120

_PERCENTAGE = re.compile(r"(\d{1,3}(?:[.,]\d{1,20})?|[.,]\d{1,20})\s*(%?)")


def _bad(message: Message) -> InputError:
    return InputError("bad-item", message)


def read_item(row: Mapping[str, str], rules: Rules, *, audit: bool = True) -> Item:
    """Without `audit`, an exact table and its answer are not put to the engine."""
    cells = {column: clean(row.get(column, "")) for column in COLUMNS + KEY_COLUMNS}
    check_tables(within_length(cells["note"], MAX_NOTE))
    if not cells["drill"] and "/" in cells["skill"]:
        cells["drill"] = cells["skill"].partition("/")[0]
    if not cells["drill"]:
        _refuse_stray_key(cells, "")
        return _note(cells)
    if name_key(cells["drill"]) == OPINION.id:
        _refuse_stray_key(cells, OPINION.id)
        return _opinion(cells)
    drill = _drill(cells["drill"])
    _refuse_stray_key(cells, drill.id)
    if cells["choices"]:
        raise _bad(msg("Only an opinion has choices. This drill brings its own."))
    skill = _skill(drill, cells["skill"]) if cells["skill"] else None
    item = Item(drill.id, skill=skill.id if skill else "", note=cells["note"])
    item = item._replace(game=_game(drill, skill, cells))
    if cells["table"]:
        _refuse_count_above_one(cells["count"])
        item = item._replace(table=_table(cells["table"]), count=1)
        if cells["own-answer"]:
            item = with_own_answer(item, cells)
            item.exact(rules)  # raises unless the table is a decision with those actions
        elif audit:
            _audit(item, cells["answer"], rules)
        return item
    if cells["answer"]:
        raise _bad(msg("This row has an answer but no table. Add the table, or clear the answer."))
    return item._replace(count=_count(cells["count"] or "1"))


def _game(drill: Drill, skill: Skill | None, cells: Mapping[str, str]) -> str:
    if matches_name(cells["game"], ALL_GAMES, msg("All three games")):
        if cells["table"]:
            raise _bad(msg("A table is of one game. Name that game, or clear the table."))
        return skill.only_in.value if skill and skill.only_in else ALL_GAMES
    game = drill.choose_game(read_game(cells["game"])) if cells["game"] else None
    if skill and game and game not in games_of(skill):
        message = msg(
            "The skill “{skill}” is about {game} only.",
            skill=skill.id,
            game=Listed([each.label for each in games_of(skill)]),
        )
        raise _bad(message)
    return str(game or (skill and skill.only_in) or "")


def _table(text: str) -> str:
    return text and format_table(parse_table(text))


def _note(cells: Mapping[str, str]) -> Item:
    if any(cells[column] for column in ("skill", "answer", "choices")) or (
        cells["count"] and whole_number(cells["count"]) not in (0, 1)
    ):
        raise _bad(msg("This row looks like a question, but it names no drill."))
    if not cells["note"]:
        raise _bad(msg("This needs a drill to make a question, or a note to make a page of text."))
    game = read_game(cells["game"]).value if cells["game"] else ""
    return Item(table=_table(cells["table"]), game=game, note=cells["note"])


def _audit(item: Item, key: str, rules: Rules) -> None:
    question = item.exact(rules)
    drill_named(item.drill).check_askable(question)
    tested = drill_named(item.drill).skills_tested(question)
    if item.skill and item.skill not in tested:
        message = msg(
            "This table tests {tested}, not “{skill}”. Change the table, or clear the skill.",
            tested=Listed(tested),
            skill=item.skill,
        )
        raise _bad(message)
    if key:
        audit_key(question, key)


def _opinion(cells: Mapping[str, str]) -> Item:
    _refuse_count_above_one(cells["count"])
    game = read_game(cells["game"]).value if cells["game"] else ""
    return with_own_choices(Item(OPINION.id, _table(cells["table"]), count=1, game=game), cells)


def _refuse_stray_key(cells: Mapping[str, str], drill: str) -> None:
    if cells["own-answer"] and not (drill == DECISIONS and cells["table"]):
        raise _bad(msg("Only a third-street question with a table can have your own answer."))
    if cells["explanations"] and drill != OPINION.id:
        message = msg("Only an opinion explains its choices. Write this in the note instead.")
        raise _bad(message)
    if cells["half-marks"] and drill != OPINION.id and not cells["own-answer"]:
        raise _bad(msg("Only an opinion, or a question with your own answer, sets half marks."))


def _count(text: str) -> int:
    count = whole_number(text)
    if count is None or not 1 <= count <= MAX_COUNT:
        message = msg(
            "The count must be a whole number from 1 to {most}, not “{text}”.",
            most=MAX_COUNT,
            text=excerpt(text),
        )
        raise _bad(message)
    return count


def _refuse_count_above_one(count: str) -> None:
    if count and _count(count) != 1:
        message = msg(
            "An exact question is asked once. Clear the count, or for fresh questions clear the "
            "table."
        )
        raise _bad(message)


def _drill(text: str) -> Drill:
    for name in drill_ids():
        if name_key(text) == name_key(name):
            return drill_named(name)
    titled = (
        drill for drill in all_drills() if matches_name(text, drill.title, *drill.former_titles)
    )
    return next(titled, None) or drill_named(text)


def _skill(drill: Drill, text: str) -> Skill:
    for skill in drill.skills:
        if matches_name(text, skill.id, skill.id.partition("/")[2], skill.name):
            return skill
    message = msg(
        "The drill “{drill}” has no skill “{name}”. Its skills are {known}.",
        drill=drill.id,
        name=excerpt(text),
        known=Listed([skill.id for skill in drill.skills]),
    )
    raise _bad(message)


def read_game(text: str) -> Game:
    named = (game for game in Game if matches_name(text, game.value, game.label))
    return next(named, None) or game_named(text)


def read_title(text: str) -> str:
    if not (title := within_length(one_line(text), MAX_TITLE)):
        raise _bad(msg("A lesson needs a title."))
    return title


def read_rules(text: str) -> Rules:
    named = (rules for rules in RULE_SETS.values() if matches_name(text, rules.id, rules.label))
    return next(named, None) or rules_named(text)


def read_opponents(text: str) -> TableKind:
    named = (kind for kind in TableKind if matches_name(text, kind.value, kind.label))
    return next(named, None) or table_kind_named(text)


def read_pass_mark(text: str) -> int:
    """70, 70% or 0.7, which is how a spreadsheet stores 70%."""
    if match := _PERCENTAGE.fullmatch(text.strip()):
        mark = float(match[1].replace(",", "."))
        if mark == 1 and not match[2]:
            raise _bad(msg("A pass mark of 1 could mean 1% or 100%. Write 100, or 1% as text."))
        mark = round(mark * 100 if mark < 1 and not match[2] else mark, 6)
        if mark <= 100 and mark.is_integer():
            return int(mark)
    message = msg(
        "The pass mark must be a whole percentage from 0 to 100, not “{text}”.", text=excerpt(text)
    )
    raise _bad(message)
