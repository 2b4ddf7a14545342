from collections import Counter
from datetime import UTC, date, datetime
from random import Random

import pytest

from tests.support import Visitor, sql
from tests.web.reviewing import assert_rebuilding_changes_nothing, choose, finish, schedules
from trainer.drills.registry import all_drills, skill_named
from trainer.text import render
from trainer.web.site import site_of


def days_studied(visitor):
    return [answer["study_day"] for answer in visitor.answers()]


def test_a_first_visit_goes_straight_to_a_question_and_stores_nothing(app, me):
    page = me.get("/review")
    assert page.question
    assert not any(
        skill.id in page.html + page.url for drill in all_drills() for skill in drill.skills
    )
    assert sql(app, "SELECT 1 FROM learners UNION SELECT 1 FROM runs") == []


def test_the_first_review_teaches_a_few_basics_with_an_example_each(me):
    examples = me.get("/review/examples")
    taught = [heading["id"] for heading in examples.soup.select("h2")]
    assert len(examples.soup.select(".worked")) == len(taught) == 4
    assert {skill_named(skill).stage for skill in taught} == {1}
    question = examples.next()
    feedback = question.answer_right()
    name = render(skill_named(me.answers()[0]["skill"]).name)
    assert name not in question.text and name in feedback.text
    assert "new today" in feedback.text
    done, _ = finish(feedback.next())
    assert Counter(answer["skill"] for answer in me.answers()) == dict.fromkeys(taught, 3)
    assert "Today's review is done. The next is due tomorrow." in done.text
    assert me.get("/review").url == done.url
    assert "You are up to date" in me.get("/").text


def test_reviewing_more_never_rates_a_skill_twice_in_a_day(app, me):
    choose(me, ["bring-in", "low"])
    done, _ = finish(me.get("/review"))
    first = schedules(app)
    finish(done.follow("Review some more"), knows=lambda _: False)
    after = schedules(app)
    assert len(after) == 8 and first.items() <= after.items()


def test_only_what_is_switched_on_is_reviewed(me):
    choose(me, ["first-to-act", "low"], games=["stud"])
    finish(me.get("/review"))
    assert {(each["drill"], each["game"]) for each in me.answers()} == {("first-to-act", "stud")}


@pytest.mark.parametrize(
    ("options", "named"),
    [({"size": 3}, "12 to 200"), ({"drills": ["low"], "games": ["stud"]}, "at least one")],
)
def test_impossible_settings_are_refused(me, options, named):
    page = choose(me, **options)
    assert page.status == 400 and named in page.text


def test_two_tabs_and_another_device_share_one_review(app, me):
    me.sign_up("ann")
    phone = Visitor(app)
    phone.sign_in("ann")
    tabs = [me.get("/review"), me.get("/review"), phone.get("/review")]
    assert len({tab.question for tab in tabs}) == 1
    assert [tabs[0].answer_wrong().result, *(tab.answer_right().result for tab in tabs[1:])] == [
        "wrong"
    ] * 3
    assert phone.get("/review").url.endswith("/2")
    assert len(me.answers()) == 1


def test_a_quiz_miss_brings_a_mastered_skill_forward(app, me, clock):
    choose(me, ["bring-in"])
    for gap in (3, 15, 5):
        finish(me.get("/review"))
        clock.advance(days=gap)
    assert "Nothing is due today" in me.get("/review").text
    me.get("/drills/bring-in").answer_wrong()
    missed = me.answers()[-1]["skill"]
    assert [skill for skill, each in schedules(app).items() if not each.is_mastered] == [missed]
    assert "1 of 3" in me.get("/review").text
    assert "you missed it in a quiz" in me.get("/review").answer_right().text


def test_retries_and_twins_are_never_rated(app, me):
    miss = me.get("/drills/bring-in").answer_wrong()
    before = schedules(app)
    twin = miss.follow("Change one card")
    assert len(twin.soup.select(".card.changed")) == 1
    assert (
        len(
            set(twin.question.table.cards())
            - set(me.get("/progress/mistakes").follow("Retry").question.table.cards())
        )
        == 1
    )
    assert twin.answer_wrong().next().url == miss.next().url
    me.get("/progress/mistakes").follow("Retry").answer_wrong()
    assert [(each["role"], each["retry_of"]) for each in me.answers()] == [
        ("practice", None),
        ("twin", 1),
        ("retry", 2),
    ]
    assert schedules(app) == before
    assert Visitor(app).get("/answers/1/retry").status == 404


