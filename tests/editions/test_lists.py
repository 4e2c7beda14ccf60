"""Importing into an edition, and exporting from it. Today is Monday 4 January 2027."""

import io
from datetime import date

import pytest
from django.core.management import CommandError, call_command

from game import editions
from game.models import Puzzle, Word, WordSet
from game.words import cautions, dictionary, playable, rating
from tests.support.admin import confirm_import, text_of
from tests.support.data import main

SPELLINGS = "cat\nice age\ndon’t\nphotosynthesis\nSiobhán\nbridge"


@pytest.fixture(autouse=True)
def _quick_ratings(monkeypatch):
    monkeypatch.setattr(rating, "affordable", lambda lengths: 0)


@pytest.fixture
def year3(make_edition):
    return make_edition("year-3", days="mon,tue,wed,thu,fri")


def run(name, edition, *arguments):
    output = io.StringIO()
    call_command(name, *arguments, "--edition", edition.slug if edition else "main", stdout=output)
    return output.getvalue()


@pytest.fixture
def load(tmp_path):
    def load(edition, text, *flags):
        (tmp_path / "list").write_text(text, encoding="utf-8")
        return run("import_words", edition, str(tmp_path / "list"), *flags)

    return load


def days(edition):
    return {each.date.day: each.spelling for each in Puzzle.objects.of(edition).dailies()}


def exported(edition, *starts, role=None):
    lines = run("export_words", edition, *(["--role", role] if role else [])).splitlines()[1:]
    rows = [line.split(",") for line in lines if line.startswith(starts or "")]
    return [(word, its_role, meaning, display) for word, its_role, _, meaning, display in rows]


def test_a_spelling_list_lands_on_playing_days_and_is_played_as_spelled(
    year3, load, user, api, clock
):
    editions.add_holidays([date(2027, 1, 12)], user, edition=year3)

    load(year3, SPELLINGS, "--schedule-from", "2027-01-07")

    assert days(year3) == {
        **{7: "cat", 8: "ice age", 11: "don't"},
        **{13: "photosynthesis", 14: "Siobhán", 15: "bridge"},
    }
    clock.shift(4 * 86400)
    puzzle = api(year3).get("daily")
    assert puzzle["pattern"] == "___ ___"
    assert api(year3).summary(puzzle, "iceage")["display"] == "ice age"


def test_changes_lie_over_the_shipped_bank_and_show_nowhere_else(year3, make_edition, load):
    other = make_edition("year-4")
    before = exported(None)

    load(year3, "word,role,meaning\nzorua,target,A fox\notter,blocked,\nmaple,,Syrup tree")
    assert exported(None) == before
    load(None, "word,role\nquokka,target\ncrane,blocked")

    assert exported(other) == before
    assert sorted(set(exported(year3)) - set(before)) == [
        ("maple", "target", "Syrup tree", "maple"),
        ("otter", "blocked", "noun: the meaning of target 10", "otter"),
        ("zorua", "target", "A fox", "zorua"),
    ]
    assert Word.objects.of(year3).count() == 3


def test_replacing_an_editions_targets_copies_no_bank(year3, load):
    before = exported(None)
    load(year3, "zorua\nmaple")

    assert "only on your own words" in load(year3, "otter\nice age", "--replace-targets")

    assert [row[3] for row in exported(year3, role="target")] == ["ice age", "otter"]
    assert Word.objects.of(year3).count() == 4
    assert exported(None) == before


def test_a_listed_shipped_target_outlasts_a_change_of_pool(year3, load, user):
    assert "one of your own" in load(year3, "otter")
    editions.change(year3, user, pool="own")
    load(year3, "maple - A syrup tree", "--keep-roles")

    assert [row[0] for row in exported(year3, role="target")] == ["otter"]
    editions.change(year3, user, pool="standard")
    assert exported(year3, "maple") == [("maple", "target", "A syrup tree", "maple")]


@pytest.mark.parametrize("is_main", [True, False])
def test_words_with_the_same_tiles_keep_their_own_meanings_and_roles(year3, load, api, is_main):
    edition = main() if is_main else year3
    report = load(edition, "word,meaning\nwere,Past of are\nwe're,We are", "--start-today")
    assert "on another day" not in report
    assert days(edition) == {4: "were", 5: "we're"}
    planned = {date(2027, 1, 6): "WE'RE"}
    assert cautions.repeats(planned, edition=edition) == {date(2027, 1, 6): date(2027, 1, 5)}
    assert cautions.repeats({date(2027, 1, 5): "we're"}, edition=edition) == {}

    load(edition, "were", "--role", "guess")
    assert exported(edition, "were") == [
        ("were", "guess", "Past of are", "were"),
        ("were", "target", "We are", "we're"),
    ]
    assert dictionary.find(["were"], edition)["were"].dealt_spellings == ["we're"]

    load(edition, "were", "--replace-targets")
    assert [row[1:3] for row in exported(edition, "were")] == [
        ("target", "Past of are"),
        ("guess", "We are"),
    ]
    assert api(edition).summary(api(edition).get("daily"), "were")["definition"] == "Past of are"
    assert "This blocks “were” too" in load(edition, "we're", "--role", "blocked")


def test_accents_tell_words_apart_unless_a_list_has_none(make_edition, load):
    spanish = make_edition("es", language="es")

    load(spanish, "papá\nNIÑO", "--schedule-from", "2027-01-05")
    report = load(spanish, "papa\nARBOL", "--schedule-from", "2027-01-07")

    assert days(spanish) == {5: "papá", 6: "niño", 7: "papa", 8: "árbol"}
    assert "papa: Without its accents it is another word than “papá”" in report


