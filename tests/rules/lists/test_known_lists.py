"""A seeded property: a list written from known records is read back exactly, or asks.

Where it asks, the true answers read it. Either way, no cell goes unaccounted for.
"""

import csv
import io
import json
import random
from collections import Counter
from datetime import date, timedelta

import pytest

from game.rules.lists.people import read_people
from tests.support.reading import questions, read

# Some of these also name a column, a role or a month.
WORDS = "heron birch quokka trout badger willow wren platypus level march index group".split()
WORDS += ["cat", "photosynthesis", "don't", "well-known", "éclair", "answer", "target", "date"]
PHRASES = ["ice age", "sea lion", "leap year"]
TEXTS = [
    "A tall, grey bird",
    "It swims; it dives",
    'Says "boo" to us',
    "Café au lait",
    "Up - or not",
]
TABLES = [
    ["word"],
    ["word"],
    ["word", "meaning"],
    ["meaning", "word"],
    ["word", "role"],
    ["word", "role", "meaning"],
    ["role", "word"],
    ["date", "word"],
    ["word", "date"],
    ["date", "word", "clue"],
    ["number", "word", "meaning"],
    ["word", "translation"],
    ["translation", "word"],
]
UNUSED = ("number", "translation")
TITLES = ["", "", "", "Spellings for week 3\n", "# Checked\n\n", "Our spellings:\n"]
DELIMITERS = {",": "comma", ";": "semicolon", "\t": "tab", "|": "bar"}
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]
SEEDS = range(1500)


def word_records(chance):
    columns = chance.choice(TABLES)
    words = chance.sample(WORDS + PHRASES, chance.randint(2, 8))
    records = [
        {
            "word": word,
            "meaning": chance.choice(TEXTS),
            "clue": chance.choice(TEXTS),
            "role": chance.choice(["target", "guess"]),
            "date": date(2041, 5, 12) + timedelta(index),
            "number": index + 1,
            "translation": chance.choice(["lune", "main", "nuage", "le pied"]),
        }
        for index, word in enumerate(words)
    ]
    return columns, records


def as_table(chance, header, rows):
    """The text, and the true answers about it."""
    has_header, delimiter = chance.random() < 0.5, chance.choice(list(DELIMITERS))
    rows = [header] * has_header + rows
    rows.insert(chance.randrange(len(rows)), [""] * len(header))
    output = io.StringIO()
    quoting = chance.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    csv.writer(output, delimiter=delimiter, quoting=quoting).writerows(rows)
    first_line = "heading" if has_header else "words"
    return output.getvalue(), {"first_line": first_line, "separator": DELIMITERS[delimiter]}


def word_list(chance, columns, records):
    case = chance.choice([str.lower, str.upper, str.capitalize])
    dates = chance.choice(["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%y", "%d %B %Y", "%b %d, %Y"])
    spell = {"word": case, "date": lambda day: day.strftime(dates)}
    rows = [[spell.get(name, str)(record[name]) for name in columns] for record in records]
    truth = {"first_line": "words", "titles": "words"}
    truth["columns"] = ",".join("-" if name in UNUSED else name for name in columns)
    form, title = chance.choice(["table", "table", "typed", "json"]), chance.choice(TITLES)
    if form == "json":
        items = [dict(zip(columns, row, strict=True)) if row[1:] else row[0] for row in rows]
        return json.dumps(items, indent=chance.choice([None, 2])), truth
    if form == "typed" and len(columns) == 1:
        start, gap = chance.choice([("", ", "), ("", "; "), ("- ", "\n"), ("{}. ", "\n")])
        text = gap.join(start.format(n) + row[0] for n, row in enumerate(rows, 1))
        return title + text, truth | {"columns": "words"}
    if form == "typed" and len(columns) == 2 and columns[0] != "meaning":
        gap = chance.choice([" - ", ": ", " = ", " \N{EN DASH} "])
        return title + "\n".join(map(gap.join, rows)), truth | {"separator": "dash"}
    header = list(map(chance.choice([str.lower, str.title]), columns))
    text, answers = as_table(chance, header, rows)
    return title + text, truth | answers


