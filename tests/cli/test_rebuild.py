"""`rebuild` beside a running server."""

from contextlib import closing

import pytest

from tests.tools.support import sql
from tests.web.reviewing import assert_rebuilding_changes_nothing
from trainer.services import upkeep
from trainer.services.context import Context
from trainer.store import derived
from trainer.web.site import site_of


@pytest.mark.parametrize("answers_meanwhile", [0, 1])
def test_an_answer_is_taken_and_counted_while_its_learner_is_rebuilt(
    app, me, monkeypatch, answers_meanwhile
):
    question = me.get("/drills/tier").answer_wrong().next()
    sql(app, "UPDATE tallies SET asked = 99")
    replay, waiting = derived.replay, [question] * answers_meanwhile

    def replay_beside_an_answer(*log):
        if waiting:
            assert waiting.pop().answer_right().result == "right"
        return replay(*log)

    monkeypatch.setattr(derived, "replay", replay_beside_an_answer)
    with closing(Context(site_of(app))) as ctx:
        assert upkeep.rebuild(ctx) == 1
    assert sql(app, "SELECT asked FROM tallies WHERE subject = 'day'") == [(1 + answers_meanwhile,)]
    assert_rebuilding_changes_nothing(site_of(app).store)
