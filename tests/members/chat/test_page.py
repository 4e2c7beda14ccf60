"""The organiser's Chat page."""

import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from game import editions
from members import teams
from members.chat import sending, webhooks
from members.models import Chat
from tests.support.admin import filled_in, send, text_of
from tests.support.chat import SECRET
from tests.support.site import wait_until

CHAT = "/admin/e/team/game/chat/"
SLACK = f"https://hooks.slack.com/services/T1/B2/{SECRET}"
FLOW = f"workflows/a1/triggers/manual/paths/invoke?api-version=1&sp=%2Frun&sv=1.0&sig={SECRET}"
ALLOWED = {
    SLACK: "Slack",
    SLACK.replace("https://hooks", "HTTPS://Hooks"): "Slack",
    f"https://discord.com/api/webhooks/12/{SECRET}?thread_id=5": "Discord",
    f"https://ptb.discordapp.com/api/v10/webhooks/12/a-b_{SECRET}": "Discord",
    f"https://prod-1.westeurope.logic.azure.com:443/{FLOW}": "Microsoft Teams",
    f"https://d1.2.api.powerplatform.com/powerautomate/direct/cu/7/{FLOW}": "Microsoft Teams",
    f"https://acme.webhook.office.com/webhookb2/a@b/IncomingWebhook/c/{SECRET}": "Microsoft Teams",
    f"https://chat.googleapis.com/v1/spaces/A1/messages?key=k&token={SECRET}%3D": "Google Chat",
}
HOSTS = [
    *["hooks.slack.com.a.test", "a.test/hooks.slack.com", "xhooks.slack.com", "hooks-slack.com"],
    *[
        "hooks.slack.com@a.test",
        "me@hooks.slack.com",
        "a.test\\@hooks.slack.com",
        "hooks.ſlack.com",
    ],
    *["a.test#.hooks.slack.com", "hooks.slack.com:8443", "hooks.slack.com:443@a.test"],
    *["hooks.slack.com.", "hooks.slack.com\\.a.test", "hooks。slack.com", "hooks.sl\tack.com"],
    *["127.0.0.1", "[::1]", "hooks%2Eslack.com"],
]
REFUSED = [
    *(SLACK.replace("hooks.slack.com", host) for host in HOSTS),
    *(SLACK.replace("https", scheme) for scheme in ["http", "slack", "jsons", "file"]),
    *(SLACK + joint + "json://a.test" for joint in [" ", ",", "\n", ";", "/", "?", "#"]),
    *(SLACK + ending for ending in ["/../../api", "/%2e%2e/x", "?template=/a.json", "?verify=no"]),
    *(f"https://{host}/{FLOW}" for host in ["xlogic.azure.com", "a.test?.logic.azure.com"]),
    *(f"https://a.logic.azure.com/{FLOW}&{more}" for more in ["template=a", "host=a.test"]),
    f"https://a.logic.azure.com/{FLOW},json://a.test",
    f"https://a.webhook.office.com.a.test/webhookb2/{SECRET}",
    f"https://discord.com/channels/12/{SECRET}",
    f"https://storage.googleapis.com/v1/spaces/{SECRET}",
]


def save(browser, address, **more):
    return browser.post(CHAT, {"address": address, **more}, follow=True)


@pytest.fixture
def no_look_ups(monkeypatch):
    def refuse(*arguments, **options):
        pytest.fail("A name was looked up.")

    monkeypatch.setattr(socket, "getaddrinfo", refuse)


def test_a_curator_connects_each_service_and_never_sees_the_address(organiser, no_look_ups):
    for address, service in ALLOWED.items():
        page = text_of(save(organiser, f" {address}\n", hour=10))
        assert f"Connected to {service}." in page
        assert SECRET not in page
        assert Chat.objects.values_list("address", "hour").get() == (address, 10)
    history = text_of(organiser.get("/admin/e/team/game/history/?reveal=1"))
    assert history.count("Set the time of posts to 10:00.") == 1
    assert "Set the chat’s address." in history
    assert SECRET not in history


def test_a_curator_can_give_no_other_address(organiser, no_look_ups):
    assert [address for address in REFUSED if webhooks.service_of(address)] == []
    for address in REFUSED[::6]:
        page = text_of(organiser.post(CHAT, {"address": address, "hour": 9}))
        assert "Paste one whole webhook address" in page
        assert SECRET not in page
    assert "is required" in text_of(organiser.post(CHAT, {"hour": 9}))
    assert "valid choice" in text_of(organiser.post(CHAT, {"address": SLACK, "hour": 24}))
    assert not Chat.objects.exists()


