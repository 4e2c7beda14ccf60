import csv
import io

import openpyxl
import pytest
from django.core.management import CommandError, call_command

from members import name_lists


@pytest.fixture
def add_members(team, tmp_path):
    def add_members(content):
        (tmp_path / "names").write_bytes(content.encode() if isinstance(content, str) else content)
        output, add_members.notes = io.StringIO(), io.StringIO()
        arguments = [tmp_path / "names", "--edition", "team"]
        call_command("add_members", *arguments, stdout=output, stderr=add_members.notes)
        return output.getvalue()

    return add_members


def rows(text):
    return list(csv.reader(io.StringIO(text)))


def workbook(*lines):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for line in lines:
        book.active.append(line)
    book.save(saved)
    return saved.getvalue()


def test_each_name_gets_a_link_that_works_and_stays_the_same(add_members, visitor):
    printed = add_members('<b>Ann</b>\nLee, Sam\n=1+1\n@all\n007\nJo "JJ" Day\n')
    heading, *members = rows(printed)
    assert heading == ["name", "link"]
    shielded = ["<b>Ann</b>", "Lee, Sam", "'=1+1", "'@all", "'007", 'Jo "JJ" Day']
    assert [name for name, _ in members] == shielded
    address, token = members[2][1].split("#m=")
    assert address == "http://127.0.0.1:8000/e/team/"
    assert visitor(token).get("me").json()["name"] == "=1+1"
    assert rows(add_members("=1+1\nBo"))[1] == members[2]
    assert add_members(printed) == printed


def test_a_file_as_it_is_really_saved_gives_the_same_links(add_members):
    clean = add_members("Zoë Day\nSam Lee\n")
    for saved in [
        "\ufeffZoe\u0308 Day \r\n\r\n  Sam\u00a0Lee",
        "Zoë Day\rSam Lee\r".encode("cp1252"),
        "Zoë\tDay\r\nSam\tLee\r\n".encode("utf-16"),
        'Name\n"Zoë Day",\nSam Lee,\n,\n',
        "First name;Last name;Email\nZoë;Day;z@example.org\n;;\nSam;Lee;\n",
        workbook(["Name", "Class"], ["Zoë Day", "3B"], ["Sam Lee", "3B"]),
    ]:
        assert add_members(saved) == clean


def test_a_name_listed_twice_gets_one_link_and_a_note(add_members):
    assert len(rows(add_members("Sam\nSam\n"))) == 2
    assert add_members.notes.getvalue() == "Sam is listed more than once, and has one link.\n"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Sam\nSAM", "“SAM” looks the same as “Sam”"),
        ("\n \n", "no names"),
        ("{\\rtf1 Sam}", "rich-text document"),
        ("\n".join(f"P{n}" for n in range(2001)), "at most 2,000"),
    ],
    ids=["alike", "empty", "rtf", "many"],
)
def test_a_bad_list_is_refused_with_its_cause(add_members, team, content, cause):
    with pytest.raises(CommandError, match=cause):
        add_members(content)
    assert not team.members.exists()


def test_a_comma_in_a_pasted_name_is_kept():
    assert name_lists.read_text('Lee, Sam\n"Day, Zoë"') == ["Lee, Sam", "Day, Zoë"]
