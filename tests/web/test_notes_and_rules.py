"""What the course's notes and the rules page show."""

import re
from random import Random

import pytest
from bs4 import BeautifulSoup

from trainer.drills.dealing import deal_skill, games_of
from trainer.drills.registry import all_drills
from trainer.lessons.course import translatable_texts
from trainer.resources import TEMPLATES
from trainer.stud.rules import STANDARD
from trainer.web.views.notes import note_html
from trainer.web.views.rule_pages import PAGE_OF, PAGES


@pytest.mark.parametrize(
    ("notation", "down", "left"),
    [
        ("(6s Ah) 6d", ["six of spades, face down", "ace of hearts, face down"], "6 A 6"),
        ("(?? ??) Kd", ["face-down card"] * 2, "? ? K"),
        ("(K? ??) Kd", [], "(K? ??) K"),
    ],
)
def test_a_note_draws_down_cards_in_place_of_parentheses(app, notation, down, left):
    with app.test_request_context():
        app.preprocess_request()
        note = BeautifulSoup(note_html(f"`{notation}`"), "html.parser")
    assert [card["aria-label"] for card in note.select(".pip.down")] == down
    assert note.text.strip() == left


@pytest.mark.parametrize(("rules", "section"), [("standard", "suits"), ("seat-order", "ties")])
def test_tied_door_cards_illustrate_the_suits_only_where_suits_settle_them(me, rules, section):
    me.get("/settings").submit(rules=rules)
    examples = me.get("/rules/stud-order").soup.select(".worked")
    [tied] = [each for each in examples if "tie for the lowest door card" in each.text]
    assert tied.find_previous("h3")["id"] == section


@pytest.mark.parametrize("name", PAGES)
def test_every_rule_is_on_its_page_and_keeps_its_anchor_in_the_contents(me, name):
    listed = {anchor for anchor, page in PAGE_OF.items() if page == name}
    assert {tag["id"] for tag in me.get(f"/rules/{name}").soup.select(".chapters [id]")} == listed
    contents = me.get("/rules").soup
    for anchor in listed:
        assert contents.find(id=anchor).find_next("a")["href"].startswith(f"/rules/{name}#")


def test_a_link_lands_on_the_rule_meant(me, app):
    feedback = me.get("/drills/bring-in?game=razz").answer_right()
    assert feedback.has('a[href="/rules/razz#razz-bring-in"]')
    with app.test_request_context():
        assert 'href="/rules/stud-order#ties"' in note_html("[Ties](/rules#ties)")
    assert me.get("/rules/omaha").status == 404


# The rules that each drill is about: in stud and hi-lo, and in Razz. {} is the question's answer.
RULES_OF = {
    "tier": ("tier-{}", ""),
    "hilo-start": ("group-{}", ""),
    "razz-start": ("", "razz-group-{}"),
    "bring-in": ("bring-in suits ties", "razz-bring-in"),
    "first-to-act": ("first-to-act ties", "razz-first-to-act"),
    "low": ("low", ""),
    "best-hand": ("best-five", "razz-hands"),
    "showdown": ("who-wins split-pots", "razz-showdown"),
    "play-or-fold": ("play-or-fold", ""),
    "live-cards": ("live-cards", "razz-live-cards"),
    "stronger-start": ("stronger-start", "razz-stronger-start"),
    "third-street": ("third-street", "razz-third-street"),
    "later-street": ("later-street",) * 2,
    "betting": ("what-is-owed short-all-ins",) * 2,
    "side-pots": ("side-pots",) * 2,
    "payout": ("paying",) * 2,
}


@pytest.mark.parametrize("drill", all_drills(), ids=lambda drill: drill.id)
def test_every_explanation_links_to_a_rule_of_its_subject_and_game(drill):
    dealt = [(skill, game) for skill in drill.skills for game in games_of(skill)]
    if drill.id.endswith("-street"):  # these are slow, and their rule depends only on the game
        dealt = list({game: (skill, game) for skill, game in dealt}.values())
    for skill, game in dealt:
        question = deal_skill(skill, Random(0), [game], STANDARD)
        meant = RULES_OF[drill.id][game == "razz"].format(drill.answer(question)).split()
        assert drill.explain(question).rule in set(meant) & PAGE_OF.keys(), (skill.id, game)


def test_every_rule_that_a_page_or_a_chapter_links_to_exists():
    texts = [
        *translatable_texts(),
        *(path.read_text("utf-8") for path in TEMPLATES.rglob("*.html")),
    ]
    linked = set(re.findall(r"""(?:/rules#|rule_url\(['"])([\w-]+)""", " ".join(texts)))
    assert "ties" in linked and "figures" in linked and linked <= PAGE_OF.keys()


def test_the_razz_page_quotes_the_equities_of_the_rules(me):
    said = me.get("/rules/razz-starts").soup.select_one("#razz-live-cards").get_text()
    assert "equity of 54%. With two twos, a four and a five dead, it has 66%" in said
