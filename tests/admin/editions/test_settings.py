"""Making an edition in the admin, and its settings."""

from datetime import date

import pytest
from django.contrib.auth.models import Permission, User
from django.forms.models import model_to_dict

from game import editions
from game.editions import curators
from game.models import DayOff, Edition
from tests.support.admin import filled_in, text_of

pytestmark = pytest.mark.usefixtures("transactional_db", "clock")
MAKE = "/admin/game/editions/new/"
SETTINGS = "/admin/e/year-3/game/settings/"
HOLIDAYS, COLLEAGUES = f"{SETTINGS}holidays/", f"{SETTINGS}colleagues/"


@pytest.fixture
def year3(make_edition):
    return make_edition("year-3", name="Year 3", days="mon,tue,wed,thu,fri")


@pytest.fixture
def lee(sign_in, year3):
    browser = sign_in("lee", year3)
    browser.account.user_permissions.add(Permission.objects.get(codename="add_edition"))
    return browser


def new_edition(browser, **typed):
    return filled_in(browser.get(MAKE), **{"preset": "class", "language": "en"} | typed)


def opened(browser, address=SETTINGS):
    """What the settings page would send if it were left alone."""
    page = browser.get(address)
    shown = {name: value for name, value in page.context["form"].initial.items() if value}
    return filled_in(page) | shown | {"days": shown["days"].split(",")}


def send(browser, address, form):
    return text_of(browser.post(address, form, follow=True))


def test_a_double_click_makes_one_class_and_asks_for_its_list(lee):
    form = new_edition(lee, name="Year 3", tries="8")
    assert [lee.post(MAKE, form).url for _ in range(2)] == ["/admin/e/year-3-2/game/sets/new/"] * 2
    made = lee.account.editions.exclude(slug="year-3").get()
    rules = (made.days, made.pool, made.guesses, made.hide_table, made.members_only)
    assert made.tries == 8
    assert rules == ("mon,tue,wed,thu,fri", "children", "any", True, False)


def test_keyboard_rows_are_typed_one_a_line(lee):
    rows = "ΕΡΤΥΘΙΟΠ\r\nασδφγηξκλ\r\nζχψωβνμ\r\n"
    lee.post(MAKE, new_edition(lee, name="Ελληνικά", keyboard=rows, preset="public"))
    assert Edition.objects.get(slug="game").keyboard == "ερτυθιοπ ασδφγηξκλ ζχψωβνμ"


def test_a_bad_new_edition_gets_its_reason_and_is_not_made(lee):
    for typed, reason in [
        ({"slug": "year-3"}, "Another game has this address already."),
        ({"slug": "main"}, "Another game has this address already."),
        ({"slug": "Year 4!"}, "An address has small letters a to z"),
        ({"name": " "}, "A game needs a name."),
        ({"keyboard": "abc1"}, "“1” is not a letter."),
    ]:
        assert reason in send(lee, MAKE, new_edition(lee, **{"name": "Year 4"} | typed))
    assert Edition.objects.count() == 2


def test_only_those_who_may_add_editions_do_and_a_newcomer_starts_there(sign_in, year3):
    kim = sign_in("kim")
    assert kim.post(MAKE, {"name": "Mine", "preset": "team", "language": "en"}).status_code == 403
    kim.account.user_permissions.add(Permission.objects.get(codename="add_edition"))
    assert kim.get("/admin/").url == MAKE


def test_the_list_has_only_ones_own_editions(lee, make_edition):
    make_edition("staff", name="Staff room")
    lee.account.editions.add(make_edition("year-4", name="Year 4"))
    rows = lee.get("/admin/e/year-3/game/editions/").context["rows"]
    assert [root for _, root in rows] == ["/admin/e/year-3/", "/admin/e/year-4/"]


def test_settings_reach_players_and_a_double_click_follows_a_new_address(lee, year3, api):
    form = opened(lee) | {"slug": "owls", "tries": 8, "guesses": "any", "days": ["mon", "sat"]}
    moved = "/admin/e/owls/game/settings/"
    assert [lee.post(SETTINGS, form).url for _ in range(2)] == [moved] * 2
    year3.refresh_from_db()
    daily = api(year3).get("daily")
    assert (daily["maxTries"], daily["anyLetters"], year3.days) == (8, True, "mon,sat")


def test_bad_settings_get_their_reason_and_write_nothing(lee, year3):
    before = model_to_dict(year3)
    for typed, reason in [
        ({"tries": 2}, "A game has 3 to 12 tries."),
        ({"tries": 13}, "A game has 3 to 12 tries."),
        ({"tries": "six"}, "A game has 3 to 12 tries."),
        ({"days": []}, "Choose at least one playing day."),
        ({"slug": "main"}, "Another game has this address already."),
        ({"slug": "a/b"}, "An address has small letters a to z"),
    ]:
        assert reason in send(lee, SETTINGS, opened(lee) | {"name": "Owls"} | typed)
    assert model_to_dict(Edition.objects.get(pk=year3.pk)) == before


