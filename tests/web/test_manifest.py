"""The site can be added to a phone's home screen."""

import struct

import pytest


def size_of(png):
    assert png.startswith(b"\x89PNG")
    return "{}x{}".format(*struct.unpack(">II", png[16:24]))


@pytest.mark.parametrize(("language", "game"), [("en", "Seven"), ("bg", "стъд"), ("ru", "стад")])
def test_any_page_links_a_manifest_in_its_language(app, me, language, game):
    pages = [me.get(f"{path}?lang={language}") for path in ("/", "/drills/low", "/live", "/no")]
    [address] = {page.soup.select_one("link[rel=manifest]")["href"] for page in pages}
    assert "manifest-src 'self'" in pages[0].response.headers["Content-Security-Policy"]
    reply = app.test_client().get(address)
    assert reply.mimetype == "application/manifest+json" and "Set-Cookie" not in reply.headers
    assert reply.json["lang"] == language and game.lower() in reply.json["description"].lower()
    for start in (reply.json["start_url"], *(each["url"] for each in reply.json["shortcuts"])):
        assert me.get(start).status == 200


def test_the_icons_are_what_they_are_said_to_be(me):
    icons = me.client.get("/manifest-en.webmanifest").json["icons"]
    assert {(icon["purpose"], icon["sizes"]) for icon in icons} == {
        (purpose, size) for purpose in ("any", "maskable") for size in ("192x192", "512x512")
    }
    apple = me.get("/").soup.select_one("link[rel=apple-touch-icon]")["href"]
    for icon in (*icons, {"src": apple, "sizes": "180x180"}):
        with me.client.get(icon["src"]) as reply:
            assert (reply.mimetype, size_of(reply.data)) == ("image/png", icon["sizes"])
    assert me.get("/manifest-xx.webmanifest").status == 404
