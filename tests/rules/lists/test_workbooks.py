import io
import zipfile
from datetime import date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from game.rules.lists import limits
from game.rules.lists.errors import UnreadableList
from tests.support.reading import questions, read, words

SHEET = "xl/worksheets/sheet1.xml"
TRANSITIONAL = b"schemas.openxmlformats.org/spreadsheetml/2006/main"
STRICT = b"purl.oclc.org/ooxml/spreadsheetml/main"


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


BOOK = workbook(Words=[["Word"], ["heron"], ["birch"]])


def edited(edit):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(BOOK)) as source,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as copy,
    ):
        for name in source.namelist():
            copy.writestr(name, edit(source.read(name)) if name == SHEET else source.read(name))
    return file.getvalue()


def test_cells_are_read_whatever_the_spreadsheet_made_of_them():
    rows = [
        ["Summer term"],
        [],
        [None, "Word", "Date", "Difficulty", "Clue"],
        [None, "Heron", datetime.fromisoformat("2041-05-03T00:00"), 3.5, 1066],
        [None, False, "4 May 2041", 4],
    ]

    listing = read(workbook(Words=rows))

    assert [(e.line, e.word, e.date, e.difficulty, e.clue) for e in listing.entries] == [
        (4, "heron", date(2041, 5, 3), 3.5, "1066"),
        (5, "false", date(2041, 5, 4), 4, ""),
    ]


def test_the_only_sheet_with_a_header_is_read_and_the_others_are_named():
    spring = [["Word", "Clue"], ["heron", "Wades"]]

    listing = read(workbook(Hidden=[["birch"]], Cover=[["Read me first"]], Spring=spring))

    assert words(listing) == ["heron"]
    assert str(listing.notices[0]) == "Only the sheet “Spring” was read, not “Cover”."


def test_any_other_choice_of_sheets_is_asked_about():
    book = workbook(Hidden=[["birch"]], Cover=[["Read me first"]], Spring=[["heron"]])

    assert list(questions(book)["sheet"].choices) == ["Cover", "Spring"]
    assert words(read(book, sheet="Spring")) == ["heron"]
    with pytest.raises(UnreadableList, match="no visible sheet “Hidden”"):
        read(book, sheet="Hidden")


def test_a_hidden_row_is_reported_and_not_imported():
    listing = read(edited(lambda xml: xml.replace(b'<row r="2"', b'<row r="2" hidden="1"')))

    assert [entry.word for entry in listing.entries] == ["birch"]
    assert str(listing.skipped[1]).startswith("Line 2: heron: Hidden or filtered out")


def test_errors_and_formulas_with_no_value_are_refused_where_they_would_be_used():
    rows = [
        ["Word", "Meaning", "Letters"],
        ["heron", "#N/A"],
        ["birch", "=A1"],
        ["=A2"],
        ["quokka", "Smiles", "=LEN(A5)"],
    ]

    listing = read(workbook(Words=rows))

    assert [entry.word for entry in listing.entries] == ["quokka"]
    assert [(each.line, each.reason[:28]) for each in listing.refused] == [
        (2, "A cell holds the error #N/A "),
        (3, "A formula has no saved value"),
        (4, "A formula has no saved value"),
    ]


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        (b'<c r="A4" t="str"><f>B1</f><v>trout</v></c>', ["heron", "birch", "trout"]),
        (b'<c r="A4" t="b"><f>B1</f><v>1</v></c>', ["heron", "birch", "true"]),
        (b'<c r="A4" t="str"><f>B1</f><v></v></c>', ["heron", "birch"]),
    ],
)
def test_a_formula_gives_its_saved_value(cell, expected):
    row = b'<row r="4">' + cell + b"</row></sheetData>"

    listing = read(edited(lambda xml: xml.replace(b"</sheetData>", row)))

    assert ([entry.word for entry in listing.entries], listing.refused) == (expected, [])


def test_escaped_characters_are_decoded():
    data = workbook(Words=[["Word", "Meaning"], ["heron", "Wades_x000D__x000A_and_x0009_waits"]])

    assert read(data).entries[0].definition == "Wades\nand\twaits"


def test_a_wrongly_recorded_size_does_not_cut_the_list_short():
    data = edited(lambda xml: xml.replace(b'ref="A1:A3"', b'ref="A1:A2"'))

    assert len(read(data).entries) == 2


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda xml: xml + b" " * limits.MAX_UNPACKED_BYTES, "unpacks to more than 50 MB"),
        (lambda xml: xml + b"<row><c><v>1</v></c></row>" * 250_000, "more than 200,000 rows"),
        (lambda xml: xml.replace(b'<row r="3"', b'<row r="99999999999"'), "more than 200,000"),
        (lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml, "not a workbook"),
        (lambda xml: xml.replace(b"</row>", b"<c/>" * 300_000 + b"</row>", 1), "cells in a row"),
        (lambda xml: xml.replace(b"</row>", b"<a>" * 99 + b"</a>" * 99 + b"</row>"), "formatting"),
        (lambda xml: xml + (b"<row>" + b"<a/>" * 200_000 + b"</row>") * 18, "formatting"),
        (lambda xml: xml.replace(b"<c ", b"<c " + b'a="" ' * 200_000, 1), "formatting"),
        (lambda xml: xml.replace(TRANSITIONAL, STRICT), "Strict Open XML workbook. Save it as"),
        (lambda xml: xml[:-40], "not a workbook"),
    ],
)
def test_an_outsize_or_damaged_workbook_is_refused(edit, cause):
    with pytest.raises(UnreadableList, match=cause):
        read(edited(edit))


@settings(max_examples=40, deadline=None)
@given(st.integers(0, 600), st.binary(max_size=8))
def test_a_workbook_damaged_anywhere_is_refused_or_gives_no_other_words(position, noise):
    try:
        listing = read(edited(lambda xml: xml[:position] + noise + xml[position + 3 :]))
    except UnreadableList:
        return

    assert {entry.word for entry in listing.entries} <= {"heron", "birch"}
