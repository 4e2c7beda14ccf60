from datetime import date

import pytest

from game import editions
from game.models import EventTally, Puzzle
from game.results import readership
from game.worker import backlog

pytestmark = pytest.mark.usefixtures("transactional_db", "clock")

MONDAY = date(2027, 1, 4)


@pytest.fixture
def paper(make_edition, start):
    edition = make_edition("paper", tries=3, days="mon,wed")
    start(edition, "crane")
    return edition


def test_a_day_counts_games_begun_finished_and_won_and_who_was_back(paper, api):
    today = api(paper).get("daily")
    for last in ["never", "never", "yesterday", "week", "earlier"]:
        api(paper).guess(today, "slate", lastPlayed=last)
    api(paper).guess(today, "crane")
    api(paper).guess(today, "crane", 3, lastPlayed="never")
    api(paper).guess(today, "slate", 3)
    assert readership.by_day(paper) == [(MONDAY, 6, 3, 2, 2, 1, 1, 1, 1, 0, 0, 0)]


def test_a_game_begins_once_and_with_an_accepted_guess(paper, api):
    today = api(paper).get("daily")
    api(paper).guess(today, "zzzzz", gameId="other-game", lastPlayed="earlier")
    for last in ["never", "never", "week"]:
        api(paper).guess(today, "slate", gameId="same-game", lastPlayed=last)
    assert readership.by_day(paper) == [(MONDAY, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0)]


def test_days_off_the_archive_practice_and_other_editions_count_for_nothing(paper, api, clock):
    monday = api(paper).get("daily")
    clock.move_to("2027-01-06T12:00Z")
    for edition, puzzle in [
        (paper, monday),
        (paper, api(paper).post("play-again", length=5)),
        (None, api().get("daily")),
    ]:
        assert api(edition).guess(puzzle, "slate", lastPlayed="never")["valid"]
    days = [(day.date, day.begun) for day in readership.by_day(paper)]
    assert days == [(MONDAY, 0), (date(2027, 1, 6), 0)]


@pytest.mark.parametrize("last", ["today", "unsaid", "", 1, None, ["never"]])
def test_another_word_for_last_played_is_refused(paper, api, last):
    reply = api(paper).guess(api(paper).get("daily"), "slate", lastPlayed=last)
    assert reply["error"]["code"] == "invalid_request"


def test_the_admin_draws_each_period_and_downloads_every_day(paper, api, sign_in, clock):
    today = api(paper).get("daily")
    api(paper).guess(today, "crane", lastPlayed="never")
    api(paper).guess(today, "slate", lastPlayed="yesterday")
    editor, page = sign_in("ed", paper), "/admin/e/paper/game/readership/"
    chart = editor.get(page).text
    assert 'class="series-yesterday" d="M29.12 100.00v-25.00h0.76v25.00z"' in chart
    assert 'class="series-new" d="M29.12 75.00v-25.00h0.76v25.00z"' in chart
    assert editor.get("/admin/e/paper/game/export/readership/").text == (
        "date,begun,finished,won,new,yesterday,week,earlier,unknown,opens,shares,story_clicks\n"
        "2027-01-04,2,1,1,1,1,0,0,0,0,0,0\n"
    )
    clock.move_to("2027-02-03T12:00Z")
    editor = sign_in("deputy", paper)
    assert "Nobody has played the daily word in this period" in editor.get(page).text
    assert "Mon 4 Jan 2027</th><td>2</td><td>1</td>" in editor.get(page, {"days": 365}).text


def events(edition):
    return [(day.opens, day.shares, day.story_clicks) for day in readership.by_day(edition)]


def test_an_open_is_a_reader_loading_todays_page(paper, client, start, clock):
    for page in ["", "daily/2027-01-04", "archive", "practice"]:
        client.get(f"/e/paper/{page}")
    client.get("/")
    client.head("/e/paper/")
    client.get("/e/paper/", headers={"Sec-Purpose": "prefetch;prerender"})
    for robot in ["Mozilla/5.0 (compatible; Googlebot/2.1)", "Slackbot-LinkExpanding 1.0"]:
        client.get("/e/paper/", headers={"User-Agent": robot})
    start(paper, "otter")
    assert events(paper) == [(2, 0, 0)]
    clock.move_to("2027-01-06T12:00Z")
    client.get("/e/paper/daily/2027-01-04")
    assert events(paper) == [(2, 0, 0), (0, 0, 0)]


def test_shares_and_story_clicks_count_once_a_game_while_the_day_is_open(paper, api, clock):
    def tell(action, game, word_id=api(paper).get("daily")["wordId"]):  # noqa: B008
        return api(paper).post("readership", wordId=word_id, action=action, gameId=game * 8)

    tell("story", "x")
    Puzzle.objects.of(paper).update(headline="Cranes", story_url="https://paper.example/cranes")
    for action, game in [("share", "a"), ("share", "a"), ("share", "b"), ("story", "a")]:
        assert tell(action, game) == {"received": True}
    tell("share", "c", api(paper).post("play-again", length=5)["wordId"])
    assert tell("open", "d")["error"]["code"] == "invalid_request"
    assert tell("share", "e", api().get("daily")["wordId"])["error"]["code"] == "not_found"
    clock.move_to("2027-01-05T01:01Z")
    tell("share", "f")
    assert events(paper) == [(0, 2, 1)]


def test_events_wait_in_memory_and_go_with_their_edition(
    paper, api, client, monkeypatch, django_assert_num_queries
):
    word_id = api(paper).get("daily")["wordId"]
    client.get("/e/paper/")
    with monkeypatch.context() as server:
        server.setattr(backlog, "is_started", lambda: True)
        server.setattr("game.worker.cache.CHECK_SECONDS", 3600)
        api(paper).get("daily")
        with django_assert_num_queries(0):
            client.get("/e/paper/")
            api(paper).post("readership", wordId=word_id, action="share")
    editions.delete(paper)
    client.get("/")
    assert list(EventTally.objects.values_list("edition__slug", "count")) == [("main", 1)]
