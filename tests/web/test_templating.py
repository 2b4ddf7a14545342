import pytest
from flask import render_template_string

from trainer.services.upkeep import check_readable
from trainer.text import msg
from trainer.web.site import context


@pytest.mark.parametrize(
    "source",
    [
        "{{ text }}",
        "{{ message }}",
        "{% macro echo(value) %}{{ value }}{% endmacro %}{{ echo(text) }}",
        "{% set block %}{{ text }}{% endset %}{{ block }}",
        "{{ '' ~ text }}",
        "{{ [text]|join }}",
    ],
)
def test_users_text_is_escaped_once_however_a_template_shows_it(app, source):
    text = "<i a='b'>&"
    with app.test_request_context():
        shown = render_template_string(source, text=text, message=msg("{text}", text=text))
    assert shown == "&lt;i a=&#39;b&#39;&gt;&amp;"


def test_a_runs_links_follow_where_the_site_is_mounted(me):
    feedback = me.get("/drills/tier").answer_right()
    for root in ("/school", ""):
        page = me.get(feedback.url, base_url=f"http://localhost{root}/")
        assert page.soup.select_one("a[rel~=next]")["href"] == f"{root}{feedback.url[:-1]}2"


@pytest.mark.own_app
def test_a_template_that_queried_would_fail_its_test(app, me):
    def querying_page():
        return render_template_string("{{ read() }}", read=lambda: check_readable(context()))

    app.add_url_rule("/querying", view_func=querying_page)
    with pytest.raises(AssertionError, match="SELECT"):
        me.get("/querying")
