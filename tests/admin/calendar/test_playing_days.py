"""An edition's home, calendar and links. Today is Monday 4 January 2027."""

from datetime import date

import pytest

from game import editions
from game.models import Puzzle, Tally, Word
from tests.support.admin import filled_in, press, send, send_anyway, text_of
from tests.support.data import main

pytestmark = pytest.mark.usefixtures("transactional_db", "clock")
HOME = "/admin/e/year-3/"
CALENDAR = f"{HOME}game/calendar/"
START = f"{CALENDAR}2027-01-04/start/"


@pytest.fixture
def year3(make_edition):
    return make_edition("year-3", name="Year 3", days="mon,tue,wed,thu,fri", guesses="any")


@pytest.fixture
def lee(year3, sign_in):
    return sign_in("lee", year3)


def days(edition):
    dailies = Puzzle.objects.of(edition).dailies().order_by("date")
    return {each.date.day: each.spelling for each in dailies}


def test_the_way_to_other_games_shows_only_with_more_than_one_edition(lee, make_edition):
    assert "My games" not in lee.get(HOME).text
    make_edition("year-5")
    lee.account.editions.add(make_edition("year-4"))
    assert f'href="{HOME}game/editions/">My games' in lee.get(CALENDAR).text
    page = lee.get(f"{HOME}game/editions/").text
    assert ("/admin/e/year-4/" in page, "year-5" in page) == (True, False)


def test_the_board_has_the_name_address_and_code_and_nothing_of_the_admin(lee):
    page = lee.get(f"{HOME}game/board/").text
    for part in ["<h1>Year 3</h1>", ">http://testserver/e/year-3/<", 'class="qr-code"']:
        assert part in page
    assert "Calendar" not in page


def test_a_spelling_list_typed_on_days_keeps_its_spellings(lee, year3):
    typed = ["CAT", "ice  age", "DON’T", "photosynthesis", "Siobhán"]
    boxes = {f"2027-01-{day}": word for day, word in enumerate(typed, start=11)}
    send_anyway(lee, f"{CALENDAR}2027-01/", **boxes)
    assert list(days(year3).values()) == ["cat", "ice age", "don't", "photosynthesis", "Siobhán"]
    assert days(main()) == {}
    assert "ifficulty" not in lee.get(CALENDAR).text


def test_were_and_we_are_can_both_be_scheduled_and_keep_their_spelling_under_a_new_clue(lee, year3):
    send_anyway(lee, f"{CALENDAR}2027-01/", **{"2027-01-05": "were", "2027-01-06": "we're"})
    send(lee, f"{CALENDAR}2027-01-06/", clue="Short for two words")
    assert days(year3) == {5: "were", 6: "we're"}


def test_a_phrase_typed_without_its_space_is_queried(lee, year3, put):
    put(year3, 5, "ice age")
    page = send(lee, f"{CALENDAR}2027-06-01/", word="iceage")
    assert "The dictionary spells this “ice age”." in text_of(page)


def test_the_calendar_shows_days_off_until_one_gets_a_word(lee, year3, user):
    def days_off():
        cells = lee.get(CALENDAR).context["cells"][4:10]
        return {day.date.day: day.off_as for day, _, _ in cells if day.off_as}

    editions.add_holidays([date(2027, 1, 6)], user, edition=year3)
    assert days_off() == {6: "Holiday", 9: "Day off", 10: "Day off"}
    send(lee, f"{CALENDAR}2027-01-09/", word="crane")
    send(lee, f"{CALENDAR}2027-01/fill/", first="2027-01-05", last="2027-01-10", level="any")
    assert (days_off(), sorted(days(year3))) == ({6: "Holiday", 10: "Day off"}, [5, 7, 8, 9])
    assert "It is a day off." in text_of(press(lee, f"{CALENDAR}2027-01-09/", "Clear this day"))


def test_start_today_replaces_the_word_until_the_first_guess(lee, year3, api):
    form = lee.get(START)
    dealt = api(year3).get("daily")
    send(lee, START, **filled_in(form, word="ice age", clue="Cold"))
    chosen = api(year3).get("daily")
    assert (chosen["pattern"], chosen["clue"]) == ("___ ___", "Cold")
    assert chosen["wordId"] != dealt["wordId"]

    api(year3).guess(chosen, "abcdef")
    page = text_of(send(lee, START, word="hippopotamus"))
    assert "already made a guess" in page
    assert "hippopotamus" in page
    assert "Start today" not in lee.get(HOME).text
    assert days(year3) == {4: "ice age"}
    assert not Word.objects.filter(text="hippopotamus").exists()


def test_start_today_stops_once_at_a_colleagues_word(lee, year3, start):
    form = lee.get(START)
    start(year3, "otter")
    page = send(lee, START, **filled_in(form, word="cat"))
    assert ("Word: changed, and hidden" in text_of(page), days(year3)) == (True, {4: "otter"})
    send(lee, START, **filled_in(page))
    assert days(year3) == {4: "cat"}


def test_start_today_left_open_overnight_replaces_nothing(lee, year3, put, clock):
    put(year3, 5, "otter")
    clock.move_to(date(2027, 1, 5))
    assert "which is not today" in text_of(send(lee, START, word="cat"))
    assert days(year3) == {5: "otter"}


def test_a_preview_plays_a_future_day_under_another_id_and_counts_for_nothing(lee, year3, put, api):
    put(year3, 7, "ice age")
    address = lee.post(f"{CALENDAR}2027-01-07/preview/").url
    root, _, word_id = address.rpartition("/")
    assert root == "http://testserver/e/year-3/preview/2027-01-07"
    assert "No. 4 · 7 January 2027" in text_of(lee.get(address))
    assert int(word_id) != Puzzle.objects.get(date="2027-01-07").public_id
    preview = {"wordId": int(word_id)}
    api(year3).guess(preview, "iceage")
    assert api(year3).summary(preview, "iceage")["display"] == "ice age"
    assert not Tally.objects.exists()


@pytest.mark.parametrize("members_only", [False, True])
@pytest.mark.parametrize(
    ("day", "pool", "shown"),
    [
        ("2027-01-08", "standard", "No. 5 · 8 January 2027"),
        ("2027-01-08", "own", "There are no words to play yet"),
        ("2027-01-09", "standard", "The next word comes on Monday 11 January."),
        ("2027-01-03", "standard", "There was no word on that day"),
    ],
)
def test_a_day_without_a_word_has_a_preview_too(
    lee, year3, user, client, clock, day, pool, shown, members_only
):
    editions.change(year3, user, pool=pool, members_only=members_only)

    address = lee.post(f"{CALENDAR}{day}/preview/").url

    assert "This is a preview." in (page := text_of(client.get(address)))
    assert shown in page
    assert days(year3) == {}
    assert "This preview has ended" in client.get(address.replace("/e/year-3", "")).text
    clock.move_to("2027-01-04T12:31:00Z")
    assert "This preview has ended" in client.get(address).text


def test_a_link_is_the_editions_own_and_keeps_its_spelling(lee, year3):
    page = send(lee, f"{HOME}game/links/", word="Great White")
    link = Puzzle.objects.of(year3).get()
    assert link.display == "Great White"
    assert f"http://testserver/e/year-3/challenge/{link.public_id}" in page.text