def read_with_true_answers(data, truth, outcomes, **reader):
    """Only what is asked is answered."""
    answers = {}
    while asked := questions(data, **reader, **answers):
        assert not asked.keys() & answers.keys(), data
        answers |= {name: truth[name] for name in asked}
    outcomes["asked" if answers else "read"] += 1
    return read(data, **reader, **answers)


def assert_accounted_for(listing, text):
    """Every line with text is used or remarked on, and every other column is named."""
    told = {each.line for each in listing.skipped + listing.refused}
    used = {entry.row.line for entry in listing.entries}
    header = {listing.mapping.header.line} if listing.mapping.header else set()
    if listing.table.separator:
        filled = {n for n, line in enumerate(text.split("\n"), 1) if any(map(str.isalnum, line))}
        assert filled <= told | used | header, text
    columns = listing.mapping.columns
    spare = {at for e in listing.entries for at, cell in enumerate(e.row.cells) if cell}
    if any(columns[at] == "-" for at in spare):
        assert any("were not used" in notice.reason for notice in listing.notices), text


@pytest.fixture
def outcomes():
    """Both ways must occur, or one of them would go untested."""
    counts = Counter()
    yield counts
    assert min(counts["read"], counts["asked"]) > 0


def test_a_word_list_is_read_back_exactly_or_asks(outcomes):
    for seed in SEEDS:
        chance = random.Random(seed)
        columns, records = word_records(chance)
        text, truth = word_list(chance, columns, records)

        listing = read_with_true_answers(text.encode(chance.choice(ENCODINGS)), truth, outcomes)

        found = [
            entry._asdict() | {"word": entry.spelling.lower(), "meaning": entry.definition}
            for entry in listing.entries
        ]
        fields = ("word", "meaning", "clue", "role", "date")
        assert [{name: each[name] for name in fields if each[name]} for each in found] == [
            {name: each[name] for name in fields if name in columns} for each in records
        ], text
        assert listing.refused == [], text
        assert_accounted_for(listing, text)


FIRST_NAMES = ["Ann", "Ben", "Zoë", "José", "Mary Jane", "May", "Li", "Jean-Luc"]
LAST_NAMES = ["Able", "Baker", "O'Neill", "van der Berg", "Núñez", "Page", "March", "Day"]
ROSTERS = [
    ["name"],
    ["name", "email"],
    ["id", "name", "mark"],
    ["first", "last"],
    ["last", "first", "email"],
    ["email", "first", "last", "class"],
    ["name", "class"],
    ["class", "name"],
]
HEADINGS = {
    "name": ["Name", "Full name", "Pupil", "Nombre completo", "Who"],
    "first": ["First name", "Vorname", "Prénom", "given_name"],
    "last": ["Surname", "Nachname", "Nom de famille", "lastName"],
    "email": ["Email", "Contact"],
    "id": ["ID", "Student ID"],
    "mark": ["Quiz 1"],
    "class": ["Class"],
}


def test_a_roster_is_read_back_exactly_or_asks(outcomes):
    for seed in SEEDS:
        chance = random.Random(seed)
        columns, count = chance.choice(ROSTERS), chance.randint(2, 8)
        names = zip(
            chance.sample(FIRST_NAMES, count), chance.sample(LAST_NAMES, count), strict=True
        )
        records = [
            {"name": f"{first} {last}", "first": first, "last": last, "class": "Oak"}
            | {"email": f"p{n}@example.org", "id": 100 + n, "mark": chance.randint(0, 10)}
            for n, (first, last) in enumerate(names)
        ]
        header = [chance.choice(HEADINGS[name]) for name in columns]
        text, truth = as_table(chance, header, [[r[name] for name in columns] for r in records])
        text = chance.choice(["", "", "Class 4:\n"]) + text
        truth["titles"] = "names"
        truth["columns"] = ",".join(n if n in ("name", "first", "last") else "-" for n in columns)
        data = text.encode(chance.choice(ENCODINGS))

        roster = read_with_true_answers(data, truth, outcomes, reader=read_people)

        assert [each.name for each in roster.entries] == [each["name"] for each in records], text
        assert_accounted_for(roster, text)
