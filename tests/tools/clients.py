"""A learner who talks real HTTP to a server on this machine."""

import html
import re
from http.client import HTTPConnection
from urllib.parse import urlencode

from tests.tools.support import question_from, right_values


def hidden_fields(page):
    return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page))


def filled_in(page, *, rightly):
    """The form of a question page, with an answer."""
    data = re.findall(r'(data-(?:drill|game|rules|table))="([^"]*)"', page)
    question = question_from({name: html.unescape(value) for name, value in data})
    return hidden_fields(page) | {"answer": right_values(question) if rightly else ["unknown"]}


class HttpLearner:
    def __init__(self, port, headers=None):
        self.connection = HTTPConnection("127.0.0.1", port, timeout=60)
        self.headers = dict(headers or {})

    def begin(self, path, form=None):
        headers = {**self.headers, "Content-Type": "application/x-www-form-urlencoded"}
        body = form and urlencode(form, doseq=True).encode()
        self.connection.request("POST" if form else "GET", path, body, headers)

    def send(self, path, form=None):
        """One request. Returns the response, with its body as `text`."""
        self.begin(path, form)
        response = self.connection.getresponse()
        response.text = response.read().decode()
        if cookie := response.headers["Set-Cookie"]:
            self.headers["Cookie"] = cookie.partition(";")[0]
        return response

    def open(self, path):
        """Follows redirects, and returns the last address and its page."""
        while (response := self.send(path)).status in (302, 303):
            path = response.headers["Location"]
        assert response.status == 200, (path, response.status)
        return path, response.text

    def submit(self, path, **fields):
        return self.send(path, hidden_fields(self.open(path)[1]) | fields)

    def answer(self, path, page, *, rightly):
        """Returns the address of the feedback, which is the server's acknowledgement."""
        response = self.send(path, filled_in(page, rightly=rightly))
        assert response.status == 303, response.status
        return response.headers["Location"]

    def close(self):
        self.connection.close()


def next_link(page):
    return html.unescape(re.search(r'rel="next" href="([^"]*)"', page)[1])
