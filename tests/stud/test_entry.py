"""A hand that is entered one step at a time."""

from random import Random

import pytest

from trainer.stud.earlier_turns import earlier_turns
from trainer.stud.entry import Entry, WhichAction, WhichCard, WhoBroughtItIn, progress_of
from trainer.stud.notation import format_table, parse_cards, parse_table
from trainer.stud.rules import CARDROOM, RULE_SETS, STANDARD, Game
from trainer.stud.table import Table
from trainer.stud.written_betting import learners_turn, replay
from trainer.text import InputError


def at(text, seats=None, game=Game.STUD, rules=STANDARD):
    table = parse_table(text)
    return progress_of(Entry(table, game, rules, seats or len(table.holdings)))


def moves(asked):
    return [option.move for option in asked.answers]


def test_cards_that_are_dealt_are_left_out():
    asked = at("(As Ah) Kd / 7c", seats=4).asked
    assert (asked.seat, len(asked.answers)) == (3, 48)
    assert not set(parse_cards("As Ah Kd 7c")) & set(asked.answers)
    assert format_table(asked.forgot_the_rest.table) == "(As Ah) Kd / 7c / ?? / ??"


@pytest.mark.parametrize(("game", "seat"), [(Game.STUD, 3), (Game.STUD8, 3), (Game.RAZZ, 2)])
def test_the_first_to_be_asked_sits_after_the_bring_in(game, seat):
    asked = at("(As Ah) Kd / 2c / 7d", game=game).asked
    assert (asked.seat, moves(asked)) == (seat, ["fold", "call", "complete"])


@pytest.mark.parametrize(
    ("text", "seat", "legal"),
    [
        ("(As Ah) Kd completes 4c / 2c calls 9d", 1, ["check", "bet"]),
        ("(As Ah) Kd completes 4c / 2c calls 2d bets", 1, ["fold", "call", "raise"]),
        ("(As Ah) Kd completes raises / 2c raises raises", 1, ["fold", "call"]),
    ],
)
def test_only_legal_actions_are_offered(text, seat, legal):
    asked = at(text).asked
    assert (asked.seat, moves(asked)) == (seat, legal)


def test_an_open_pair_offers_both_bets_where_the_rules_do():
    asked = at("(As Ah) Kd completes Kc / 2c calls 9d", rules=CARDROOM).asked
    written = [format_table(entry.table).split(" / ")[0] for entry in asked.answers.values()]
    assert [each.partition("Kc ")[2] for each in written] == ["checks", "bets", "bets 4.00"]


def test_the_rest_fold_as_far_as_the_learner():
    asked = at("(As Ah) Kd / 5c / 2c / 7d / 8d / 9d").asked
    written = "(As Ah) Kd / 5c / 2c / 7d folded / 8d folded / 9d folded"
    assert format_table(asked.rest_fold.table) == written


def test_a_forgotten_door_may_have_brought_it_in_and_folds_by_itself():
    text = "(As Ah) Kd / ?? / 5c / 9d"
    assert set(at(text).asked.answers) == {2, 3}
    assert at(text.replace("??", "?? bring-in")).asked.seat == 3
    progress = at("(As Ah) Kd completes / ?? / 5c bring-in / 9d folded")
    assert progress.asked.seat == 3 and progress.entry.table.holdings[1].folded
    assert isinstance(at(text.replace("5c", "2c")).asked, WhichAction)  # no card is lower


def test_a_forgotten_bring_in_that_stays_is_asked_for_a_door_that_brings_it_in():
    asked = at("(As Ah) Kd calls / ?? bring-in / 3d calls").asked
    assert set(asked.answers) == set(parse_cards("2c 2d 2h 2s 3c"))


@pytest.mark.parametrize(
    "text",
    [
        "(As Ah) Kd completes / 2c / 7d",
        "(As Ah) Kd checks / 2c",
        "(As Ah) Kd completes 4c / 2c calls | dead 9d",
        "(As Ah) Kd / (3c 4c) 2c",
        "(As) / 2c",
    ],
)
def test_a_table_that_the_steps_cannot_lead_to_is_refused(text):
    with pytest.raises(InputError, match="tapping"):
        at(text)


def _choices(asked, rng, is_loose):
    if isinstance(asked, WhoBroughtItIn):
        return [*asked.answers.values()]
    if isinstance(asked, WhichCard):
        forgets = asked.forgot and not is_loose and rng.random() < 0.3
        return [asked.forgot] if forgets else [*asked.answers.values()]
    staying = [entry for option, entry in asked.answers.items() if option.move != "fold"]
    if is_loose or asked.seat == 1:
        return staying[:1]
    return [*asked.answers.values(), *staying, *filter(None, [asked.rest_fold, asked.opened])]


@pytest.mark.parametrize("seed", range(18))
def test_whatever_is_tapped_can_be_read_back_undone_and_looked_back_at(seed):
    rng, game, is_loose = Random(seed), [*Game][seed % 3], seed == 0
    rules = rng.choice([*RULE_SETS.values()])
    progress = progress_of(Entry(Table(()), game, rules, 8 if is_loose else rng.randint(2, 8)))
    turns = []
    while asked := progress.asked:
        if isinstance(asked, WhichAction) and asked.seat == 1:
            written = parse_table(format_table(progress.entry.table))
            turns.append(learners_turn(written, game, rules))
            assert (turns[-1].pot, turns[-1].legal) == (
                progress.betting.pot,
                progress.betting.legal,
            )
        entry, before = rng.choice(_choices(asked, rng, is_loose)), progress.entry
        was_betting = progress.betting
        progress = progress_of(entry._replace(table=parse_table(format_table(entry.table))))
        replaces_a_door = isinstance(asked, WhichCard) and asked.street == 3 and was_betting
        if entry in asked.answers.values() and not replaces_a_door:
            assert progress.undone == before
    assert not is_loose or progress.entry.table.community
    whole = replay(parse_table(format_table(progress.entry.table)), game, rules)
    earlier = [learners_turn(each.table, game, rules) for each in earlier_turns(whole)]
    assert [(each.street, each.pot) for each in earlier] == [(e.street, e.pot) for e in turns]


@pytest.mark.parametrize("word", ["bring-in", "бринг-ин"])
def test_a_word_names_the_bring_in_where_the_betting_does_not_tell(word):
    text = "(As Ah) Kd completes 4c / 5c calls 9d / ?? {}folded"
    known, forgotten = (parse_table(text.format(each)) for each in ("", f"{word} "))
    assert format_table(forgotten) == text.format("bring-in ")
    assert replay(known, Game.STUD, STANDARD).pot == 3 * 20 + 2 * 200
    assert replay(forgotten, Game.STUD, STANDARD).pot == 3 * 20 + 2 * 200 + 100
    with pytest.raises(InputError, match="do not allow the bring-in"):
        replay(parse_table(f"(As Ah) Kd {word} / 5c"), Game.STUD, STANDARD)
