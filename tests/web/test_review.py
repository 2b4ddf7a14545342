from collections import Counter
from contextlib import closing
from datetime import UTC, date, datetime

import pytest

from tests.tools.benchmarks.learner_models import Irregular
from tests.tools.benchmarks.review import visiting
from tests.tools.support import Visitor, sql, transaction
from tests.web.reviewing import (
    all_derived,
    assert_rebuilding_changes_nothing,
    choose,
    finish,
    schedules,
)
from trainer.drills.registry import all_drills, skill_named
from trainer.services import today
from trainer.services.context import Context
from trainer.services.runs.kinds import placement, reviews
from trainer.services.visitors import Identity, identify
from trainer.store import answers, derived
from trainer.study.agenda import syllabus
from trainer.study.settings import Settings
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
    assert Counter(answer["skill"] for answer in me.answers()) == dict.fromkeys(taught, 2)
    assert {answer["role"] for answer in me.answers()} == {"review"}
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
    assert [skill for skill, each in schedules(app).items() if not each.is_lasting] == [missed]
    assert "1 of 2" in me.get("/review").text
    assert "you missed it recently" in me.get("/review").answer_right().text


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


def test_placement_skips_only_what_is_known(app, me):
    choose(me, ["bring-in", "low"])
    done, _ = finish(me.get("/review/placement"), knows=lambda question: question.drill == "low")
    assert "you know 6 skills" in done.text
    assert {each["role"] for each in me.answers()} == {"placement"}
    assert sum(len(each["skills"]) for each in me.export()["placed"]) == 6
    finish(me.get("/review"))
    assert {each["drill"] for each in me.answers() if each["role"] == "review"} == {"bring-in"}
    assert_rebuilding_changes_nothing(site_of(app).store)


def test_placement_counts_in_a_review_that_has_begun(app, me, clock):
    choose(me, ["tier", "bring-in", "first-to-act", "low", "best-hand"])
    second = me.get("/review").answer_right().next()
    done, count = finish(me.get("/review/placement"))
    assert count <= 25 and "you know 29 skills" in done.text
    assert {each.rating for each in schedules(app).values()} == {4}
    assert second.visitor.get(second.url).question is None
    assert "Today's review is done" in me.get("/").text
    assert days_finished(app, []) == {clock.now.date()}
    assert_rebuilding_changes_nothing(site_of(app).store)


def shown_status(page):
    status = page.soup.select_one("[data-due]")
    return tuple(int(status[f"data-{name}"]) for name in ("due", "new", "left"))


def test_every_page_agrees_with_what_the_review_then_asks(me, clock):
    choose(me, size=12)
    for _ in range(3):
        me.get("/drills/low").answer_wrong()
        seen = {each["skill"] for each in me.answers()}
        due, new, left = shown_status(me.get("/"))
        assert shown_status(me.get("/progress")) == (due, new, left)
        assert len(me.get("/review/examples").soup.select(".worked")) == new
        assert finish(me.get("/review"))[1] == left
        asked = {each["skill"] for each in me.answers()[-left:]}
        assert (len(asked & seen), len(asked - seen)) == (due, new)
        me.get("/drills/tier").answer_wrong()
        for url in ("/", "/review", "/progress"):
            assert "Today's review is done" in me.get(url).text
        clock.advance(days=2)


def test_yesterdays_review_finished_this_morning_is_not_todays(app, me, clock):
    yesterday, open_tab = clock.now.date(), me.get("/review").answer_right().next()
    clock.advance(days=1)
    done, _ = finish(open_tab)
    assert "That was the review of" in done.text and "Today's review is done" not in done.text
    assert shown_status(done) == shown_status(me.get("/")) == (0, 4, 8)
    assert days_finished(app, []) == {yesterday}
    assert "Today's review is done" in finish(me.get("/review"))[0].text


def set_leaks(app, skills, renew):
    [(learner_id,)] = sql(app, "SELECT id FROM learners")
    with closing(Context(site_of(app))) as ctx, ctx.writing():
        reviews.set_leaks(ctx, learner_id, dict.fromkeys(skills), renew=renew)


