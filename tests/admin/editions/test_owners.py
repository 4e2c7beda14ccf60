"""Who owns an edition, and the copy that is on offer before deleting it."""

import csv
import io
from importlib import import_module
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.contrib.auth.models import Permission

from game import editions
from game.models import Edition
from game.play import links, sets
from members import roster
from members.models import Member
from tests.support.admin import text_of

pytestmark = pytest.mark.usefixtures("transactional_db", "clock")
SETTINGS = "/admin/e/owls/game/settings/"
COLLEAGUES, DELETE = f"{SETTINGS}colleagues/", f"{SETTINGS}delete/"


@pytest.fixture
def lee(sign_in, make_edition):
    """She has made the edition in the admin."""
    make_edition("other")
    browser = sign_in("lee")
    browser.account.user_permissions.add(Permission.objects.get(codename="add_edition"))
    browser.post("/admin/game/editions/new/", {"name": "Owls", "preset": "class", "language": "en"})
    return browser


@pytest.fixture
def owls(lee):
    return Edition.objects.get(slug="owls")


def test_a_colleague_can_neither_delete_it_nor_remove_or_replace_its_owner(lee, owls, sign_in):
    kim = sign_in("kim", owls)
    kim.account.user_permissions.add(Permission.objects.get(codename="delete_edition"))
    assert "Only its owner, lee, or" in text_of(kim.get(f"{SETTINGS}close/"))
    assert kim.post(DELETE).status_code == 403
    assert kim.post(COLLEAGUES, {"owner": "kim"}).status_code == 403
    assert "owner stays" in text_of(kim.post(COLLEAGUES, {"remove": "lee"}, follow=True))
    assert owls.curators.count() == 2
    assert lee.post(DELETE).status_code == 302
    assert not Edition.objects.filter(slug="owls").exists()


def test_an_owner_hands_over_before_leaving(lee, owls, sign_in):
    kim = sign_in("kim", owls)
    assert "owner stays" in text_of(lee.post(COLLEAGUES, {"remove": "lee"}, follow=True))
    for _ in range(2):
        assert "is now kim" in text_of(lee.post(COLLEAGUES, {"owner": "kim"}, follow=True))
    assert [each.get(DELETE).status_code for each in (lee, kim)] == [403, 200]
    lee.post(COLLEAGUES, {"remove": "lee"})
    assert list(owls.curators.all()) == [kim.account]


def test_without_an_owner_only_a_superuser_deletes_it(lee, owls, sign_in):
    root, kim = sign_in("root", is_superuser=True), sign_in("kim", owls)
    root.post(COLLEAGUES, {"remove": "lee"})
    assert Edition.objects.get(slug="owls").owner is None
    assert [each.get(DELETE).status_code for each in (kim, root)] == [403, 200]


def test_an_upgrade_gives_an_edition_to_its_maker_if_they_still_curate_it(lee, owls, sign_in):
    kim = sign_in("kim", owls)
    editions.create("left", lee.account).curators.add(kim.account)
    Edition.objects.update(owner=None)
    import_module("game.migrations.0016_owners").infer_owners(apps, None)
    owners = dict(Edition.objects.values_list("slug", "owner__username"))
    assert owners == {"main": None, "other": None, "owls": "lee", "left": None}


def test_the_copy_has_all_that_deleting_would_take(lee, owls, plan, put, user, client):
    put(owls, 5, "ice age")
    week = sets.create("=Week 3", [plan(owls, "cat", clue="Purrs")], user, edition=owls)
    link = links.create(plan(owls, "Zoë", note="Happy birthday"), [], user, edition=owls)
    editions.change(owls, user, members_only=True)
    roster.add(["Ann", "Bo"], user, edition=owls)
    ann, word = Member.objects.get(name="Ann"), week.puzzles.get()
    for number, guess in enumerate(["cot", "cat"], 1):
        body = {"wordId": word.public_id, "guess": guess, "tryNo": number}
        bearer = {"Authorization": f"Bearer {ann.token}"}
        client.post("/e/owls/api/guess", body, content_type="application/json", headers=bearer)
    assert f'href="{SETTINGS}copy/"' in text_of(lee.get(DELETE))

    copy = ZipFile(io.BytesIO(lee.get(f"{SETTINGS}copy/").getvalue()))

    def rows(name):
        return list(csv.reader(copy.read(name).decode("utf-8-sig").splitlines()))[1:]

    assert "ice age" in [row[-1] for row in rows("words.csv")]
    assert rows("schedule.csv") == [["2027-01-05", "iceage", "", "", "ice age"]]
    assert rows("sets.csv") == [
        ["'=Week 3", str(word.public_id), "cat", "Purrs", "", "", "false", ""]
    ]
    assert rows("links.csv") == [[str(link.public_id), "zoe", "", "Happy birthday", "Zoë"]]
    assert rows("results.csv") == [[str(word.public_id), "", "'=Week 3", "cat", "2", "true", "1"]]
    assert [row[0] for row in rows("members.csv")] == ["Ann", "Bo"]
    [game] = rows("members-games.csv")
    assert [game[0], *game[3:7], game[9]] == [
        "Ann",
        "'=Week 3",
        "cat",
        "true",
        "2",
        '["cot", "cat"]',
    ]
    assert ["tries", "6"] in rows("settings.csv")
    assert rows("history.csv")[-1][1:] == ["lee", "Owls", "Made the game."]
    assert not any(ann.token.encode() in copy.read(name) for name in copy.namelist())
