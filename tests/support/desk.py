"""What the tests of the curator's desk share."""

import html
from datetime import date

from django.urls import reverse

from game.models import Puzzle, Word

YESTERDAY, TODAY, TOMORROW = date(2027, 1, 10), date(2027, 1, 11), date(2027, 1, 12)
LATER = date(2027, 1, 20)
TARGETS = {
    **{"train": 3.3, "slate": 3.4, "heart": 3.5},
    **{"apple": 4.0, "crane": 4.1, "ghost": 4.2},
    **{"mummy": 4.9, "fuzzy": 5.1, "jazzy": 5.3},
}


def url(name, *args):
    return reverse(f"admin:game_{name}", args=args)


def word(text):
    return Word.objects.get(text=text)


def schedule():
    return dict(Puzzle.objects.dailies().values_list("date", "answer__text"))


def text_of(response):
    return " ".join(html.unescape(response.content.decode()).split())


def send(client, address, **data):
    return client.post(address, data, follow=True)


def send_anyway(client, address, **data):
    """Send a form, and send it again as one who has read its warnings."""
    warned = client.post(address, data).context["form"]["warned"].value()
    return send(client, address, **data, warned=warned)