def test_a_page_opened_before_the_first_guess_cannot_change_address_or_language(lee, year3, api):
    form = opened(lee)
    api(year3).guess(api(year3).get("daily"), "crane")
    for typed in [{"slug": "owls"}, {"language": "es"}]:
        assert "Nothing was saved" in send(lee, SETTINGS, form | typed)
    assert Edition.objects.filter(slug="year-3", language="en").exists()


def test_a_page_left_open_undoes_no_colleagues_change(lee, year3, user):
    form = opened(lee) | {"tries": 9}
    editions.change(year3, user, days="mon,tue", members_only=True)
    warned = lee.post(SETTINGS, form)
    assert "“Playing days” is now: Monday, Tuesday." in text_of(warned)
    assert Edition.objects.get(pk=year3.pk).tries == 6
    lee.post(SETTINGS, warned.context["form"].data)
    year3.refresh_from_db()
    assert (year3.tries, year3.days, year3.members_only) == (9, "mon,tue", True)


def test_the_curators_group_sets_mains_rules_but_not_who_curates(sign_in, small_bank):
    kim, main = sign_in("kim"), "/admin/game/settings/"
    kim.account.groups.add(curators.ensure_group())
    assert "Saved." in send(kim, main, opened(kim, main) | {"tries": 4})
    assert Edition.objects.get().tries == 4
    statuses = [kim.post(f"{main}{page}/").status_code for page in ["colleagues", "close"]]
    assert statuses == [403, 404]


def test_holidays_are_added_and_removed_as_ranges(lee, year3, put, api, clock):
    send(lee, HOLIDAYS, {"first": "2027-01-04", "last": "2027-01-08"})
    put(year3, 7, "apple")
    assert api(year3).get("daily")["error"]["next"] == "2027-01-07"
    page = send(lee, HOLIDAYS, {"first": "2027-02-01"})
    assert "Mon 4 Jan 2027 – Fri 8 Jan 2027" in page
    assert "Mon 1 Feb 2027</span>" in page
    clock.move_to("2027-01-05T12:00:00Z")
    lee.post(HOLIDAYS, {"first": "2027-01-04", "last": "2027-01-08", "remove": "Remove"})
    assert list(DayOff.objects.dates("date", "day")) == [date(2027, 1, 4), date(2027, 2, 1)]


def test_a_bad_holiday_gets_its_reason(lee):
    for first, last, reason in [
        ("2027-01-03", "2027-01-08", "Past days cannot change."),
        ("2027-01-08", "2027-01-05", "The last day cannot come before the first."),
        ("2027-01-08", "2029-01-08", "A holiday can last up to a year."),
        ("9999-12-31", "", "Check the year."),
    ]:
        assert reason in send(lee, HOLIDAYS, {"first": first, "last": last})
    assert not DayOff.objects.exists()


def test_a_colleague_is_added_by_whole_name_and_the_last_curator_stays(lee, sign_in):
    kim = sign_in("kimani", email="kim@school.example")
    User.objects.create(username="pupil")
    assert "kimani" not in text_of(lee.get(COLLEAGUES))
    for typed in ["kim", "pupil"]:
        assert "No one account" in send(lee, COLLEAGUES, {"colleague": typed})
    assert "leave nobody" in send(lee, COLLEAGUES, {"remove": "lee"})
    lee.post(COLLEAGUES, {"colleague": "Kim@School.example"})
    assert "already" in send(lee, COLLEAGUES, {"colleague": "Kimani"})
    assert "Removed lee from Year 3" in send(lee, COLLEAGUES, {"remove": "lee"})
    assert [each.get(SETTINGS).status_code for each in (lee, kim)] == [404, 200]


def test_closing_stops_play_and_reopening_brings_the_same_puzzle_back(lee, year3, api):
    word_id = api(year3).get("daily")["wordId"]
    lee.post(f"{SETTINGS}close/", {"close": "Close"})
    assert "error" in api(year3).get("daily")
    lee.post(f"{SETTINGS}close/", {"reopen": "Reopen"})
    assert api(year3).get("daily")["wordId"] == word_id


def test_deleting_takes_only_what_the_page_listed_and_survives_a_double_click(lee, year3, put):
    address = f"{SETTINGS}delete/"
    curators.make_owner(year3, lee.account, lee.account)
    put(year3, 5, "ice age")
    page = lee.get(address)
    assert "1 day of its calendar" in text_of(page)
    put(year3, 6, "apple")
    warned = lee.post(address, filled_in(page))
    assert "2 days of its calendar" in text_of(warned)
    put(year3, 6, "crane")
    warned = lee.post(address, filled_in(warned))
    assert "someone changed it after you opened the page" in text_of(warned)
    assert [lee.post(address, filled_in(warned)).url for _ in range(2)] == ["/admin/"] * 2
    assert [each.slug for each in Edition.objects.all()] == ["main"]
