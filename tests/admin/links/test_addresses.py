"""With no WORDLE_URL, the admin hands out the address that the curator came by, if others can."""

from io import StringIO

import pytest
from django.core.management import call_command

from game import editions
from game.play import links, sets
from members import joining, roster
from tests.support.admin import text_of

pytestmark = pytest.mark.usefixtures("transactional_db", "clock")
HANDOUTS = [
    'class="qr-code"',
    "data-copies",
    "<iframe src=",
    "board-address",
    "card-link",
    "export/members",
]


@pytest.fixture
def pages(make_edition, sign_in, plan, user, settings):
    """Reads every page that hands something out, at a host."""
    settings.ALLOWED_HOSTS = ["*"]
    year3, team = make_edition("year-3"), make_edition("team")
    team = editions.change(team, user, members_only=True)
    [ann] = roster.add(["Ann"], user, edition=team)
    joining.open_joining(user, edition=team)
    link = links.create(plan(year3, "cat"), [], user, edition=year3).public_id
    week = sets.create("Week 3", [plan(year3, "cat")], user, edition=year3).public_id
    shared = ["board", "share", f"links/{link}", f"sets/{week}", f"sets/{week}/board"]
    personal = ["links", "cards", "joining", "joining/board", ann.pk]
    paths = [
        "year-3/",
        *(f"year-3/game/{page}/" for page in shared),
        *(f"team/game/members/{page}/" for page in personal),
    ]
    lee = sign_in("lee", year3, team)
    return lambda host: [
        text_of(lee.get(f"/admin/e/{path}", headers={"Host": host}, follow=True)) for path in paths
    ]


@pytest.mark.parametrize("host", ["127.0.0.1:8000", "localhost:8000", "[::1]:8000", "0.0.0.0:8000"])
def test_by_a_local_address_each_page_says_what_to_set_and_hands_out_nothing(pages, host):
    for page in pages(host):
        assert "must set WORDLE_URL" in page
        # Share's embed code is for trying out, and comes after this warning.
        unwarned = page.partition("this code works only in a page that you open on this computer")[
            0
        ]
        assert not [each for each in HANDOUTS if each in unwarned]


def test_by_any_other_address_that_is_handed_out(pages):
    for page in pages("192.168.1.20:8000"):
        assert "http://192.168.1.20:8000/e/" in page
        assert "WORDLE_URL" not in page


def test_wordle_url_is_handed_out_however_the_curator_came(pages, settings):
    settings.PUBLIC_URL = "https://words.example.org/"
    for page in pages("localhost"):
        assert "https://words.example.org/e/" in page
        assert "WORDLE_URL" not in page


@pytest.mark.parametrize("url", [None, "https://words.example.org/"])
def test_a_command_that_prints_an_address_says_what_to_set(settings, small_bank, url):
    settings.PUBLIC_URL, errors = url, StringIO()
    call_command("edition", "main", stdout=StringIO(), stderr=errors)
    assert ("set WORDLE_URL" in errors.getvalue()) is (url is None)
