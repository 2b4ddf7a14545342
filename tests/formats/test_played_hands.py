"""Format 3 kept no cards. 003-hands.jsonl has hands as it stored them, and as it replayed them."""

import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from tests.tools.record_format import FOLDER, load, visitor_as
from tests.tools.support import sql
from tests.web.test_play import deal, history, pages_to_the_end, stay
from trainer.play.played import PlayedHand, Record
from trainer.web import create_app
from trainer.web.site import site_of

HANDS = [json.loads(line) for line in (FOLDER / "003-hands.jsonl").read_text().splitlines()]


@pytest.fixture
def upgraded(tmp_path, clock, monkeypatch):
    with closing(sqlite3.connect(load(FOLDER / "003.sql", tmp_path / "stud-trainer.db"))) as db, db:
        [(owner,)] = db.execute("SELECT learner_id FROM runs WHERE kind = 'hand'")
        db.executemany(
            "INSERT INTO runs (id, learner_id, kind, plan, started_on)"
            " VALUES (?, ?, 'hand', ?, '2026-01-05')",
            [(hand["id"], owner, json.dumps(hand["plan"])) for hand in HANDS],
        )
    monkeypatch.setattr(Random, "shuffle", lambda _, cards: cards.reverse())
    app = create_app(tmp_path, clock=clock)
    with closing(site_of(app).store):
        yield app, visitor_as(app, owner)


def test_the_old_hands_stop_at_every_kind_of_moment():
    stops = {(hand["is_over"], hand["point"] is not None) for hand in HANDS}
    assert stops == {(True, False), (False, True), (False, False)}
    assert any(line.startswith("d db") for hand in HANDS for line in hand["log"])


def test_an_old_hand_keeps_every_card_and_action_whatever_the_shuffle(upgraded):
    plans = dict(sql(upgraded[0], "SELECT id, plan FROM runs"))
    for old in HANDS:
        stored = Record(**json.loads(plans[old["id"]]))
        assert (stored.actions, stored.deck) == (old["log"], old["undealt"])
        played = PlayedHand(stored, Random)
        assert played.record == stored
        assert (played.point, played.is_over) == (old["point"], old["is_over"])


def test_an_old_unfinished_hand_can_be_played_to_its_end(upgraded):
    for old in [hand for hand in HANDS if not hand["is_over"]][:3]:
        *_, end = pages_to_the_end(upgraded[1].get(f"/play/hands/{old['id']}"))
        assert "finishing_stacks" in history(end)


def test_a_new_hand_depends_on_neither_the_shuffle_nor_the_computer_players(me, monkeypatch):
    page = stay(deal(me, questions="off"))
    before = history(page)
    monkeypatch.setattr(Random, "shuffle", lambda _, cards: cards.reverse())
    monkeypatch.setattr(
        "trainer.coach.strategy.act", lambda hand, *_: hand.legal().options[-1].action()
    )
    assert history(me.get(page.url)) == before
