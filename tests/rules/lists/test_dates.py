from datetime import date

import pytest

from tests.support.reading import questions, read

THIRD_OF_MAY = date(2041, 5, 3)


def schedule(*cells):
    return "Date,Word\n" + "".join(f'"{cell}",heron\n' for cell in cells)


def dated(*cells, order=""):
    return read(schedule(*cells), date_order=order)


def days(listing):
    return [entry.date for entry in listing.entries]


@pytest.mark.parametrize(
    "cell",
    [
        "2041-05-03",
        "2041/5/3",
        "20410503",
        "2041-05-03 00:00:00",
        "2041-05-03T09:30:00+01:00",
        "3 May 2041",
        "3-May-41",
        "03MAY2041",
        "May 3, 2041 12:00 AM",
        "Friday the 3rd of May, 2041",
        "Fri 03/05/2041",
        "Fri 5/3/2041",
        "51624",
    ],
)
def test_a_date_is_read_as_people_and_spreadsheets_write_it(cell):
    assert days(dated(cell)) == [THIRD_OF_MAY]


@pytest.mark.parametrize("cell", ["03/05/2041", "3.5.2041", "03-05-41"])
def test_a_date_with_two_readings_is_asked_about(cell):
    question = questions(schedule("2041-01-20", cell))["date_order"]

    assert "Line 3" in question.prompt
    assert question.choices == {
        "dmy": "Day first: 3 May 2041",
        "mdy": "Month first: 5 March 2041",
    }
    assert days(dated(cell, order="dmy")) == [THIRD_OF_MAY]
    assert days(dated(cell, order="mdy")) == [date(2041, 3, 5)]


def test_one_plain_date_settles_the_order_of_the_rest():
    assert days(dated("03/05/2041", "13/05/2041"))[0] == THIRD_OF_MAY
    assert days(dated("05/03/2041", "05/13/2041"))[0] == THIRD_OF_MAY


def test_a_date_that_is_the_same_either_way_needs_no_question():
    assert days(dated("05/05/2041")) == [date(2041, 5, 5)]


def test_dates_in_both_orders_are_asked_about_and_the_odd_ones_refused():
    assert "disagree" in questions(schedule("13/05/2041", "05/14/2041"))["date_order"].prompt
    assert [each.line for each in dated("13/05/2041", "05/14/2041", order="dmy").refused] == [3]


@pytest.mark.parametrize(
    "cell", ["next week", "3 May", "May 2041", "31/02/2041", "Monday 3 May 2041", "7", "9999-12-31"]
)
def test_what_is_no_full_date_is_refused_with_its_line(cell):
    [refusal] = dated(cell).refused

    assert refusal.line == 2
    assert cell in refusal.reason


@pytest.mark.parametrize("cell", ["3 May", "Friday 3rd May", "May 3", "16/3", "3.5.", "29 Feb"])
def test_a_date_with_no_year_is_told_so(cell):
    assert "missing its year" in dated(cell).refused[0].reason


def test_a_word_may_have_two_dates_but_a_date_only_one_word():
    listing = read("date,word\n2041-05-03,heron\n2041-05-04,heron\n2041-05-03,birch")

    assert len(listing.entries) == 2
    assert [str(each) for each in listing.refused] == ["Line 4: birch: Line 2 has the same date."]


@pytest.mark.parametrize(
    "text",
    [
        "2041-05-03,heron\n2041-05-04,birch",
        "heron\t3 May 2041\nbirch\t4 May 2041",
        "2041-05-03 heron\n2041-05-04 birch",
        "May 3, 2041: heron\nMay 4, 2041: birch",
        "Friday,2041-05-03,heron\nSaturday,2041-05-04,birch",
        "Day,Date,Word\nFri,2041-05-03,heron\nSat,2041-05-04,birch\nSun,2041-05-05,",
        '{"2041-05-03": "heron", "2041-05-04": "birch"}',
    ],
)
def test_a_schedule_is_read_in_any_form(text):
    listing = read(text)

    assert [(entry.date, entry.word) for entry in listing.entries] == [
        (THIRD_OF_MAY, "heron"),
        (date(2041, 5, 4), "birch"),
    ]
    assert listing.refused == []
