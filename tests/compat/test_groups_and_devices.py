"""What releases have stored since 3.0.0: classes, teams, chats, saves and embedded games."""

import json

import pytest
import requests
from playwright.sync_api import expect

from tests.browser.player import Player, figures
from tests.compat.curator import Curator, parse
from tests.compat.record_readers import ROOT, STATE_KEY, open_article
from tests.compat.recordings import ASKED_AT, as_recorded, for_releases_with, rows_lacking
from tests.support.site import wait_until

pytestmark = for_releases_with("made.json")


@pytest.fixture(autouse=True)
def _at_the_recorded_moment(upgraded):
    upgraded.set_time(ASKED_AT)


@pytest.fixture
def recorded(release):
    return lambda name: json.loads((release / f"{name}.json").read_text())


def test_the_admins_reports_have_their_rows(recorded, upgraded):
    was = recorded("downloads")
    for path, text in Curator(upgraded).download(was).items():
        assert len(was[path].splitlines()) > 1, path
        assert rows_lacking(was[path], text) == [], path


def test_kinds_zones_and_an_invitation_are_kept(recorded, upgraded):
    assert upgraded.sql(
        "SELECT slug, kind, time_zone FROM game_edition "
        "WHERE slug IN ('firm', 'gazette', 'owls') ORDER BY slug"
    ) == [
        ("firm", "team", "Europe/Berlin"),
        ("gazette", "public", "America/New_York"),
        ("owls", "class", ""),
    ]
    page = requests.get(f"{upgraded.url}/admin/invitation/{recorded('made')['invitation']}/")
    assert "owner invites you to look after The Firm" in parse(page).get_text()


def test_a_chat_posts_at_its_hour_with_the_teams(upgraded, chat):
    assert upgraded.sql("SELECT hour FROM game_chat WHERE address LIKE '%general%'") == [(17,)]
    # 17:00 in Berlin.
    upgraded.set_time("2027-01-05T16:00:00Z")
    [post] = wait_until(lambda: [text for channel, text in chat.posts if channel == "general"])
    for line in ["Solved by 3 of 3.", "2/6 Bert", "3 – San Francisco, 4"]:
        assert line in post.splitlines()


def test_the_cookie_alone_brings_back_a_save(recorded, upgraded, page):
    linked = recorded("linked")
    page.context.add_cookies([linked["cookie"] | {"domain": "127.0.0.1", "httpOnly": True}])
    reader = Player(page, upgraded, STATE_KEY).open(ROOT)
    expect(reader.results).to_contain_text("Shirts are back")
    assert figures(reader.results) == [1, 100, 1, 1]
    expect(page.locator("html")).to_have_attribute("data-palette", "color-blind")
    was = json.loads(linked["storage"][STATE_KEY])["results"]
    assert as_recorded(reader.saved()["results"], was) == was


def test_a_linked_device_sends_its_waiting_guess_and_syncs_only_that(recorded, upgraded, page):
    storage = recorded("linked")["storage"]
    for key, text in storage.items():
        Player(page, upgraded, key).seed(text)
    reader, was = Player(page, upgraded, STATE_KEY), json.loads(storage[STATE_KEY])
    synced = reader.requests("save/sync")
    with page.expect_response(
        lambda reply: "hello" in (reply.request.post_data or "") and reply.url.endswith("/sync")
    ) as sent:
        reader.open(f"{ROOT}set/{recorded('made')['quiz']}")
    assert sent.value.json()["written"]
    assert reader.colors() == "xxxxyxyxxy"
    assert synced[0]["revision"] == was["save"]["revision"]
    assert [name for body in synced for name in body["changes"]] == list(was["games"])


def test_a_game_in_a_publishers_page_opens(recorded, upgraded, page):
    for key, text in recorded("embedded").items():
        Player(page, upgraded, key.replace("{site}", upgraded.url)).seed(text)
    frame = open_article(page, upgraded)
    expect(frame.locator("#board")).to_have_text("jumpy")
    expect(frame.locator("#board .tile.absent")).to_have_count(5)
    expect(frame.locator("#rules")).to_be_hidden()
