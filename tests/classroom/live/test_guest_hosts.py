"""A teacher's first quiz needs no account."""

import pytest

from tests.tools.support import Visitor


@pytest.mark.parametrize(("way", "name"), [("sign_up", "Newcomer"), ("sign_in", "Coach")])
def test_a_guest_hosts_in_one_tap_and_keeps_the_quiz_with_an_account(app, me, way, name):
    lobby = me.get("/teach").submit("#live")
    code = lobby.soup.select_one("[data-live-code]")["data-live-code"]
    Visitor(app).get(f"/live/{code}").submit(name="Ann")
    assert "Ann" in me.get(lobby.url).text
    assert "Create an account" in me.get(f"{lobby.url}/report").text
    assert Visitor(app).get(lobby.url).url.startswith("/sign-in")
    getattr(me, way)(name)
    elsewhere = Visitor(app)
    elsewhere.sign_in(name)
    assert "Ann" in elsewhere.get(lobby.url).text


def test_where_sign_ups_are_closed_a_host_needs_an_account(app, me, monkeypatch):
    form = me.get("/teach")
    monkeypatch.setitem(app.config, "SIGN_UPS", False)
    assert not me.get("/teach").has("#live")
    assert form.submit("#live").url.startswith("/sign-in")
