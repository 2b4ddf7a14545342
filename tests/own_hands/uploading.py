"""Bringing hands to the site, as a learner's browser does."""

import io
import re
from contextlib import closing

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from tests.histories.cases import CASES, sample
from tests.tools.clients import HttpLearner, hidden_fields
from tests.tools.servers import wait_until
from tests.tools.support import ROOT, json_lines
from trainer.web.site import site_of

PLANTED = "stud.3.facing-completion.nothing.call"
RIVERS = json_lines((ROOT / "tests" / "cases" / "rivers.jsonl").read_text(encoding="utf-8"))


def file_of(name, content=None):
    """A sample by its name, or else `content`."""
    content = (CASES / name).read_bytes() if content is None else content
    return io.BytesIO(content.encode() if isinstance(content, str) else content), name


def upload(me, *files, wait=True, **fields):
    files = [file_of(each) if isinstance(each, str) else each for each in files]
    page = me.get("/hands").submit("#upload", file=files, **fields)
    if not wait or "?import=" not in page.url:
        return page
    wait_for_jobs(me.client.application)
    return me.get(page.url)


def sample_hands():
    return sample("session").strip().split("\n\n\n\n")


def long_session(count, *, later_streets=True):
    """The sample session over and over, under new numbers. Later streets are slow to value."""
    hands = sample_hands()
    if not later_streets:
        hands = [each for each in hands if "Hero folded on the 3rd" in each]
    return "\n\n\n\n".join(
        re.sub(r"#\d+", f"#{number + 1}", hands[number % len(hands)], count=1)
        for number in range(count)
    )


def wait_for_jobs(app):
    wait_until(lambda: not site_of(app).background.names())


def listed(page):
    """With no HTML parser, which takes far longer over a full list than the site does."""
    return re.findall(r'<li data-hand="([^"]*)"', page.html)


def address_of(me, number):
    return re.search(rf'data-hand="{number}">\s*<a href="([^?"]*)', me.get("/hands/list").html)[1]


class HttpPlayer(HttpLearner):
    def form_with(self, text):
        fields = hidden_fields(self.open("/hands")[1])
        return encode_multipart(fields | {"file": FileStorage(*file_of("hands.txt", text))})

    def upload(self, form):
        boundary, body = form
        headers = self.headers | {"Content-Type": f"multipart/form-data; boundary={boundary}"}
        self.connection.request("POST", "/hands", body, headers)
        with closing(self.connection.getresponse()) as response:
            response.text = response.read().decode()
        return response