def test_placement_skips_only_what_is_known(app, me, clock):
    choose(me, ["bring-in", "low"])
    done, count = finish(
        me.get("/review/placement"), knows=lambda question: question.drill == "low"
    )
    assert count == 6 * 2 + 3
    assert "you know 6 skills" in done.text
    finish(me.get("/review"))
    assert {each["drill"] for each in me.answers() if each["role"] == "review"} == {"bring-in"}
    assert_rebuilding_changes_nothing(site_of(app).store)


def test_a_review_begun_before_four_belongs_to_the_day_before(me, clock):
    me.client.set_cookie("tz", "Europe%2FSofia")
    clock.now = datetime(2026, 1, 6, 1, 59, tzinfo=UTC)
    finish(me.get("/review"))
    assert me.get("/review").question is None
    clock.advance(minutes=2)
    me.get("/review").answer_right()
    assert days_studied(me) == ["2026-01-05"] * 12 + ["2026-01-06"]


def test_a_clock_change_and_travel_leave_past_days_and_the_streak(me, clock):
    me.client.set_cookie("tz", "Europe/Sofia")
    for day, hour in ((27, 2), (28, 2), (29, 1), (30, 1)):  # 04:30 in Sofia each time
        clock.now = datetime(2026, 3, day, hour, 30, tzinfo=UTC)
        me.get("/drills/tier").answer_right()
    me.client.set_cookie("tz", "Pacific/Honolulu")  # where it is still the 29th
    me.get("/drills/tier").answer_right()
    assert [day[-2:] for day in days_studied(me)] == ["27", "28", "29", "30", "30"]
    assert "4 days" in me.get("/progress").text


def test_half_a_year_of_daily_use(app, me, clock):
    choose(me, ["tier", "bring-in"], size=20)
    rng = Random(1)

    def knows(question):
        return rng.random() > (
            0.45 if question.skill == "bring-in/suit-tie" and clock.now.month < 3 else 0.02
        )

    for _ in range(183):
        _, count = finish(me.get("/review"), knows)
        assert count <= 20
        clock.advance(days=1)
    known = schedules(app)
    assert len(known) == 11 and sum(each.is_mastered for each in known.values()) >= 8
    assert all((each.planned_for - each.rated_on).days <= 60 for each in known.values())
    assert_rebuilding_changes_nothing(site_of(app).store)


def test_after_a_month_away_there_is_no_wall(app, me, clock):
    choose(me)
    for _ in range(6):
        finish(me.get("/review"))
        clock.advance(days=1)
    clock.advance(days=30)
    today = clock.now.date()
    before = schedules(app)
    assert len(before) > 15 and all(each.due_on < today for each in before.values())
    _, count = finish(me.get("/review"))
    taken = {skill for skill, each in schedules(app).items() if each.rated_on == today}
    assert count <= 30
    assert max(before[s].recall(today) for s in taken) <= min(
        before[s].recall(today) for s in before.keys() - taken
    )


def test_a_guests_reviews_join_the_accounts_schedule(app, me, clock):
    me.sign_up("ann")
    finish(me.get("/review"))
    clock.advance(days=1)
    guest = Visitor(app)
    finish(guest.get("/review"), knows=lambda _: False)
    guest.sign_in("ann")
    assert {(each.rating, each.rated_on) for each in schedules(app).values()} == {
        (1, date(2026, 1, 6))
    }


def test_signing_in_after_a_guests_review_resumes_the_accounts_own(app, me):
    me.sign_up("ann")
    third = me.get("/review").answer_right().next().answer_right().next()
    guest = Visitor(app)
    guest.get("/review").answer_right()
    guest.sign_in("ann")
    assert guest.get("/review").url == third.url
