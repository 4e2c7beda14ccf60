"""Making, changing and deleting editions, and keeping each one's words its own."""

import io

import pytest
from django.contrib.admin.models import LogEntry
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command

from game import editions, history
from game.models import Edition, Puzzle, RefusedGuess, Word
from game.words import dictionary, roles
from tests.support.data import dictionary_of, main


def run(*arguments):
    call_command("edition", *arguments, stdout=(output := io.StringIO()))
    return output.getvalue()


def test_the_command_makes_changes_and_lists(make_edition, settings):
    settings.PUBLIC_URL = "https://example.org/games/"
    assert run("year-3", "--name", "Year 3") == "https://example.org/games/e/year-3/\n"
    run("year-3", "--days", "Mon-Wed, friday", "--tries", "8")
    stored = Edition.objects.values_list("name", "days", "tries").get(slug="year-3")
    assert stored == ("Year 3", "mon,tue,wed,fri", 8)
    assert run().splitlines()[0] == "main\tWordle\thttps://example.org/games/"


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["Year 3"], "SLUG: An address has small letters"),
        (["a", "--tries", "13"], "--tries: A game has 3 to 12 tries."),
        (["a", "--days", ""], "--days: Choose at least one playing day."),
        (["a", "--days", "mon,funday"], "--days: Name the playing days"),
        (["a", "--language", "xx"], "--language: Choose one of"),
        (["a", "--keyboard", "abc 123"], "--keyboard: “1” is not a letter"),
        (["main", "--close"], "cannot be closed"),
        (["--tries", "8"], "Name the edition"),
    ],
)
def test_bad_input_is_named_and_writes_nothing(make_edition, arguments, reason):
    with pytest.raises(CommandError, match=reason):
        run(*arguments)
    assert list(Edition.objects.values_list("slug", "closed")) == [("main", False)]
    assert not LogEntry.objects.exists()


def test_no_editions_words_show_in_another(make_edition, api, plan, user):
    one, two = make_edition("one"), make_edition("two")
    for edition, added, blocked in [(one, "zorua", "slate"), (main(), "eevee", "audio")]:
        plan(edition, added)
        roles.set_role(
            dictionary.find([blocked], edition).values(), "blocked", user, edition=edition
        )

    def accepted(edition):
        puzzle, texts = api(edition).post("challenge", word="crane"), "zorua eevee slate audio"
        return [text for text in texts.split() if api(edition).guess(puzzle, text)["valid"]]

    assert accepted(None) == ["eevee", "slate"]
    assert accepted(one) == ["zorua", "audio"]
    assert accepted(two) == ["slate", "audio"]
    assert not Word.objects.of(two).exists()
    assert list(RefusedGuess.objects.of(main()).values_list("text", flat=True)) == ["zorua"]
    assert [history.entries(edition=each).count() for each in (main(), one, two)] == [1, 2, 1]


def test_an_id_works_only_in_its_own_edition(make_edition, api):
    puzzle = api(make_edition("one")).get("daily")
    unknown = api().get(f"puzzles/{10**14}")
    for elsewhere in (api(), api(make_edition("two"))):
        assert elsewhere.guess(puzzle, "crane") == unknown


def test_an_edition_has_one_address(make_edition, client):
    make_edition("one")
    for address, wanted in [
        ("/e/one", "/e/one/"),
        ("/e/One/a?b", "/e/one/a?b"),
        ("/e/main//a", "/a"),
    ]:
        assert client.get(address)["Location"] == wanted
    assert client.get("/e/one/admin/").status_code == 404
    assert client.get("/e/none/api/daily").json()["error"]["code"] == "not_found"


def test_play_fixes_the_address_and_the_language(make_edition, api, user):
    edition = editions.change(make_edition("one"), user, slug="two")
    api(edition).guess(api(edition).post("play-again"), "slate")
    with pytest.raises(ValidationError) as refusal:
        editions.change(edition, user, slug="three", language="es")
    assert sorted(refusal.value.message_dict) == ["language", "slug"]


def test_new_letters_keep_the_curators_words_and_drop_the_dealt_one(make_edition, api, plan, user):
    edition = make_edition("one")
    api(edition).get("daily")
    plan(edition, "niño")
    edition = editions.change(edition, user, keyboard="qwertyuiop asdfghjklñ zxcvbnm")
    assert [word.text for word in dictionary_of(edition)] == ["niño"]
    assert api(edition).get("daily")["length"] == 4


def test_a_closed_edition_keeps_its_data_and_a_deleted_one_leaves_none(make_edition, api, user):
    pupil = api(edition := make_edition("one"))
    puzzle = pupil.get("daily")
    pupil.guess(puzzle, "zzzzz")
    editions.change(edition, user, closed=True)
    assert pupil.get("daily")["error"]["code"] == "closed"
    editions.change(edition, user, closed=False)
    assert pupil.get("daily")["wordId"] == puzzle["wordId"]
    editions.delete(edition)
    assert pupil.get("daily")["error"]["code"] == "not_found"
    assert not any(model._base_manager.exists() for model in (Puzzle, RefusedGuess, LogEntry))
    assert not Word.objects.exclude(edition=None).exists()


def test_an_editions_schema_names_its_own_root(make_edition, api):
    assert api(make_edition("year-3")).get("schema")["servers"] == [{"url": "/e/year-3"}]
