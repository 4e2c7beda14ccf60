"""The word lists of an edition whose words are the shipped bank with its changes laid over it."""

from datetime import date

import pytest

from game import editions
from game.models import Edition, Puzzle, RefusedGuess, Word
from game.words import dictionary, playable
from tests.support.admin import filled_in, send, text_of
from tests.support.data import dictionary_of, main

pytestmark = pytest.mark.usefixtures("transactional_db", "clock")
ROOT = "/admin/e/year-3/game/"


@pytest.fixture
def year3(make_edition):
    return make_edition("year-3", name="Year 3")


@pytest.fixture
def lee(year3, sign_in):
    return sign_in("lee", year3)


def listed(browser, address, **query):
    return [word.spelling for word in browser.get(address, query).context["cl"].result_list]


def rows(edition):
    return dict(Word.objects.of(edition).values_list("text", "role"))


def test_the_list_has_shipped_and_own_words_and_looking_copies_nothing(lee, year3):
    send(lee, f"{ROOT}target/add/", text="Ice Age", role="target")
    assert listed(lee, f"{ROOT}word/", q="crane ice-age") == ["crane", "Ice Age"]
    assert listed(lee, f"{ROOT}word/", q="crane iceage", o="-1") == ["Ice Age", "crane"]
    assert listed(lee, f"{ROOT}target/", q="crane iceage", length="6") == ["Ice Age"]
    assert listed(lee, f"{ROOT}word/", q="crane", role__exact="blocked") == []
    assert listed(lee, f"{ROOT}word/", q="123") == []
    for page in ["change", "history"]:
        assert lee.get(f"{ROOT}word/crane/{page}/").status_code == 200
    assert rows(year3) == {"iceage": "target"}


def test_the_list_does_not_tell_which_words_are_scheduled(lee, year3, put):
    def page():
        return lee.get(f"{ROOT}word/", {"q": "crane"}).text.split('id="result_list"')[1]

    before = page()
    put(year3, 5, "crane")
    assert page() == before


def test_past_use_is_the_editions_own(lee, year3, put, clock):
    put(year3, 5, "crane")
    put(main(), 5, "otter")
    clock.move_to(date(2027, 1, 7))
    assert listed(lee, f"{ROOT}word/", used="yes") == ["crane"]


def test_saving_a_page_of_rows_copies_only_the_edited_word(lee, year3):
    page = lee.get(f"{ROOT}word/", {"q": "crane otter"})
    typed = {"form-0-role": "target", "form-1-role": "target", "form-1-definition": "A swimmer."}
    saved = send(lee, f"{ROOT}word/?q=crane+otter", **filled_in(page, **typed, _save="Save"))
    assert "1 word was changed" in text_of(saved)
    assert list(Word.objects.of(year3).values_list("text", "definition")) == [
        ("otter", "A swimmer.")
    ]
    assert dictionary_of().get(text="otter").definition != "A swimmer."
    assert "Changed the meaning." in text_of(lee.get(f"{ROOT}word/otter/history/"))


def test_blocking_a_shipped_word_clears_its_days_in_that_edition_alone(lee, year3, put):
    put(year3, 5, "crane")
    put(main(), 6, "crane")
    page = send(lee, f"{ROOT}target/", action="block", _selected_action=["crane", "otter"])
    assert "took the word off 1 day: Tuesday 5 January" in text_of(page)
    assert rows(year3) == {"crane": "blocked", "otter": "blocked"}
    assert [day.day for day in Puzzle.objects.values_list("date", flat=True)] == [6]
    assert playable.role_of("crane", main()) == "target"


@pytest.mark.parametrize("slug", ["year-3", "main"])
def test_with_only_her_own_words_a_standard_target_is_a_guess_until_chosen(
    year3, sign_in, user, slug
):
    edition = editions.change(Edition.objects.get(slug=slug), user, pool="own")
    lee, root = sign_in("lee", edition), f"/admin/{edition.path}game/"
    assert listed(lee, f"{root}target/") == []
    send(lee, f"{root}word/", action="make_target", _selected_action="crane")
    send(lee, f"{root}target/add/", text="otter", role="target")
    send(lee, f"{root}word/apple/change/", role="target")
    send(lee, f"{root}calendar/2027-01-05/", word="shirt")
    assert listed(lee, f"{root}target/") == ["apple", "crane", "otter", "shirt"]


def test_a_second_word_with_the_same_tiles_leaves_the_first_as_it_was(lee, year3):
    send(lee, f"{ROOT}target/add/", text="were", role="target", definition="Past of are.")
    send(lee, f"{ROOT}target/add/", text="WE’RE", role="target", definition="We are.")
    word = dictionary.find(["were"], year3)["were"]
    assert [(each, word.meaning_of(each, year3.alphabet)) for each in word.dealt_spellings] == [
        ("were", "Past of are."),
        ("we're", "We are."),
    ]
    again = send(lee, f"{ROOT}target/add/", text="we're", role="target")
    assert f'already, as “Answer”. <a href="{ROOT}word/were/change/">' in text_of(again)


def test_an_own_alphabet_has_its_own_letters_and_no_difficulty(make_edition, sign_in):
    greek = make_edition("greek", keyboard="ερτυθιοπ ασδφγηξκλ ζχψωβνμ")
    lee, root = sign_in("lee", greek), "/admin/e/greek/game/"
    assert "is not a letter of this" in text_of(send(lee, f"{root}word/add/", text="cat"))
    page = send(lee, f"{root}word/add/", text="γάτα", role="target")
    assert "ifficulty" not in text_of(page)
    assert listed(lee, f"{root}word/", q="ΓΑΤ") == ["γάτα"]
    send(lee, f"{root}word/", action="block", _selected_action="γατα")
    assert rows(greek) == {"γατα": "blocked"}


@pytest.mark.parametrize("word_id", ["zzzzz", "9" * 30, "²", "a%00b", "-1"])
def test_an_unknown_word_is_refused(lee, year3, word_id):
    assert lee.get(f"{ROOT}word/{word_id}/change/").url == "/admin/e/year-3/"
    row = {"form-TOTAL_FORMS": 1, "form-INITIAL_FORMS": 1, "form-0-role": "guess", "_save": "1"}
    assert lee.post(f"{ROOT}word/", row | {"form-0-id": word_id}).status_code == 400


def test_refusals_leave_out_shipped_words_and_are_allowed_in_that_edition_alone(lee, year3):
    for text in ["yeets", "crane"]:
        RefusedGuess.objects.create(edition=year3, text=text)
    page = lee.get(f"{ROOT}refusedguess/")
    assert [each.text for each in page.context["cl"].result_list] == ["yeets"]
    send(lee, f"{ROOT}refusedguess/", allow="yeets")
    assert (rows(year3), playable.role_of("yeets", main())) == ({"yeets": "guess"}, None)
