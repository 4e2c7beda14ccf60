import re
from datetime import UTC, date, datetime

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission, User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from hypothesis import given, settings

from game import history
from game.admin.conflicts import digest
from game.editions.curators import ensure_group
from game.models import Puzzle, Word
from game.rules.lists.limits import MAX_BYTES
from tests.support.admin import text_of, url
from tests.support.data import add_puzzle, dictionary_of
from tests.support.forms import fields_of, name_of, resend
from tests.support.wordlists import any_list, january, stored, with_role


def sign_in(*permissions):
    user = User.objects.create(username="teacher", is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename__in=permissions))
    client = Client()
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return client


@pytest.fixture
def curator():
    return sign_in(*ensure_group().permissions.values_list("codename", flat=True))


def preview(client, upload=None, **fields):
    if upload is not None:
        fields["file"] = SimpleUploadedFile("term.csv", upload)
    return client.post(url("import"), {"role": "target", **fields})


def test_a_preview_writes_nothing_and_confirming_applies_it(curator):
    before = stored()

    page = preview(curator, text="Heron, quokka", schedule_from="2027-01-09")

    assert "Sat 9 Jan 2027" in text_of(page)
    assert "check their spelling" in text_of(page)
    assert '<details id="mapping">' in text_of(page)
    assert stored() == before
    assert "Imported: 2 days scheduled, 2 new words added." in text_of(resend(page, confirm="yes"))
    assert january().items() >= {9: "heron", 10: "quokka"}.items()


def test_pasted_words_fill_the_empty_days(curator):
    add_puzzle("slate", date=date(2027, 1, 8))

    page = preview(curator, text="heron\nquokka\nwren", schedule_from="2027-01-07")

    assert not re.search(r"\bslate", text_of(page).lower())
    resend(page, confirm="yes")
    assert january().items() >= {7: "heron", 8: "slate", 9: "quokka", 10: "wren"}.items()


def test_replacing_days_is_a_choice_that_shows_what_goes(curator):
    page = preview(curator, text="heron", schedule_from="2027-01-05", replace_days="on")

    assert "Tue 5 Jan 2027, <strong>in place of another word" in text_of(page)
    assert re.search(r"\(spoilers\)</summary> <ul><li>[^<]*GHOST, clue “Haunts”", text_of(page))
    resend(page, confirm="yes")
    assert january()[5] == "heron"


def test_a_dated_file_is_read_though_the_home_page_filled_in_a_first_day(curator):
    page = curator.get(url("import"), {"schedule_from": "2027-01-07"})

    page = resend(page, file=SimpleUploadedFile("term.csv", b"Date,Word\n2027-01-20,heron"))
    resend(page, confirm="yes")

    assert january()[20] == "heron"
    assert 7 not in january()


def test_a_row_can_be_unticked_and_ticked_again(curator):
    page = preview(curator, text="heron, quokka, wren", schedule_from="2027-01-09")
    tick = name_of(page, "Keep quokka")

    page = resend(page, confirm="yes", **{tick: None})
    assert "Here is the preview with your changes." in text_of(page)
    assert "3 days scheduled" in text_of(resend(page, **{tick: "on"}))

    resend(page, confirm="yes")
    assert january().items() >= {9: "heron", 10: "wren"}.items()
    assert "quokka" not in with_role("target")


def test_refused_rows_of_a_file_are_mended_in_place(curator):
    upload = b"No,Date,Word\n1,2027-01-09,busy/business\n2,31 Feb 2027,heron\n3,2027-01-12,ox"
    page = preview(curator, upload)
    mends = {name_of(page, "Word on line 2"): "busy", name_of(page, "Keep line 4"): None}

    page = resend(page, **mends)
    page = resend(page, **{name_of(page, "Date on line 3"): "2027-01-11"})
    resend(page, confirm="yes")

    assert january().items() >= {9: "busy", 11: "heron"}.items()
    assert 12 not in january()


def test_a_refused_row_that_is_left_alone_stays_refused(curator):
    page = resend(preview(curator, text="word,par\nheron,3,5"))

    assert "beyond the last column" in text_of(page)


