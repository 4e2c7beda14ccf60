import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from game import editions
from members.chat import announcing, sending, wording
from members.models import Chat
from tests.support.admin import send, text_of
from tests.support.chat import SECRET, StandIn

CHAT = "/admin/e/team/game/chat/"
SET_UP = """
from game.play import daily
from game import editions
from game import history
from members.chat import announcing
for slug, address in {}.items():
    edition = editions.create(slug, history.command_line_user(), members_only=True)
    daily.describe(edition=edition)
    announcing.set_address(address, history.command_line_user(), edition=edition)
"""


@pytest.fixture
def stand_in(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with StandIn() as server:
        yield server


@pytest.fixture
def chat(stand_in, team, user, ann, member, start, settings):
    """Ann and Bo solved Monday's CRANE in two, and Cy lost."""
    settings.PUBLIC_URL = "http://localhost/"
    announcing.set_address(stand_in.address("team"), user, edition=team)
    crane = start("crane")
    ann.play(crane, "slate crane")
    member("@Bo").play(crane, "slate crane")
    member("Cy").play(crane, "slate slate slate slate slate slate")
    return stand_in


def announce():
    said = StringIO()
    with suppress(CommandError):
        call_command("announce", stdout=said, stderr=said)
    return said.getvalue()


def headings(chat):
    return [text.splitlines()[0] for _, text in chat.posts]


def test_a_day_is_posted_once_when_it_has_closed_and_without_its_word(chat, go_to):
    go_to("2027-01-05 00:59")
    assert announce() == ""
    go_to("2027-01-05 01:00")
    assert announce() == "team: posted 2027-01-04.\n"
    go_to("2027-01-05 09:00")
    assert announce() == ""
    [(_, text)] = chat.posts
    assert text.splitlines() == [
        *["team, 4 January 2027", "Solved by 2 of 3.", "2/6 Ann, ·Bo", "X/6 Cy", ""],
        *["The table for January 2027", "1 – ·Bo, 5 points", "1 – Ann, 5 points", ""],
        "Play today’s word: http://localhost/e/team/",
    ]


def test_a_posts_table_is_as_of_the_day_posted(chat, ann, member, start, go_to):
    go_to("2027-01-05 08:00")
    apple, di = start("apple"), member("Di")
    ann.play(apple, "apple")
    di.play(apple, "apple")
    di.play(di.daily(date="2027-01-04"), "crane")
    announce()
    assert chat.posts[0][1].splitlines()[1:-2] == [
        *["Solved by 2 of 3.", "2/6 Ann, ·Bo", "X/6 Cy", ""],
        *["The table for January 2027", "1 – ·Bo, 5 points", "1 – Ann, 5 points"],
    ]


def test_with_the_table_hidden_a_post_names_nobody(chat, team, user, go_to):
    editions.change(team, user, hide_table=True)
    go_to("2027-01-05 09:00")
    announce()
    assert chat.posts[0][1].splitlines()[1:] == [
        *["Solved by 2 of 3.", "", "Play today’s word: http://localhost/e/team/"]
    ]


def test_a_post_says_when_its_day_scored_nothing(make_edition, visitor, member, start, user, go_to):
    club = make_edition("club")
    crane = start("crane", club)
    visitor(edition=club).play(crane, "slate")
    club = editions.change(club, user, members_only=True)
    member("Ann", club).play(crane, "crane")
    go_to("2027-01-05 09:00")
    assert wording.post_for(club, date(2027, 1, 4), is_latest=False).splitlines()[1:] == [
        "Solved by 1 of 1.",
        "That day’s word was open to everyone, so it scored no points.",
        "1/6 Ann",
    ]


def test_a_post_is_in_the_editions_language(make_edition, clock):
    spanish = make_edition("oficina", language="es", members_only=True)
    assert "enero" in wording.post_for(spanish, date(2027, 1, 3), is_latest=False)


def test_fridays_results_wait_for_monday_and_a_new_chat_gets_no_backlog(chat, team, user, go_to):
    editions.change(team, user, days="mon,tue,wed,thu,fri")
    go_to("2027-01-09 09:00")
    assert announce() == ""
    go_to("2027-01-11 09:00")
    assert announce() == "team: posted 2027-01-08.\n"


@pytest.mark.parametrize("change", [{"closed": True}, {"members_only": False}])
def test_a_closed_or_opened_edition_posts_nothing(chat, team, user, go_to, change):
    editions.change(team, user, **change)
    go_to("2027-01-05 09:00")
    announce()
    assert chat.posts == []


def test_a_refusal_is_shown_without_the_secret_and_retried(chat, organiser, go_to):
    chat.manners["team"] = "refuse"
    go_to("2027-01-05 09:00")
    with pytest.raises(CommandError, match="next run"):
        call_command("announce", stderr=StringIO())
    said, page = announce(), text_of(organiser.get(CHAT))
    assert said == "team: 2027-01-04 was not posted. The chat refused the post, with status 403.\n"
    assert "with status 403" in page
    assert "The last post to chat failed." in text_of(organiser.get("/admin/e/team/"))
    assert SECRET not in page

    chat.manners.clear()
    go_to("2027-01-06 09:00")
    announce()
    assert headings(chat) == ["team, 4 January 2027", "team, 5 January 2027"]
    assert ["http" in text for _, text in chat.posts] == [False, True]
    assert "failed" not in text_of(organiser.get(CHAT))


def test_a_hang_is_given_up_and_holds_up_no_other_edition(
    chat, make_edition, start, user, go_to, monkeypatch
):
    other = make_edition("other", members_only=True)
    start("apple", other)
    announcing.set_address(chat.address("other"), user, edition=other)
    monkeypatch.setattr(sending, "MOST_SECONDS", 1.5)
    chat.manners["team"] = "hang"
    go_to("2027-01-05 09:00")
    assert announce().splitlines() == [
        f"team: 2027-01-04 was not posted. {sending.NO_ANSWER}",
        "other: posted 2027-01-04.",
    ]
    assert headings(chat) == ["other, 4 January 2027"]


def test_runs_at_the_same_moment_post_once_and_log_no_address(copy_site, stand_in):
    site = copy_site(no_proxy="127.0.0.1")
    addresses = {slug: stand_in.address(slug) for slug in ["team", "gone"]}
    site.shell(SET_UP.format(addresses | {"odd": f"nonsense://127.0.0.1/{SECRET}"}))
    site.set_time("2027-01-05T09:00:00Z")
    stand_in.manners["gone"] = "refuse"
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(lambda _: site.manage("announce", check=False), range(2)))
    assert headings(stand_in) == ["team, 4 January 2027"]
    assert "http" not in stand_in.posts[0][1]
    assert {line for run in runs for line in (run.stdout + run.stderr).splitlines()} == {
        "team: posted 2027-01-04.",
        "It had no link to the game. Set WORDLE_URL to give it one.",
        "gone: 2027-01-04 was not posted. The chat refused the post, with status 403.",
        f"odd: 2027-01-04 was not posted. {sending.UNKNOWN_ADDRESS}",
        "CommandError: The next run will try again.",
    }


