import re
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.test import Client

from game import editions, history, invitations
from tests.support.admin import text_of

pytestmark = pytest.mark.usefixtures("clock", "make_edition")
PASSWORD = "a long way from home"
ACCOUNTS = "/admin/accounts/"


def link_in(page):
    return re.search(r"/admin/invitation/\w+/", page.text)[0]


def sign_up(link, name, password=PASSWORD):
    """The new curator's browser, and the page that she lands on."""
    browser, typed = Client(), {"username": name, "password1": password, "password2": password}
    return browser, browser.post(link, typed, follow=True)


@pytest.fixture
def curator(sign_in):
    """The browser of an account that has no rights yet."""
    return sign_in("teacher")


@pytest.fixture
def teacher(curator):
    return curator.account


@pytest.fixture
def invite(admin_client):
    return lambda: link_in(admin_client.post(ACCOUNTS, {"invite": ""}))


@pytest.fixture
def lee(invite):
    """An invited teacher, who has made Year 3."""
    browser, _ = sign_up(invite(), "lee")
    browser.post(
        "/admin/game/editions/new/", {"name": "Year 3", "language": "en", "preset": "class"}
    )
    return browser


def test_an_invited_curator_makes_her_own_editions_and_has_no_rights_in_main(invite):
    browser, page = sign_up(invite(), "lee")
    assert page.request["PATH_INFO"] == "/admin/game/editions/new/"
    refusal = browser.get("/admin/game/calendar/")
    assert refusal.status_code == 403
    assert re.search("To work on it, ask: <strong>admin</strong>", text_of(refusal))
    assert browser.post(ACCOUNTS, {"invite": ""}).status_code == 403


def test_she_lands_on_her_class_or_on_the_list_of_them(lee):
    assert lee.get("/admin/").url == "/admin/e/year-3/"
    lee.post("/admin/game/editions/new/", {"name": "Year 4", "language": "en", "preset": "class"})
    assert lee.get("/admin/").url == "/admin/e/year-3/game/editions/"


def test_a_link_survives_being_opened_and_a_mistake_and_then_works_once(invite, client):
    link = invite()
    assert client.get(link).status_code == 200
    assert "too common" in sign_up(link, "lee", "password")[1].text
    assert "already exists" in sign_up(link, "ADMIN")[1].text
    assert sign_up(link, "lee")[1].status_code == 200
    assert sign_up(link, "eve")[1].status_code == 404
    assert not User.objects.filter(username="eve").exists()


def test_a_link_expires_and_can_be_cancelled(invite, admin_client, client, clock):
    old = invite()
    clock.shift(timedelta(days=7))
    new = invite()
    assert [client.get(link).status_code for link in (old, new)] == [404, 200]
    admin_client.post(ACCOUNTS, {"cancel": ""})
    assert client.get(new).status_code == 404


def test_a_colleague_joins_that_edition_alone_with_a_new_account_or_her_own(lee, curator):
    address = "/admin/e/year-3/game/settings/colleagues/invite/"
    browser, page = sign_up(link_in(lee.post(address)), "kim")
    assert (page.request["PATH_INFO"], page.status_code) == ("/admin/e/year-3/", 200)
    assert browser.get("/admin/game/calendar/").status_code == 403
    assert curator.post(link_in(lee.post(address)), {"join": ""}).url == "/admin/e/year-3/"
    assert curator.get("/admin/e/year-3/game/calendar/").status_code == 200


def test_a_link_gives_no_more_than_its_sender_still_has(curator, teacher, client):
    edition = editions.create("team", history.command_line_user())
    edition.curators.add(teacher)
    address = "/admin/e/team/game/settings/colleagues/invite/"
    first, second = link_in(curator.post(address)), link_in(curator.post(address))
    refusal = sign_up(first, "kim")[0].get("/admin/game/editions/new/")
    assert (refusal.status_code, "a game of your own, ask" in refusal.text) == (403, True)
    edition.curators.remove(teacher)
    assert client.get(second).status_code == 404


def test_a_superuser_lets_an_existing_account_make_editions(admin_client, curator, teacher):
    assert curator.get("/admin/game/editions/new/").status_code == 403
    assert f'name="allow" value="{teacher}"' in admin_client.get(ACCOUNTS).text
    admin_client.post(ACCOUNTS, {"allow": teacher.username})
    assert curator.get("/admin/game/editions/new/").status_code == 200


def test_a_password_link_signs_out_other_browsers_and_ends_a_lockout(lee, admin_client, client):
    def sign_in(password):
        return Client().post("/admin/login/", {"username": "lee", "password": password}).status_code

    assert [sign_in("forgotten") for _ in range(5)][-1] == 429
    spare, link = (link_in(admin_client.post(ACCOUNTS, {"reset": "lee"})) for _ in range(2))
    typed = {"new_password1": "another long one", "new_password2": "another long one"}
    assert client.post(link, typed, follow=True).request["PATH_INFO"] == "/admin/e/year-3/"
    assert (sign_in(PASSWORD), sign_in("another long one")) == (200, 302)
    assert "/admin/login/" in lee.get("/admin/").url
    assert client.get(spare).status_code == 404


def test_only_one_first_account_can_be_made():
    tokens = [invitations.create(invitations.Purpose.FIRST_ACCOUNT) for _ in range(2)]
    pages = [
        sign_up(f"/admin/invitation/{t}/", name)[1] for t, name in zip(tokens, "ab", strict=True)
    ]
    assert [page.status_code for page in pages] == [200, 404]
    assert User.objects.get(is_staff=True).is_superuser