def test_a_leak_is_asked_until_a_review_rates_it_and_follows_a_guest(app, me, clock):
    Visitor(app).sign_up("ann")
    me.get("/drills/tier").answer_right()
    [(guest_id,)] = sql(app, "SELECT id FROM learners WHERE name IS NULL")
    with closing(Context(site_of(app))) as ctx, ctx.writing():
        reviews.set_leaks(ctx, guest_id, {"low/wheel": None}, renew=True)
    me.sign_in("ann")
    assert_rebuilding_changes_nothing(site_of(app).store)
    finish(me.get("/review"))
    first, second = (each for each in me.answers() if each["skill"] == "low/wheel")
    for answer in (first, second):
        assert "your own hands" in me.get(f"/runs/{answer['run']}/{answer['position']}").text
    clock.advance(days=1)
    for renew in (False, True):
        set_leaks(app, ["low/wheel"], renew)
        [(learner_id,)] = sql(app, "SELECT id FROM learners")
        with closing(Context(site_of(app))) as ctx:
            me_now = identify(ctx, Identity(learner_id, 1), {}, "")
            leaks = [each.skill for each in reviews.my_skills(ctx, me_now) if each.is_leak]
        assert leaks == (["low/wheel"] if renew else [])


def days_finished(app, drills):
    [(learner_id,)] = sql(app, "SELECT id FROM learners")
    with closing(Context(site_of(app))) as ctx:
        return reviews.days_finished(ctx, learner_id, drills, date.min, date.max)


def test_a_review_of_chosen_drills_always_has_questions_and_is_not_the_daily_one(app, me, clock):
    choose(me, ["bring-in"], games=["stud"])
    finish(me.get("/review"))
    assert days_finished(app, ["bring-in", "low"]) == set()
    assert finish(me.get("/review?drill=bring-in"))[1] == 3
    clock.advance(days=1)
    first = me.get("/review?drill=low")
    assert len(first.follow("worked examples").soup.select(".worked")) == 4
    done, count = finish(first)
    assert {each["drill"] for each in me.answers()[-count:]} == {"low"}
    assert "Today's review is still to do" in done.text
    assert days_finished(app, ["low"]) == {clock.now.date()}
    assert me.get("/review?drill=low").url == done.url
    assert me.get("/review?drill=omaha").status == 400
    assert "only inside a lesson" in me.get("/review?drill=opinion").text


def test_a_review_begun_before_four_belongs_to_the_day_before(me, clock):
    me.client.set_cookie("tz", "Europe%2FSofia")
    clock.now = datetime(2026, 1, 6, 1, 59, tzinfo=UTC)
    finish(me.get("/review"))
    assert me.get("/review").question is None
    clock.advance(minutes=2)
    me.get("/review").answer_right()
    assert days_studied(me) == ["2026-01-05"] * 8 + ["2026-01-06"]


def test_a_clock_change_and_travel_leave_past_days_and_the_streak(me, clock):
    me.client.set_cookie("tz", "Europe/Sofia")
    for day, hour in ((27, 2), (28, 2), (29, 1), (30, 1)):  # 04:30 in Sofia each time
        clock.now = datetime(2026, 3, day, hour, 30, tzinfo=UTC)
        me.get("/drills/tier").answer_right()
    me.client.set_cookie("tz", "Pacific/Honolulu")  # where it is still the 29th
    me.get("/drills/tier").answer_right()
    assert [day[-2:] for day in days_studied(me)] == ["27", "28", "29", "30", "30"]
    assert "4 days" in me.get("/progress").text


def test_weeks_of_use_with_a_placement_and_a_month_away_rebuild_the_same():
    with visiting(Irregular(seed=1)) as visits:
        ctx = visits.ctx
        for day in [*range(1, 12), *range(40, 46)]:
            if day == 4:
                visits.finish(placement.start(ctx, visits.arrive(day)).run, day)
            assert 0 < visits.finish(reviews.todays(ctx, visits.arrive(day)).run, day) <= 30
        live = all_derived(ctx.db, "learner")
        assert {each.rating for each in live[0].values()} >= {1, 2, 3}
        derived.rebuild(ctx.db, "learner", answers.released(ctx.db, "learner"))
        assert all_derived(ctx.db, "learner") == live