def test_the_history_records_an_import_in_one_line_without_naming_a_word(curator):
    resend(preview(curator, text="heron, birch", schedule_from="2027-01-09"), confirm="yes")

    entry = LogEntry.objects.get()
    summary, details = history.split(entry)
    assert history.title(entry) == "An import"
    assert summary == "2 days scheduled, 1 new word added, 1 word added to the answers."
    assert details.splitlines() == [
        "Saturday 9 January 2027: Now HERON.",
        "Sunday 10 January 2027: Now BIRCH.",
        "HERON: New, as an answer.",
        "BIRCH: Was a guess only. Becomes an answer.",
    ]
    assert "heron" not in text_of(curator.get(url("history"))).lower()


def test_an_uploaded_file_is_carried_through_a_question_and_its_preview(curator):
    asked = preview(curator, "date,word\n10/01/2027,heron".encode("utf-16"))
    assert "Month first: 1 October 2027" in text_of(asked)

    resend(resend(asked, date_order="dmy"), confirm="yes")

    assert january()[10] == "heron"


def test_an_answer_does_not_carry_over_to_another_file(curator):
    page = preview(curator, b"date,word\n10/01/2027,heron", date_order="dmy")

    assert "Does the day or the month come first?" in text_of(page)


def test_a_picker_changes_what_a_column_holds_and_the_choice_is_confirmed(curator):
    page = preview(curator, b"crane,Lifts big loads\nheron,Wades far", schedule_from="2027-01-09")
    assert fields_of(page)["column_2"] == "clue"

    page = resend(page, column_2="meaning")
    assert "<td>A wading bird</td><td>Lifts big loads</td>" in page.content.decode()
    assert "Meanings that would be replaced (1)" in text_of(page)

    assert "1 meaning replaced." in text_of(resend(page, confirm="yes"))
    assert dictionary_of().get(text="crane").definition == "Lifts big loads"


def test_a_picker_changed_after_the_preview_brings_a_new_preview(curator):
    before = stored()

    page = resend(preview(curator, text="crane - Lifts big loads"), column_2="-", confirm="yes")

    assert fields_of(page)["column_2"] == "-"
    assert stored() == before


@pytest.mark.parametrize(
    ("text", "answers", "added"),
    [
        ("heron,quokka\nwren,badger", {"columns": "words,words"}, "heron quokka wren badger"),
        ("dog,heron\ncat,wren", {"column_1": "-", "column_2": "word"}, "heron wren"),
        ("Farm animals\nheron\nwren", {"first_line": "heading"}, "heron wren"),
        ("heron\n\nBirds\nwren\nquokka", {"titles": "skip"}, "heron wren quokka"),
        ("cat and dog", {"separator": "space"}, "cat and dog"),
    ],
)
def test_a_question_has_no_default_and_its_answer_reads_the_list(curator, text, answers, added):
    page = resend(preview(curator, text=text), confirm="yes")
    assert "One question first" in text_of(page)

    resend(resend(page, **answers), confirm="yes")

    assert with_role("target") == {"crane", "slate", "ghost", *added.split()}


def test_the_heading_and_the_separator_can_be_changed(curator):
    page = preview(curator, text="animals\nheron quokka")

    resend(resend(resend(page, separator="space"), first_line="heading"), confirm="yes")

    assert with_role("target") == {"crane", "slate", "ghost", "heron", "quokka"}


def test_an_answer_that_makes_a_list_unreadable_is_dropped(curator):
    page = resend(
        preview(curator, text='heron\ta bird, "tall\nwren\ta small bird'), separator="comma"
    )
    assert "opens a quotation" in text_of(page)

    assert "2 new words added" in text_of(resend(page))


@pytest.mark.parametrize("name", ["separator", "date_order"])
def test_an_answer_that_is_not_on_offer_is_refused(curator, name):
    page = resend(preview(curator, text="date,word\n10/01/2027,heron"), **{name: "other"})

    assert "not one of the choices" in text_of(page)


def test_pickers_that_make_no_sense_are_shown_again_with_the_reason(curator):
    page = resend(preview(curator, text="heron - A tall bird"), column_1="clue")

    assert "One column must hold the word." in text_of(page)
    assert "1 new word added" in text_of(resend(page, column_1="word"))


def test_a_pick_outlasts_a_mended_row_but_not_another_list(curator):
    page = resend(preview(curator, text="heron - A tall bird\nox - A deer"), column_2="-")

    assert fields_of(resend(page, text="heron - A tall bird\nmoose - A deer"))["column_2"] == "-"
    assert fields_of(resend(page, text="trout - A river fish"))["column_2"] == "meaning"


def test_past_days_can_be_passed_over(curator):
    page = preview(curator, text="date,word\n2026-05-01,heron")
    assert "pass over those days" in text_of(page)

    assert "Imported: 1 new word added." in text_of(
        resend(resend(page, skip_past="on"), confirm="yes")
    )


