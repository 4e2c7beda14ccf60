import re

import pytest

from game.editions.curators import ensure_group
from tests.support.data import main

pytestmark = pytest.mark.usefixtures("transactional_db", "clock")


@pytest.fixture
def year3(make_edition):
    return make_edition("year-3", name="Year 3")


def test_a_curator_of_one_edition_lands_on_its_admin_and_its_links_stay_inside(year3, sign_in):
    page = sign_in("lee", year3).get("/admin/", follow=True)
    assert page.redirect_chain == [("/admin/e/year-3/", 302)]
    assert 'value="http://testserver/e/year-3/"' in page.text
    links = set(re.findall('(?:href|action)="(/admin/[^"]*)"', page.text))
    assert "/admin/e/year-3/game/calendar/" in links
    assert [link for link in links if not link.startswith("/admin/e/year-3/")] == []


def test_another_editions_admin_looks_like_one_that_does_not_exist(year3, sign_in, client):
    of_main = sign_in("kim")
    of_main.account.groups.add(ensure_group())
    real, unreal = (of_main.get(f"/admin/e/{slug}/") for slug in ["year-3", "year-9"])
    shown = [re.sub(r'year-\d|token" value="\w+', "", page.text) for page in (real, unreal)]
    assert (real.status_code, shown[0]) == (404, shown[1])
    for slug in ["year-3", "year-9"]:
        assert client.get(f"/admin/e/{slug}/").url == f"/admin/login/?next=/admin/e/{slug}/"


def test_an_editions_curator_has_no_rights_in_main(year3, sign_in):
    lee = sign_in("lee", year3)
    for page in ["calendar", "word", "history"]:
        assert lee.get(f"/admin/e/year-3/game/{page}/").status_code == 200
        assert lee.get(f"/admin/game/{page}/").status_code == 403


def test_users_and_signing_in_are_not_repeated_under_an_edition(year3, sign_in):
    root = sign_in("root", is_superuser=True)
    assert 'href="/admin/auth/user/"' in root.get("/admin/e/year-3/game/editions/").text
    for page in ["auth/user/", "auth/", "login/"]:
        assert root.get(f"/admin/e/year-3/{page}").status_code == 404


def test_a_groups_permissions_count_in_main_and_a_curators_in_her_edition(year3, sign_in):
    kim, lee = sign_in("kim").account, sign_in("lee", year3).account
    kim.groups.add(ensure_group())
    for account, edition, allowed in [
        (kim, main(), True),
        (kim, year3, False),
        (lee, main(), False),
        (lee, year3, True),
    ]:
        account.current_edition = edition
        assert account.has_perm("game.change_word") == allowed
        assert not account.has_perm("game.add_edition")
        assert not account.has_perm("auth.view_user")
