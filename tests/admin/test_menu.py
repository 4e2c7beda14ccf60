"""The menu of each kind of edition, and that it leaves no page out of reach."""

import html
import re
from collections import deque
from urllib.parse import urljoin, urlsplit

import pytest
from django.contrib import admin
from django.contrib.auth.models import Permission
from django.urls import resolve

from game.editions.curators import ensure_group
from game.models import Edition
from game.play import sets
from races import hosting
from races.models import Race
from tests.support import full_admin
from tests.support.admin import text_of

pytestmark = pytest.mark.usefixtures("transactional_db", "clock")


def entries(page):
    return [str(link.name) for link in page.context["menu"].sections]


def crawl(browser, edition, skipping=()):
    """Each route that a link or a form leads to from home."""
    root, found, seen = f"/admin/{edition.path}", set(), set()
    waiting, today = deque([root]), edition.clock.today().isoformat()
    while waiting:
        address = waiting.popleft()
        path = urlsplit(address).path
        route = resolve("/admin/" + path.removeprefix(root).removeprefix("/admin/")).url_name
        if (route, today in path) in seen or (route in skipping and path != root):
            continue
        seen.add((route, today in path))
        page = browser.get(address, follow=True)
        assert page.status_code in {200, 405}, address
        found.add(route)
        markup = page.text if "html" in page["Content-Type"] else ""
        for link in re.findall('(?:href|action)="([^"#]+)', markup):
            link = urljoin(address, html.unescape(link))
            if link.startswith("/admin/") and ("/e/" not in link or link.startswith(root)):
                waiting.append(link)
    return found


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("class", ["Lists", "Calendar", "Pupils", "Results", "Settings"]),
        ("team", ["Calendar", "Lists", "People", "Results", "Settings"]),
        ("public", ["Calendar", "Words", "Lists", "Readers", "Results", "Settings"]),
    ],
)
def test_each_kind_has_its_menu_and_every_tab_is_in_one_of_its_sections(
    make_edition, sign_in, kind, expected
):
    lee = sign_in("lee", make_edition("ours", kind=kind))
    home = lee.get("/admin/e/ours/")
    assert entries(home) == expected
    firsts = [lee.get(link.address).context["menu"] for link in home.context["menu"].sections]
    assert [[link.is_current for link in menu.sections].index(True) for menu in firsts] == list(
        range(len(expected))
    )
    tabs = {str(tab.name) for menu in firsts for tab in menu.tabs}
    share = "Share" if kind == "class" else "Share and embed"
    assert {"Answers", "Dictionary", "Holidays", share, "History"} <= tabs


def test_every_route_can_be_reached_from_home(make_edition, sign_in):
    lee = sign_in("lee", nameless := make_edition("year-4", kind="class"))
    lee.account.user_permissions.add(Permission.objects.get(codename="add_edition"))
    owls = full_admin.make_game("class", lee.account)
    Edition.objects.filter(pk=owls.pk).update(owner=lee.account)
    race = Race.objects.get()
    race.racers.create(member=owls.members.first())
    hosting.start(race, 60, shuffle=False)
    hosting.close_word(race, 1)
    found = crawl(lee, owls)
    found |= crawl(lee, nameless, skipping=found)
    tables = {f"game_{name}_changelist" for name in ["word", "target", "refusedguess"]}
    assert {*(each.name for each in admin.site.urlpatterns), *tables} - found == set()


def test_the_accounts_are_behind_a_superusers_name(make_edition, sign_in):
    root = sign_in("root", is_superuser=True)
    menu = root.get(root.get("/admin/").context["menu"].account).context["menu"]
    paths = ["game/editions", "password_change", "accounts", "auth/user", "auth/group"]
    assert [tab.address for tab in menu.tabs] == [f"/admin/{path}/" for path in paths]


def test_the_public_game_says_so_to_someone_who_has_or_may_make_a_class(make_edition, sign_in):
    warning, kim = "Public game: anyone can play it", sign_in("kim")
    kim.account.groups.add(ensure_group())
    assert warning not in kim.get("/admin/").text
    assert warning not in sign_in("root", is_superuser=True).get("/admin/").text
    kim.account.user_permissions.add(Permission.objects.get(codename="add_edition"))
    page = kim.get("/admin/game/sets/new/").text
    assert (warning in page, ">Make a class</a>" in page) == (True, True)
    kim.account.editions.add(make_edition("year-3", kind="class"))
    page = kim.get("/admin/").text
    assert (warning in page, ">My games</a>" in page) == (True, True)
    assert warning not in kim.get("/admin/e/year-3/").text


def test_a_refusal_says_whom_to_ask_for_what(make_edition, sign_in):
    sign_in("head", is_superuser=True, email="head@school.example")
    year3 = make_edition("year-3", owner=sign_in("lee").account)
    kim = sign_in("kim", year3)
    for address, advice in [
        ("game/editions/new/", "To make a game of your own, ask: <strong>head</strong>"),
        ("game/calendar/", "the site’s own game. To work on it, ask: <strong>head</strong> (<a"),
        ("e/year-3/game/settings/delete/", "done for you, ask: <strong>lee</strong>"),
    ]:
        refusal = kim.get(f"/admin/{address}")
        assert (refusal.status_code, advice in text_of(refusal)) == (403, True)
    assert "make your own, ask: <strong>head" in text_of(sign_in("new").get("/admin/"))


@pytest.mark.parametrize("kind", ["class", "team", "public"])
def test_only_a_public_game_speaks_of_readers(make_edition, sign_in, kind):
    page = sign_in("lee", make_edition("ours", kind=kind)).get("/admin/e/ours/game/readership/")
    name = "Readership" if kind == "public" else "Day by day"
    assert [tab.name for tab in page.context["menu"].tabs] == ["Word by word", name]
    assert (page.context["title"], "a reader" in page.text) == (name, kind == "public")


@pytest.mark.parametrize("kind", ["class", "public"])
def test_a_class_is_not_shown_a_publishers_figures_or_embedding(sign_in, kind):
    lee, is_public = sign_in("lee"), kind == "public"
    edition = full_admin.make_game(kind, lee.account)
    game = f"/admin/{edition.path}game/"
    figures, homework = lee.get(f"{game}readership/").text, sets.listed(edition).last()
    assert "Games begun" in figures
    assert ["Shares" in figures, "story click" in figures.lower()] == [is_public] * 2
    assert (">Embed<" in lee.get(f"{game}sets/{homework.public_id}/").text) == is_public
    share = lee.get(f"{game}share/").text
    assert 'name="embed_from"' in share
    assert ('<details class="fold"><summary>Put it in your own page' in share) != is_public


def test_the_curators_group_is_explained_and_mains_colleagues_page_names_who_is_in_it(sign_in):
    root, colleagues = sign_in("root", is_superuser=True), "/admin/game/settings/colleagues/"
    assert "these accounts" not in root.get(colleagues).text
    sign_in("kim").account.groups.add(ensure_group())
    assert "these accounts change this game: kim." in root.get(colleagues).text
    assert "Accounts in “Curators” can change" in root.get("/admin/auth/group/").text