def test_an_account_that_cannot_see_the_calendar_learns_nothing_of_it():
    client = sign_in("add_word", "change_word")

    def told():
        page = preview(client, text="ghost\nslate", role="blocked")
        return text_of(page).partition('id="preview"')[2], digest(page.context["plan"].effects)

    add_puzzle("slate")
    while_scheduled = told()
    Puzzle.objects.filter(answer__in=["ghost", "slate"]).delete()

    assert told() == while_scheduled
    assert "taken off any unplayed days" in str(while_scheduled)


def test_a_link_can_fill_in_the_first_day(curator):
    page = curator.get(url("import"), {"schedule_from": "2027-01-11"})

    assert 'value="2027-01-11"' in page.content.decode()


def test_refused_rows_are_left_out_only_by_choice(curator):
    page = resend(preview(curator, text="heron\n<b>ox"), confirm="yes")

    assert "&lt;b&gt;ox" in page.content.decode()
    assert "heron" not in with_role("target")
    resend(page, confirm="yes", skip_bad="on")
    assert "heron" in with_role("target")


@pytest.mark.parametrize("change", ["word", "midnight", "options"])
def test_a_preview_that_is_out_of_date_is_shown_again_and_not_applied(curator, clock, change):
    page = preview(curator, text="date,word\n2027-01-05,heron\n2027-01-09,birch", skip_bad="on")
    if change == "word":
        Word.objects.filter(text="birch").update(definition="A tree")
    if change == "midnight":
        clock.move_to(datetime(2027, 1, 5, tzinfo=UTC))
    before = stored()

    page = resend(page, confirm="yes", role="guess" if change == "options" else "target")

    assert "Here is a new one." in text_of(page)
    assert stored() == before
    resend(page, confirm="yes", skip_bad="on")
    assert january()[9] == "birch"


def test_an_unrelated_edit_does_not_spoil_a_preview(curator):
    page = preview(curator, text="heron")
    Word.objects.filter(text="slate").update(role="guess")

    assert "Imported: 1 new word added." in text_of(resend(page, confirm="yes"))


def test_a_long_list_has_a_short_preview(curator):
    page = preview(curator, text="heron\n" * 5000 + "elks tell a very long tale " * 10_000)

    assert "(4,999)" in text_of(page)
    assert "These are the first 200 of " in text_of(page)
    assert len(page.content) < 60_000


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "Paste a list or choose a file."),
        ({"text": "heron", "upload": b"birch"}, "Give one list"),
        ({"upload": b"a" * (MAX_BYTES + 1)}, "larger than 10 MB"),
        ({"text": "a" * (MAX_BYTES + 1)}, "larger than 10 MB"),
        ({"packed": "bm90IHpsaWI="}, "damaged"),
        ({"packed": "é"}, "damaged"),
        ({"text": "heron\nbirch", "schedule_from": "2999-12-31"}, "end of the calendar"),
        ({"text": "heron", "schedule_from": "9999-12-31"}, "Check the year."),
    ],
    ids=range(8),
)
def test_a_request_that_cannot_be_previewed_says_why(curator, fields, cause):
    assert cause in text_of(preview(curator, **fields))


@settings(max_examples=30)
@given(data=any_list)
@pytest.mark.slow
def test_no_upload_gives_a_server_error(curator, data):
    assert resend(preview(curator, data), confirm="yes", skip_bad="on").status_code == 200


@pytest.mark.parametrize("name", ["import", "export_words", "export_schedule"])
def test_each_page_needs_its_permission(name):
    assert Client().get(url(name)).status_code == 302
    assert sign_in("add_word", "view_tally").get(url(name)).status_code == 403


def test_scheduling_needs_the_calendar_permissions():
    client = sign_in("add_word", "change_word")

    assert preview(client, text="heron").status_code == 200
    assert preview(client, text="heron", schedule_from="2027-01-09").status_code == 403
    assert preview(client, text="2027-01-05,ghost").status_code == 403


@pytest.mark.parametrize("name", ["export_words", "export_schedule"])
def test_a_download_is_the_export_marked_as_utf8_for_excel(curator, command, name):
    download = curator.get(url(name))

    assert download.content == command(name).encode("utf-8-sig")
    assert download["Content-Disposition"].endswith('-2027-01-04.csv"')
    assert "This list would change nothing." in text_of(preview(curator, download.content))
