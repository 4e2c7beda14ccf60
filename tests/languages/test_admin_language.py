"""A curator's browser chooses the admin's language, and she can switch."""

import re
from datetime import date

import pytest
from bs4 import BeautifulSoup
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.test import Client
from django.utils import translation

from game import history
from game.models import Edition, Puzzle
from game.rules.languages import LANGUAGES
from game.rules.lists import dates
from game.rules.wording import date_name
from game.sentences import Said, counted
from members.chat import wording
from tests.languages import pseudo

pytestmark = pytest.mark.usefixtures("small_bank", "clock")


def switch(browser, page, language):
    form = BeautifulSoup(page.text, "html.parser").select_one("form.languages")
    button = form.find("button", string=language)
    sent = {"language": button["value"], "next": form.input["value"]}
    return browser.post(form["action"], sent, follow=True)


@pytest.mark.parametrize(
    ("asked", "spoken"),
    [("es-MX,en;q=0.5", "es"), ("pt-PT", "pt-br"), ("ja,nl;q=0.8", "nl"), ("ja", "en-gb")],
)
def test_the_browser_chooses_whatever_the_sites_language(client, asked, spoken):
    Edition.objects.update(language="fr")
    page = client.get("/admin/login/", headers={"Accept-Language": asked})
    assert f'<html lang="{spoken}"' in page.text


def test_her_choice_outranks_the_browsers_and_stays_in_the_admin(make_edition, sign_in):
    lee = sign_in("lee", make_edition("owls"))
    lee.defaults["HTTP_ACCEPT_LANGUAGE"] = "fr"
    address = "/admin/e/owls/game/history/?reveal=1"
    page = switch(lee, lee.get(address), "Deutsch")
    assert (page.redirect_chain, page["Content-Language"]) == ([(address, 302)], "de")
    assert lee.cookies["wordle_language"]["path"] == "/admin/"

    for path in ["/e/owls/", "/e/owls/api/puzzles/1"]:
        response = lee.get(path)
        assert response.get("Vary") in (None, "Accept-Encoding")
        assert not response.cookies
    assert response.json()["error"]["message"] == "There is no such puzzle."


def test_the_pages_that_refuse_her_are_translated_and_have_the_switch(sign_in, monkeypatch):
    pseudo.install(monkeypatch)
    russian = {"Accept-Language": "ru"}
    guesser, lee = Client(headers=russian), sign_in("lee")
    for _ in range(5):
        locked = guesser.post("/admin/login/", {"username": "lee", "password": "x"})
    stale = Client(enforce_csrf_checks=True, headers=russian).post("/admin/login/")
    others = [lee.get(f"/admin/{path}/", headers=russian) for path in ["game/history", "nowhere"]]

    assert [page.status_code for page in [locked, stale, *others]] == [429, 403, 403, 404]
    for page in [locked, stale, *others]:
        assert (
            set(pseudo.page_faults(BeautifulSoup(page.text, "html.parser"), {"lee", "wordle"}))
            == set()
        )
        assert switch(page.client, page, "Italiano")["Content-Language"] == "it"


def test_a_post_for_an_english_game_is_english_whoever_sends_it():
    with translation.override("es"):
        post = wording.trial_post(Edition.objects.get())
    assert post == "The results of Wordle will be posted here."


def test_history_is_read_in_the_readers_language(user, monkeypatch):
    monkeypatch.setattr(translation._trans, "ngettext", lambda one, other, n: f"{n}: {other}")
    edition, day = Edition.objects.get(), date(2027, 1, 5)
    with translation.override("fr"):
        told, details = counted("", "%(count)s", 1500), {day: Said("%(day)s", day=day)}
        history.record_days(user, [day], told, details=details, edition=edition)
    entry = LogEntry.objects.get()
    with translation.override("de"):
        assert re.fullmatch(r"Dienstag,? 5\.? Januar 2027", history.title(entry))
        assert history.split(entry) == ("1500: 1.500", history.title(entry))


def test_an_entry_of_an_earlier_release_is_translated_as_far_as_it_can_be(monkeypatch):
    pseudo.install(monkeypatch)
    entry = LogEntry(
        content_type=ContentType.objects.get_for_model(Puzzle),
        object_repr="1,504 days",
        action_flag=CHANGE,
        change_message="Set the word.\nNow CRANE.",
    )
    with translation.override("ru"):
        assert history.title(entry) == "1\N{NO-BREAK SPACE}504 жжжж"
        assert history.split(entry) == ("жжж жжж жжжж.", "Now CRANE.")


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_the_importer_reads_a_date_as_its_own_message_writes_it(language):
    with translation.override(language.tag):
        assert dates.read_date(date_name(date(2040, 3, 16)), "dmy") == date(2040, 3, 16)