def test_choosing_a_question_reads_no_more_as_answers_pile_up(app, me):
    def database_steps():
        steps = []
        with closing(Context(site_of(app))) as ctx:
            ctx.db.conn.set_progress_handler(lambda: steps.append(1), 1)
            run = today.status(ctx, identify(ctx, Identity(learner_id), {}, "")).begun.run
            assert reviews.REVIEW.step(ctx, run)
            ctx.db.conn.set_progress_handler(None, 1)
        return len(steps)

    me.get("/drills/tier").answer_wrong()
    [(learner_id,)] = sql(app, "SELECT id FROM learners")
    database_steps()  # the first use of a connection reads the schema
    before = database_steps()
    with transaction(site_of(app).store) as db:
        [answer] = answers.released(db, learner_id)
        for position in range(2, 300):
            assert answers.append(db, answer._replace(position=position))
    assert database_steps() == before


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


def test_a_guests_review_never_stands_in_for_the_accounts(app, me, clock):
    me.sign_up("ann")
    for _ in range(3):
        finish(me.get("/review"))
        clock.advance(days=1)
    known = set(schedules(app))
    clock.advance(days=60)
    guest = Visitor(app)
    guest.get("/review").answer_right()
    guest.sign_in("ann")
    finish(guest.get("/review"))
    assert {schedules(app)[skill].rated_on for skill in known} == {clock.now.date()}


def test_an_account_that_has_never_studied_carries_on_with_the_guests_review(app, me):
    Visitor(app).sign_up("ann")
    second = me.get("/review").answer_right().next()
    me.sign_in("ann")
    assert me.get("/review").url == second.url


def test_a_skill_missed_in_a_quiz_is_due_and_not_new(me):
    for drill in ("tier", "bring-in", "low"):
        me.get(f"/drills/{drill}").answer_wrong()
    assert shown_status(me.get("/"))[:2] == (3, 1)


def test_a_skill_answered_rightly_elsewhere_is_checked_later_and_never_taught(me, clock):
    basics = [skill.id for skill in syllabus(Settings())[:6]]
    for skill in basics:
        me.get(f"/drills/{skill.partition('/')[0]}?skill={skill}").answer_right()
    met = {each["skill"] for each in me.answers()}
    assert shown_status(me.get("/"))[:2] == (0, 4)
    clock.advance(days=2)
    assert shown_status(me.get("/")) == (len(met), 4, len(met) + 8)
    examples = me.get("/review/examples").html
    assert [skill for skill in met if f'id="{skill}"' in examples] == []
    assert sum(f'id="{skill.id}"' in examples for skill in syllabus(Settings())) == 4


def test_a_skill_missed_in_placement_is_still_taught(me):
    finish(me.get("/review/placement"), knows=lambda _: False)
    assert shown_status(me.get("/"))[:2] == (0, 4)


def test_a_second_placement_speaks_only_of_itself(me):
    finish(me.get("/review/placement?drill=low"))
    done, _ = finish(me.get("/review/placement"), knows=lambda _: False)
    assert "This quiz has placed no skills" in done.text


def test_a_placement_left_halfway_can_be_carried_on(me):
    second = me.get("/review/placement?drill=bring-in").answer_right().next()
    for url in ("/", "/review/settings"):
        assert me.get(url).follow("Carry on").url == second.url
    finish(second)
    assert "Carry on" not in me.get("/").text + me.get("/review/settings").text


def test_a_placed_skill_is_mastered_at_its_third_check(app, me, clock):
    choose(me, drills=["bring-in"])
    finish(me.get("/review/placement"))
    mastered = []
    for _ in range(3):
        clock.advance(days=15)
        finish(me.get("/review"))
        mastered.append(len(me.get("/progress").soup.select("small.mastered")))
    assert mastered == [0, 0, len(schedules(app))]
