import re
from datetime import date
from itertools import islice, product

import pytest
from django.contrib.admin.models import LogEntry
from django.core.management import CommandError
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game import schedule
from game.models import Puzzle, Word
from game.words import dictionary, rating
from tests.support.data import add_puzzle, dictionary_of
from tests.support.wordlists import january, stored, with_role


def test_listed_words_become_rated_targets_and_nothing_else_changes(import_list):
    report = import_list("quokka\nbirch\ncrane")

    assert with_role("target") == {"crane", "slate", "ghost", "quokka", "birch"}
    assert 1 <= dictionary_of().get(text="quokka").difficulty <= 7
    assert 1 <= dictionary_of().get(text="birch").difficulty <= 7
    assert dictionary_of().filter(text="crane", difficulty=3.5, definition="A wading bird").exists()
    assert "Line 2: birch: Was a guess only. Becomes an answer." in report
    assert "1 added, 2 changed, 0 unchanged" in report


def test_filled_cells_replace_what_is_stored_and_empty_ones_do_not(import_list):
    import_list("word,difficulty,definition\ncrane,5,\nslate,,A grey rock\nheron,2.5,A bird")

    assert set(
        dictionary_of().filter(difficulty__gt=0).values_list("difficulty", "definition")
    ) == {
        (5, "A wading bird"),
        (3.25, "A grey rock"),
        (2.5, "A bird"),
    }


def test_a_dry_run_reports_and_writes_nothing(import_list):
    before = stored()

    assert "Line 1: heron: New, as an answer." in import_list("heron", "--dry-run")
    assert stored() == before


def test_a_bad_row_stops_everything_unless_it_is_skipped(import_list):
    before = stored()

    with pytest.raises(CommandError, match=r"Line 2: ox: Too short"):
        import_list("heron\nox")
    assert stored() == before
    assert "Line 2: ox" in import_list("heron\nox", "--skip-bad")
    assert "heron" in with_role("target")


def test_a_blocked_word_is_unblocked_only_by_a_role_column(import_list):
    assert "Line 1: nasty: Blocked, and stays so." in import_list("nasty\nheron")
    assert with_role("blocked") == {"nasty"}
    assert "This unblocks it." in import_list("word,role\nnasty,guess")
    assert with_role("blocked") == set()


def test_blocking_clears_unplayed_days_and_says_so(import_list):
    report = import_list("ghost\ncrane", "--role", "blocked")

    assert january() == {3: "nasty", 6: "adieu"}
    assert "crane: Blocking it takes it off Monday 4 January 2027." in report
    assert "ghost: Blocking it takes it off Tuesday 5 January 2027." in report


def test_a_role_can_be_kept_to_new_words(import_list):
    import_list("crane\nheron", "--role", "guess", "--keep-roles")
    assert with_role("guess") == {"adieu", "birch", "heron"}

    assert "1 word will no longer come up" in import_list("crane", "--role", "guess")
    assert "crane" in with_role("guess")


def test_replacing_the_targets_keeps_the_others_as_guesses_and_on_their_days(import_list):
    days = january()

    report = import_list("word,par\nquokka\nslate,99", "--replace-targets", "--skip-bad")

    assert with_role("target") == {"quokka", "slate"}
    assert {"crane", "ghost"} <= with_role("guess")
    assert january() == days
    assert "will draw only on your own words" in report


@pytest.mark.parametrize(
    "text",
    ["", "Words", "ox\nis", "nasty", "word,role\nheron,guess", "date,word\n2020-01-01,crane"],
)
def test_a_list_with_no_target_cannot_replace_the_targets(import_list, text):
    before = stored()

    with pytest.raises(CommandError):
        import_list(text, "--replace-targets", "--skip-bad")
    assert stored() == before


def test_words_are_scheduled_in_order_passing_over_weekends_and_unusable_rows(import_list):
    flags = ("--schedule-from", "2027-01-07", "--weekdays-only", "--skip-bad")

    import_list("word,clue\nquokka,Smiles\nox\nnasty\nheron\nslate", *flags)

    assert january().items() >= {7: "quokka", 8: "heron", 11: "slate"}.items()
    assert Puzzle.objects.get(date="2027-01-07").clue == "Smiles"


