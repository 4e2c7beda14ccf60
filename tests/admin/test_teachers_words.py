"""A class's admin speaks a teacher's language."""

import html
import re

from django.test import Client

from tests.support import full_admin

# "Set" as a verb is plain English.
JARGON = re.compile(
    r"\b(?:(?i:editions?|desks?|targets?|members?|staff status|permissions?)"
    r"|(?i:an?|the|this|that|each|any|no|your|its|one|new|of|[0-9]+) sets?"
    r"|Sets?(?! up| the))\b"
)
# A text box holds the curator's own words.
_HIDDEN = re.compile(r"<(script|style|svg|code|textarea)\b.*?</\1>", re.DOTALL)
_SPOKEN = re.compile(r'(?:title|aria-label|placeholder|alt|type="submit"[^>]* value)="([^"]*)"')


def jargon_in(page):
    page = _HIDDEN.sub("", page)
    text = " ".join([re.sub("<[^>]+>", " ", page), *_SPOKEN.findall(page)])
    return JARGON.findall(" ".join(html.unescape(text).split()))


def test_jargon_is_found_in_text_and_labels_but_not_in_addresses():
    page = '<a href="/sets/" title="Members">Open the set</a> Set up, and set a day.'
    assert jargon_in(page) == ["the set", "Members"]


def test_no_page_of_a_class_has_a_word_that_a_teacher_would_not_know(make_edition, clock, settings):
    settings.PUBLIC_URL = "http://testserver/"
    teacher, browser = full_admin.make_teacher(), Client()
    full_admin.make_game("class", teacher)
    browser.force_login(teacher, "django.contrib.auth.backends.ModelBackend")

    def fetch(address):
        reply = browser.get(address, follow=True)
        assert reply.status_code == 200, address
        return reply.content.decode() if "html" in reply["Content-Type"] else None

    pages = dict(full_admin.crawl("http://testserver/admin/e/owls/", fetch, set()))
    assert len(pages) > 30
    faults = [f"{address}: {found}" for address in pages if (found := jargon_in(pages[address]))]
    assert not faults, "\n".join(faults)