def test_a_superuser_gives_any_address_and_a_curator_manages_it(stand_in, organiser, sign_in):
    owner, address = sign_in("owner", is_superuser=True), stand_in.address("team")
    refused = text_of(owner.post(CHAT, {"address": f"nonsense://127.0.0.1/{SECRET}"}))
    assert "does not know that kind of address" in refused
    assert not Chat.objects.exists()

    saved = text_of(save(owner, address))
    changed = text_of(save(organiser, "", hour=0))
    assert Chat.objects.values_list("address", "hour").get() == (address, 0)
    assert "Connected by whoever runs the site." in changed
    assert SECRET not in refused + saved + changed
    assert "took the test message" in text_of(send(organiser, CHAT, test=""))
    assert stand_in.posts == [("team", "The results of team will be posted here.")]
    stand_in.manners["team"] = 404
    assert "may be wrong or deleted" in text_of(send(organiser, CHAT, test=""))
    send(organiser, CHAT, stop="")
    assert not Chat.objects.exists()


def test_a_colleagues_change_of_hour_is_not_undone(chat, organiser):
    stale = filled_in(organiser.get(CHAT), hour=8, address=SLACK)
    Chat.objects.update(hour=11)
    warned = organiser.post(CHAT, stale)
    assert "someone changed this" in text_of(warned)
    assert Chat.objects.get().hour == 11


def test_the_page_says_which_day_comes_when(chat, organiser, team, user, go_to):
    assert "Monday 4 January will be posted on 5 Jan, 08:00." in text_of(organiser.get(CHAT))
    teams.make("SF", user, time_zone="America/Los_Angeles", edition=team)
    page = text_of(organiser.get(CHAT))
    assert "Monday 4 January will be posted on 6 Jan, 08:00." in page
    assert "day closes at 09:00" in page
    go_to("2027-01-06 08:00")
    assert "Monday 4 January will be posted in a moment." in text_of(organiser.get(CHAT))
    assert send(organiser, CHAT, stop="").context["form"]["hour"].value() == 9


@pytest.mark.parametrize(
    ("own", "other", "moment", "today", "hour"),
    [
        ("Australia/Sydney", "Europe/Berlin", "2027-07-05 03:00", "09:00", 11),
        ("Europe/Berlin", "America/Los_Angeles", "2027-03-16 12:00", "09:00", 10),
        ("Europe/Berlin", "America/New_York", "2027-01-04 12:00", "07:00", 8),
    ],
)
def test_the_suggested_hour_is_late_enough_after_a_clock_change(
    own, other, moment, today, hour, team, user, go_to, request
):
    go_to(moment)
    teams.make("Far", user, other, edition=editions.change(team, user, time_zone=own))
    page = request.getfixturevalue("organiser").get(CHAT)
    assert f"day closes at {today}" in text_of(page)
    assert page.context["form"]["hour"].value() == hour


def test_the_admin_posts_a_waiting_day_once(chat, organiser, go_to):
    go_to("2027-01-05 07:00")
    assert "Posted Monday 4 January 2027." in text_of(send(organiser, CHAT, now=""))
    assert "No day is waiting" in text_of(send(organiser, CHAT, now=""))
    assert len(chat.posts) == 1


def test_the_organiser_says_whether_an_unanswered_post_arrived(chat, check, organiser, go_to):
    chat.manners["team"] = "drop"
    check("2027-01-05 08:00")
    page = organiser.get(CHAT)
    assert "Monday 4 January may not have arrived" in text_of(page)
    assert "The last post to chat failed." in text_of(organiser.get("/admin/e/team/"))
    go_to("2027-01-05 09:00")
    for _click in range(2):
        send(organiser, CHAT, claimed=filled_in(page)["claimed"], again="")
    assert chat.days() == [[4], [4]]
    page = send(organiser, CHAT, claimed=filled_in(organiser.get(CHAT))["claimed"], arrived="")
    assert "The last day posted was Monday 4 January." in text_of(page)
    assert "chat failed" not in text_of(organiser.get("/admin/e/team/"))


def test_a_test_that_hangs_holds_one_thread_and_no_lock(chat, organiser, team, sign_in):
    def send_test():
        try:
            return text_of(send(organiser, CHAT, test=""))
        finally:
            connection.close()

    chat.manners["team"] = "hang"
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(send_test)
        wait_until(lambda: chat.requests)
        second = text_of(send(sign_in("kim", team), CHAT, test=""))
        chat.released.set()
    assert "has not answered yet" in second
    assert "took the test message" in first.result()
    assert chat.requests == 1


def test_a_test_that_gets_no_answer_in_time_says_so(chat, organiser, monkeypatch):
    monkeypatch.setattr(sending, "MOST_SECONDS", 0.05)
    chat.manners["team"] = "hang"
    assert "did not say whether the post arrived" in text_of(send(organiser, CHAT, test=""))
