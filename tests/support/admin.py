"""What the tests of the admin share."""

import html
import re
from datetime import date
from html.parser import HTMLParser

import pytest
from django.urls import reverse

from game.models import Edition, Puzzle
from tests.support import data
from tests.support.forms import resend

YESTERDAY, TODAY, TOMORROW = date(2027, 1, 10), date(2027, 1, 11), date(2027, 1, 12)
LATER = date(2027, 1, 20)
TARGETS = {
    **{"train": 3.3, "slate": 3.4, "heart": 3.5},
    **{"apple": 4.0, "crane": 4.1, "ghost": 4.2},
    **{"mummy": 4.9, "fuzzy": 5.1, "jazzy": 5.3},
}


# For tests that a second edition would only make slower.
in_main_alone = pytest.mark.parametrize("edition", ["main"], indirect=True)


def edition_under_test():
    return Edition.objects.latest("pk")


def add_puzzle(answer, **fields):
    return data.add_puzzle(answer, edition_under_test(), **fields)


def url(name, *args):
    return reverse(f"admin:game_{name}", args=args)


def word(text):
    return data.dictionary_of(edition_under_test()).get(text=text)


def schedule():
    return dict(Puzzle.objects.dailies().values_list("date", "answer"))


def text_of(response):
    return " ".join(html.unescape(response.content.decode()).split())


def send(client, address, **fields):
    return client.post(address, fields, follow=True)


def send_anyway(client, address, **fields):
    """Send a form, and send it again as one who has read its warnings."""
    warned = client.post(address, fields).context["form"]["warned"].value()
    return send(client, address, **fields, warned=warned)


def confirm_import(client, address, **fields):
    """Returns the preview, and the page that confirming it leads to."""
    page = client.post(address, {"role": "target", **fields})
    return page, resend(page, confirm="yes")


class _Inputs(HTMLParser):
    def __init__(self):
        super().__init__()
        self.values, self.box = {}, None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "textarea":
            self.box = attrs["name"]
        elif tag == "input" and "name" in attrs and attrs["type"] not in {"submit", "checkbox"}:
            self.values[attrs["name"]] = attrs.get("value") or ""

    def handle_data(self, text):
        if self.box:
            self.values[self.box], self.box = text.removeprefix("\n"), None


def press(client, address, label, **typed):
    """Open a page, type in its form, and press the button that has this label."""
    page = client.get(address)
    [name] = re.findall(f'name="(\\w+)" value="{label}"', text_of(page))
    return send(client, address, **filled_in(page, **typed), **{name: label})


def move(client, day, to):
    return press(client, url("day", day), "Move or swap", to=to)


def clear(client, day):
    return press(client, url("day", day), "Clear this day")


def filled_in(page, **typed):
    """What a browser sends from this page's text boxes and hidden fields, with these typed."""
    inputs = _Inputs()
    inputs.feed(page.content.decode())
    return inputs.values | typed
