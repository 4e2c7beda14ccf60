import csv
import io

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.models import Puzzle, Word
from game.rules.lists.cells import clean_text
from tests.support.data import add_puzzle, dictionary_of
from tests.support.wordlists import stored

prose = st.text("='+-@#\",;\t\r\n a1é\x1b") | st.text(st.characters(codec="utf-8", min_codepoint=1))


def test_words_are_exported_in_order_and_by_role(command):
    assert command("export_words", "--role", "target") == (
        "word,role,difficulty,definition,display\n"
        "crane,target,3.5,A wading bird,crane\n"
        "ghost,target,,,ghost\n"
        "slate,target,3.25,,slate\n"
    )
    assert command("export_words").count("\n") == 1 + dictionary_of().count()


def test_the_schedule_holds_dailies_only(command):
    add_puzzle("slate")

    assert command("export_schedule") == (
        "date,word,clue,note,display\n"
        "2027-01-03,nasty,,,nasty\n"
        "2027-01-04,crane,It wades,,crane\n"
        "2027-01-05,ghost,Haunts,,ghost\n"
        "2027-01-06,adieu,,,adieu\n"
    )


def test_cells_stay_text_in_a_spreadsheet(command, import_list):
    import_list("date,word,clue,note\n2027-01-09,false,=SUM(A1),1/2")

    *_, last = csv.reader(io.StringIO(command("export_schedule")))

    assert last == ["2027-01-09", "'false", "'=SUM(A1)", "'1/2", "'false"]
    assert Puzzle.objects.filter(answer="false", clue="=SUM(A1)", note="1/2").exists()


@settings(max_examples=40)
@given(text=prose)
@example(text="'=one\r\n# two\n```\n\nword,date ")
@example(text="<b>Longer</b> than the limit, " * 5000)
def test_importing_an_export_changes_nothing(command, import_list, text):
    for word in ("true", "words", "date", "null", "total"):
        Word.objects.get_or_create(text=word, role="guess", difficulty=10 / 3)
    Word.objects.update(definition=text)
    Puzzle.objects.update(clue=text, note=text)
    before = stored()

    for export in ("export_words", "export_schedule"):
        assert "Nothing to change" in import_list(command(export))
    assert stored() == before


@settings(max_examples=20)
@given(text=prose)
def test_an_export_restores_the_text_that_it_holds(command, import_list, text):
    Word.objects.update(definition=text)
    export = command("export_words")
    Word.objects.update(definition="")

    import_list(export)

    assert set(dictionary_of().values_list("definition", flat=True)) == {clean_text(text)}


@pytest.mark.parametrize("header", ["date,word,clue,note", "word,role,difficulty,definition"])
def test_an_empty_export_imports_too(import_list, header):
    assert "Nothing to change" in import_list(header + "\n")
