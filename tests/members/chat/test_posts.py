"""What a post says, and `wordle announce`."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from game import editions
from members import teams
from members.chat import connecting, sending, wording
from members.models import Chat, Member
from tests.support.admin import text_of
from tests.support.chat import SECRET, SET_UP
from tests.support.site import wait_until

CHAT = "/admin/e/team/game/chat/"
MONDAY = date(2027, 1, 4)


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
    assert wording.catch_up_post(club, [date(2027, 1, 4)]).splitlines()[1:] == [
        "Solved by 1 of 1.",
        "That day’s word was open to everyone, so it scored no points.",
        "1/6 Ann",
    ]


def test_a_post_is_in_the_editions_language(make_edition, clock):
    spanish = make_edition("oficina", language="es", members_only=True)
    assert "enero" in wording.post_for(spanish, date(2027, 1, 3))


def test_fridays_results_wait_for_monday_and_a_new_chat_gets_no_backlog(chat, team, user, go_to):
    team = editions.change(team, user, days="mon,tue,wed,thu,fri")
    go_to("2027-01-09 09:00")
    connecting.forget_address(user, edition=team)
    connecting.set_address(chat.address("team"), user, edition=team)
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
    chat.manners["team"] = 403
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


def test_a_hang_holds_up_no_other_edition(chat, make_edition, start, user, go_to):
    other = make_edition("other", members_only=True)
    start("apple", other)
    connecting.set_address(chat.address("other"), user, edition=other)
    chat.manners["team"] = "hang"
    go_to("2027-01-05 09:00")

    def release_after_the_other():
        wait_until(lambda: chat.posts)
        chat.released.set()

    with ThreadPoolExecutor(1) as pool:
        pool.submit(release_after_the_other)
        assert announce() == "team: posted 2027-01-04.\nother: posted 2027-01-04.\n"
    assert headings(chat) == ["other, 4 January 2027", "team, 4 January 2027"]


def test_the_command_says_when_a_post_got_no_answer(chat, go_to):
    chat.manners["team"] = "drop"
    go_to("2027-01-05 09:00")
    assert announce() == f"team: 2027-01-04 may not be posted. {sending.UNCONFIRMED}\n"


def test_runs_at_the_same_moment_post_once_and_log_no_address(copy_site, stand_in):
    site = copy_site()
    addresses = {slug: stand_in.address(slug) for slug in ["team", "gone"]}
    site.shell(SET_UP.format(addresses | {"odd": f"nonsense://127.0.0.1/{SECRET}"}))
    site.set_time("2027-01-05T09:00:00Z")
    stand_in.manners["gone"] = 403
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
    assert wording.without_markup(name) == posted


def test_a_large_editions_post_fits_discord(chat, member, ann):
    crane = ann.daily()
    for number in range(22):
        member(f"{number + 20} {'W' * 57}").play(crane, "crane")
    text = wording.post_for(Chat.objects.get().edition, date(2027, 1, 4))
    assert "And 5 more members." in text
    assert "And 14 more members." in text
    assert len(text) < 1500


def test_the_longest_names_teams_and_backlog_fit_too(chat, team, member, start, user, go_to):
    players = [member(f"{number + 20} {'🦉' * 40}") for number in range(22)]
    for number, pk in enumerate(Member.objects.values_list("pk", flat=True)):
        house = teams.make(f"{number} {'🦉' * 30}", user, edition=team)
        teams.move({house: [pk]}, user, edition=team)
    days = [date(2027, 1, day) for day in (5, 6)]
    for day, word in zip(days, ["apple", "shirt"], strict=True):
        go_to(f"{day} 12:00")
        word_id = start(word)
        for player in players:
            player.play(word_id, word)
    post, catch_up = wording.post_for(team, days[1]), wording.catch_up_post(team, days)
    for text in post, catch_up:
        assert 1500 < len(text.encode("utf-16-le")) / 2 <= 2000
    assert "more teams." in post
    assert post.endswith("http://localhost/e/team/")
    assert catch_up.count("Solved by 22 of 22.") == 2


def test_teams_rank_by_their_mean_above_the_people(chat, team, user, member, go_to):
    member("Di")
    pks = dict(Member.objects.values_list("name", "pk"))
    berlin, sydney, _ = (
        teams.make(name, user, edition=team) for name in ["Berlin", "@Syd", "Oslo"]
    )
    moves = {berlin: [pks["Ann"], pks["Cy"], pks["Di"]], sydney: [pks["@Bo"]]}
    teams.move(moves, user, edition=team)
    go_to("2027-01-05 09:00")
    announce()
    assert chat.posts[0][1].splitlines()[5:10] == [
        *["Teams in January 2027, by average points", "1 – ·Syd, 5", "2 – Berlin, 1.7", ""],
        "The table for January 2027",
    ]
    assert "Berlin" not in wording.post_for(editions.change(team, user, hide_table=True), MONDAY)


def test_a_games_name_starts_no_list(team, user):
    club = editions.change(team, user, name="1. FC Köln")
    assert wording.post_for(club, MONDAY).startswith("1.\u00a0FC Köln, 4 January")


def test_the_link_promises_no_word_to_a_team_whose_day_is_off(chat, team, user, go_to):
    teams.make("Samoa", user, time_zone="Pacific/Pago_Pago", edition=team)
    team = editions.change(Chat.objects.get().edition, user, days="mon,tue,wed,thu,fri")
    endings = []
    for moment in ["2027-01-10 12:00", "2027-01-11 08:00", "2027-01-11 12:00"]:
        go_to(moment)
        endings.append(wording.post_for(team, MONDAY).splitlines()[-1].partition(" http")[0])
    assert endings == [
        *["There is no word today. The game is at", "The game is at", "Play today’s word:"]
    ]
