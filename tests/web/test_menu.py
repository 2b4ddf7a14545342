def links(page, selector):
    return {link["href"] for link in page.soup.select(selector)}


def test_five_entries_and_their_tabs_lead_to_every_part_of_the_site(me):
    entries = links(me.get("/"), "#menu a") - {"/settings", "/sign-in"}
    assert len(entries) == 5
    assert entries.union(*(links(me.get(entry), ".part-tabs a") for entry in entries)) == {
        *("/course", "/rules", "/rules/tiers", "/drills", "/review", "/sprint", "/progress"),
        *("/play", "/hands", "/charts", "/explore", "/classes", "/live", "/teach", "/lessons"),
    }


def test_a_question_has_no_tabs_above_it(me):
    assert not me.get("/review").has(".part-tabs")