@pytest.mark.parametrize("spellings", [("ΔΡΟΜΟΣ", "δρόμος"), ("δρόμος", "ΔΡΟΜΟΣ")])
def test_a_greek_word_is_one_word_in_capitals_and_with_its_accent(make_edition, load, spellings):
    greek = make_edition("greek", keyboard="ερτυθιοπ ασδφγηξκλ ζχψωβνμ")

    reports = [load(greek, spelling) for spelling in spellings]

    assert "guess only" not in reports[1]
    assert exported(greek) == [("δρομοσ", "target", "", "δρόμος")]


def test_a_letter_that_the_keyboard_lacks_is_named_in_the_preview(make_edition, sign_in):
    polish = make_edition("polski", keyboard="qwertyuiopó asdfghjklł zxcvbnmż")

    page = sign_in("ola", polish).post(
        "/admin/e/polski/game/import/", {"role": "target", "text": "dzień"}
    )

    assert "“ń” is not on the keyboard, so it is played as N." in text_of(page)


def test_exports_import_back_exactly_here_and_into_a_new_edition(year3, make_edition, load):
    load(year3, f"{SPELLINGS}\nits\nit's\nOtter\n'tis\ntrue", "--schedule-from", "2027-01-05")
    load(year3, "word,role,meaning\nit's,guess,It is\nmaple,blocked,")
    copy = make_edition("copy")
    exports = [run(name, year3) for name in ("export_words", "export_schedule")]

    for export in exports:
        assert "Nothing to change" in load(year3, export)
        load(copy, export, "--keep-roles")
    assert [run(name, copy) for name in ("export_words", "export_schedule")] == exports
    assert "2027-01-06,iceage,,,ice age\n" in exports[1]


def test_today_is_replaced_only_on_purpose_and_only_before_a_guess(year3, load, api):
    dealt = api(year3).get("daily")
    with pytest.raises(CommandError, match="--start-today"):
        load(year3, "cat\ndog", "--schedule-from", "2027-01-04")

    load(year3, "cat\ndog", "--start-today")

    today = api(year3).get("daily")
    assert (today["length"], days(year3)) == (3, {4: "cat", 5: "dog"})
    assert today["wordId"] != dealt["wordId"]
    api(year3).guess(today, "hen")
    with pytest.raises(CommandError, match="Someone has guessed"):
        load(year3, "pig\ncow", "--start-today")


def test_a_guess_made_during_an_import_keeps_todays_word(year3, load, api, monkeypatch):
    today = api(year3).get("daily")
    monkeypatch.setattr(rating, "rate", lambda words, edition: api(year3).guess(today, "slate"))

    with pytest.raises(CommandError, match="changed meanwhile"):
        load(year3, "cat\ndog", "--start-today")
    assert api(year3).get("daily")["wordId"] == today["wordId"]
    assert playable.role_of("cat", year3) is None


def test_a_set_keeps_the_lists_order_and_its_address_comes_last(year3, load, api):
    text = "were - Was many\nwe're - You and I\nice age - Cold"
    report = load(year3, text, "--as-set", "Week 3", "--second-column", "clues")

    address, _, public_id = report.splitlines()[-1].rpartition("/")
    found = api(year3).get(f"sets/{public_id}")
    assert (address, found["title"]) == ("http://127.0.0.1:8000/e/year-3/set", "Week 3")
    assert [(each["pattern"], each["clue"]) for each in found["puzzles"]] == [
        ("____", "Was many"),
        ("__'__", "You and I"),
        ("___ ___", "Cold"),
    ]
    assert days(year3) == {}


@pytest.mark.parametrize(
    ("text", "title", "cause"),
    [
        ("cat", " ", "needs a title"),
        ("cat\nnasty", "Week 3", "Line 2: nasty: A blocked word cannot be in a list"),
        ("ox", "Week 3", "Too short. Words have 3 to 15 letters"),
        ("\n".join(f"z{a}{b}" for a in "abcde" for b in "abcdefghijklmnopqrstu"), "All", "has 105"),
    ],
    ids=range(4),
)
def test_a_set_that_cannot_be_made_writes_nothing(year3, load, text, title, cause):
    with pytest.raises(CommandError, match=cause):
        load(year3, text, "--as-set", title)
    assert not WordSet.objects.exists()
    assert not Word.objects.of(year3).exists()


def test_an_unknown_edition_is_named():
    with pytest.raises(CommandError, match="There is no edition “year-9”"):
        call_command("export_words", "--edition", "year-9")


def test_the_page_schedules_makes_sets_and_exports_for_its_own_edition(year3, sign_in):
    teacher, desk = sign_in("lee", year3), "/admin/e/year-3/game"
    dated = {
        "schedule_from": "2027-01-08",
        "start_today": "on",
    }

    preview, done = confirm_import(teacher, f"{desk}/import/", text="cat\nBoxing Day", **dated)
    _, made = confirm_import(teacher, f"{desk}/import/", text="hen\ndon't", as_set="Week 3")

    assert '<th scope="row">cat</th> <td>Today</td>' in text_of(preview)
    assert "from Monday 4 January 2027 to Tuesday 5 January 2027" in text_of(done)
    assert (days(year3), days(main())) == ({4: "cat", 5: "Boxing Day"}, {})
    assert made.request["PATH_INFO"] == f"{desk}/sets/{WordSet.objects.get().public_id}/"
    assert b"boxingday,,,Boxing Day" in teacher.get(f"{desk}/export/schedule/").content
    untitled = teacher.post(f"{desk}/sets/new/", {"role": "target", "text": "hen", "use": "now"})
    assert "Give the list a title" in text_of(untitled)