def test_a_run_leaves_a_day_to_one_that_is_sending_it_unless_that_died(chat, go_to, monkeypatch):
    go_to("2027-01-05 09:00")
    with monkeypatch.context() as patch:
        patch.setattr(sending, "send_all", sys.exit)
        with pytest.raises(SystemExit):
            announce()
    go_to("2027-01-05 09:09")
    assert announce() == ""
    go_to("2027-01-05 09:10")
    assert announce() == "team: posted 2027-01-04.\n"


@pytest.mark.parametrize(
    ("name", "posted"),
    [
        ("<!channel>", "·!channel·"),
        ("@everyone @room #general", "·everyone ·room ·general"),
        ("<at>Everyone</at>", "·at·Everyone··at·"),
        ("[me](https://a.example)", "·me·(https···a. example)"),
        ("www.a。example", "www. a. example"),
        ("＠here ａ．example", "·here a. example"),
        ("`*_~|Bo|~_*`", "·····Bo·····"),
        ("Siobhán O'Neil-Roy Jr. 🦉", "Siobhán O'Neil-Roy Jr. 🦉"),
        ("W" * 60, "W" * 29 + "…"),
    ],
)
def test_a_name_can_mention_nobody_and_link_nowhere(name, posted):
    assert wording.defused(name) == posted


def test_a_large_editions_post_fits_discord(chat, member, ann):
    crane = ann.daily()
    for number in range(22):
        member(f"{number + 20} {'W' * 57}").play(crane, "crane")
    text = wording.post_for(Chat.objects.get().edition, date(2027, 1, 4))
    assert "And 5 more members." in text
    assert "And 14 more members." in text
    assert len(text) < 1500


def test_only_a_superuser_sets_the_address_and_nobody_sees_it_again(stand_in, organiser, sign_in):
    owner, address = sign_in("owner", is_superuser=True), stand_in.address("team")
    assert organiser.post(CHAT, {"address": address}).status_code == 403
    refused = text_of(owner.post(CHAT, {"address": f"nonsense://127.0.0.1/{SECRET}"}))
    assert "does not know that kind of address" in refused
    assert not Chat.objects.exists()

    saved = text_of(owner.post(CHAT, {"address": address}, follow=True))
    history = text_of(owner.get("/admin/e/team/game/history/?reveal=1"))
    assert "Set the chat’s address." in history
    assert SECRET not in refused + saved + history
    assert "took the test message" in text_of(send(organiser, CHAT, test=""))
    assert stand_in.posts == [("team", "The results of team will be posted here.")]
    assert organiser.post(CHAT, {"stop": ""}).status_code == 403
    send(owner, CHAT, stop="")
    assert not Chat.objects.exists()


def test_the_admin_posts_a_waiting_day_once(chat, organiser, go_to):
    go_to("2027-01-05 09:00")
    assert "Posted Monday 4 January 2027." in text_of(send(organiser, CHAT, now=""))
    assert "No day is waiting" in text_of(send(organiser, CHAT, now=""))
    assert len(chat.posts) == 1


def test_without_apprise_the_command_and_the_admin_say_what_to_install(organiser, monkeypatch):
    monkeypatch.setitem(sys.modules, "apprise", None)
    with pytest.raises(CommandError, match=r"needs Apprise.*\[chat\]"):
        call_command("announce")
    assert "needs Apprise" in text_of(organiser.get(CHAT))