@pytest.mark.parametrize(
    ("text", "start", "cause"),
    [
        ("heron", "2027-01-04", "locked"),
        ("date,word\n2027-02-01,heron", "2027-01-09", "dates of its own"),
        ("heron\nbirch", "2999-12-31", "end of the calendar"),
        ("date,word\n2027-01-04,heron", None, "Line 2: heron: Today is locked unless"),
        ("date,word\n2026-01-01,heron", None, "Line 2: heron: That day is today or in the past"),
        ("date,word\n2027-02-01,nasty", None, "Line 2: nasty: A blocked word"),
        ("date,word\n01/02/2041,heron", None, "--date-order dmy"),
    ],
)
def test_a_schedule_that_cannot_be_kept_is_refused(import_list, text, start, cause):
    before = stored()

    with pytest.raises(CommandError, match=cause):
        import_list(text, *(["--schedule-from", start] if start else []))
    assert stored() == before


def test_past_days_can_be_passed_over_and_their_words_kept(import_list):
    text = "date,word,clue\n2026-05-01,heron,Wades\n2027-01-04,birch,\n2027-01-09,quokka,"
    with pytest.raises(CommandError, match="--skip-past"):
        import_list(text)

    assert "Friday 1 May 2026 has begun or is past" in import_list(text, "--skip-past")
    assert {"heron", "birch", "quokka"} <= with_role("target")
    assert january() == {3: "nasty", 4: "crane", 5: "ghost", 6: "adieu", 9: "quokka"}


def test_a_row_that_takes_no_day_is_said_to_move_the_rest_up(import_list):
    text = f"word,clue\nheron\nox\nheron\nslate,{'x' * 2001}\nbirch\nox"

    report = import_list(text, "--schedule-from", "2027-01-09", "--skip-bad")

    assert re.findall(r"Line (\d).*move up a day", report) == ["3", "4", "5"]
    assert january().items() >= {9: "heron", 10: "birch"}.items()


def test_text_beside_words_to_schedule_is_their_clues(import_list):
    import_list("crane - Lifts heavy loads", "--schedule-from", "2027-01-09")

    assert Puzzle.objects.get(date="2027-01-09").clue == "Lifts heavy loads"
    assert dictionary_of().get(text="crane").definition == "A wading bird"


def test_columns_can_be_named(import_list):
    import_list("birds,heron,It wades,grey", "--columns", "-,word,meaning,-")

    assert dictionary_of().get(text="heron").definition == "It wades"
    assert dictionary_of().count() == 7


def test_a_replaced_meaning_is_counted_and_kept_whole_in_the_history(import_list):
    Word.objects.filter(text="crane").update(definition="Tall " * 40 + "bird")

    assert "This replaces 1 meaning." in import_list("crane - Lifts heavy loads\nslate - A rock")
    assert LogEntry.objects.filter(change_message__contains="Tall " * 40 + "bird").exists()


@pytest.mark.parametrize("column", ["meaning", "clue", "note"])
def test_text_has_a_limit(import_list, column):
    with pytest.raises(
        CommandError, match=f"“{column.title()}” has 2,001 characters. The limit is 2,000"
    ):
        import_list(f"date,word,{column}\n2027-01-09,heron,{'x' * 2001}")
    assert "1 added" in import_list(f"date,word,{column}\n2027-01-09,heron,{'x' * 2000}")


def test_blocking_the_word_of_a_link_says_so(import_list):
    add_puzzle("slate")

    assert "slate: It is the answer of a link" in import_list("slate", "--role", "blocked")


def test_every_question_names_its_flag_and_skip_bad_answers_none(import_list):
    before, text = stored(), "English;French\nheron;héron\nwren;roitelet"

    with pytest.raises(CommandError, match=r"(?s)--first-line heading.*--columns word,meaning"):
        import_list(text, "--skip-bad")
    assert stored() == before

    import_list(text, "--first-line", "heading", "--columns", "word,meaning")
    assert dictionary_of().get(text="wren").definition == "roitelet"


def test_a_schedule_can_keep_to_the_empty_days(import_list):
    add_puzzle("slate", date=date(2027, 1, 8))
    flags = ("--schedule-from", "2027-01-05", "--empty-days-only")

    import_list("heron\nquokka", *flags)

    assert january().items() >= {5: "ghost", 7: "heron", 8: "slate", 9: "quokka"}.items()
    assert "Nothing to change" in import_list("heron\nquokka", *flags)


def invented(count):
    return "\n".join(
        "zq" + "".join(each) for each in islice(product("abcdefghij", repeat=4), count)
    )


def test_more_days_than_can_be_written_briefly_are_refused(import_list):
    before = stored()

    with pytest.raises(CommandError, match="at most 5,000 days"):
        import_list(invented(5001), "--schedule-from", "2027-01-09")
    assert stored() == before


def test_under_the_write_lock_an_import_reads_no_listed_word(import_list):
    with CaptureQueriesContext(connection) as queries:
        import_list(invented(3000))

    sql = [query["sql"] for query in queries]
    lock = next(at for at, each in enumerate(sql) if each.startswith("SAVEPOINT") and at > 5)
    assert any("zqcjjj" in each for each in sql[:lock])
    assert {each.split()[0] for each in sql[lock:] if "zqcjjj" in each} == {"INSERT"}


def test_an_unrelated_edit_made_while_words_are_rated_stops_nothing(import_list, monkeypatch):
    def edit(words, edition):
        dictionary.change(dictionary.find(["slate"], edition).values(), edition, role="guess")
        return {}

    monkeypatch.setattr(rating, "rate", edit)

    assert "1 added" in import_list("heron")


def test_a_locked_day_still_takes_a_note(import_list):
    import_list("date,word,clue,note\n4/1/27,crane,,Well done", "--date-order", "dmy")

    assert Puzzle.objects.filter(date="2027-01-04", clue="It wades", note="Well done").exists()


def test_a_replaced_word_takes_its_clue_with_it_and_is_not_named(import_list):
    report = import_list("date,word\n2027-01-05,heron")

    assert Puzzle.objects.filter(date="2027-01-05", answer="heron", clue="").exists()
    assert "in place of another word" in report
    assert "ghost" not in report
    assert "Haunts" not in report


def test_plurals_repeats_and_unused_clues_are_warned_of(import_list):
    report = import_list("date,word,clue\n2027-01-09,crane\n,slates,Tiles", "--dry-run")

    assert "Line 2: crane: This word is on another day" in report
    assert "Line 3: slates: This looks like a plural" in report
    assert "rows with no date are not used" in report


def test_a_failure_part_way_leaves_nothing_behind(import_list, monkeypatch):
    before = stored()
    monkeypatch.setattr(schedule, "set_days", lambda *given, **named: 1 / 0)

    with pytest.raises(ZeroDivisionError):
        import_list("date,word\n2027-01-09,heron")
    assert stored() == before


def test_a_name_scheduled_as_a_guess_only_gets_a_difficulty(import_list):
    import_list("date,word\n2027-01-09,quokka\n,heron", "--role", "guess")

    assert dictionary_of().get(text="quokka").difficulty > 1
    assert dictionary_of().get(text="heron").difficulty is None


# PostgreSQL gives all of a transaction's writes one revision, so these must be committed apart.
@pytest.mark.django_db(transaction=True)
def test_a_day_set_while_words_are_rated_is_not_overwritten(import_list, monkeypatch):
    day = {"date": "2027-01-09", "answer": "slate"}
    monkeypatch.setattr(rating, "rate", lambda words, edition: add_puzzle(**day) and {})

    with pytest.raises(CommandError, match="changed meanwhile"):
        import_list("date,word\n2027-01-09,heron")
    assert january()[9] == "slate"


@pytest.mark.django_db(transaction=True)
def test_an_edit_made_while_words_are_rated_is_not_overwritten(import_list, monkeypatch):
    birch = Word.objects.filter(text="birch")
    monkeypatch.setattr(rating, "rate", lambda words, edition: birch.update(role="blocked") and {})

    with pytest.raises(CommandError, match="changed meanwhile"):
        import_list("birch\nheron")
    assert birch.get().role == "blocked"
    assert "heron" not in with_role("target")


def test_a_missing_file_is_named(command, tmp_path):
    with pytest.raises(CommandError, match=r"Cannot read .*absent: No such file"):
        command("import_words", str(tmp_path / "absent"))


def test_the_history_records_the_command_under_an_account_that_cannot_sign_in(import_list):
    import_list("heron", "--dry-run")
    assert not LogEntry.objects.exists()

    import_list("heron")
    import_list("quokka")

    (user,) = {entry.user for entry in LogEntry.objects.all()}
    assert LogEntry.objects.filter(object_repr="An import").count() == 2
    assert user.username == "command line"
    assert not any([user.is_active, user.is_staff, user.has_usable_password()])
