"""A list is read rightly, or the reader asks."""

import csv
import io
import json
import random
from collections import Counter
from datetime import date, timedelta

import pytest

from game.rules.wordlist.errors import Question
from game.rules.wordlist.parsing import parse
from game.rules.wordlist.records import Answers

# Some of these also name a column, a role or a month.
WORDS = "heron birch quokka trout badger willow wren platypus level march index group".split()
WORDS += ["cat", "photosynthesis", "don't", "well-known", "éclair"]
PHRASES = ["ice age", "sea lion"]
TEXTS = [
    "A tall, grey bird",
    "It swims; it dives",
    'Says "boo" to us',
    "Café au lait",
    "Up - or not",
]
VALUES = {
    "word": lambda chance, index: None,
    "meaning": lambda chance, index: chance.choice(TEXTS),
    "clue": lambda chance, index: chance.choice(TEXTS),
    "role": lambda chance, index: chance.choice(["target", "guess"]),
    "date": lambda chance, index: date(2041, 5, 12) + timedelta(index),
}
TABLES = [
    ["word"],
    ["word", "meaning"],
    ["word", "role"],
    ["word", "role", "meaning"],
    ["role", "word"],
    ["date", "word"],
    ["word", "date"],
    ["date", "word", "clue"],
]


def known_list(chance):
    columns = chance.choice(TABLES)
    words = chance.sample(WORDS, chance.randint(2, 8))
    words[1:] = chance.sample(words[1:] + PHRASES[: chance.randint(0, 2)], len(words) - 1)
    return columns, [
        {name: VALUES[name](chance, index) or word for name in columns}
        for index, word in enumerate(words)
    ]


def written(columns, records, chance):
    """The list's text in some form, and whether that has a heading."""
    case = chance.choice([str.lower, str.upper, str.title])
    dates = chance.choice(["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%y", "%d %B %Y", "%b %d, %Y"])
    spell = {"word": case, "date": lambda day: day.strftime(dates)}
    rows = [[spell.get(name, str)(record[name]) for name in columns] for record in records]
    form = chance.choice(["table", "table", "typed", "json"])
    if form == "json":
        items = [dict(zip(columns, row, strict=True)) if row[1:] else row[0] for row in rows]
        return json.dumps(items, indent=chance.choice([None, 2])), True
    title = chance.choice(["", "", "Spellings for week 3\n", "# Checked\n\n"])
    if form == "typed" and len(columns) == 1:
        start, gap = chance.choice([("", ", "), ("", "; "), ("- ", "\n"), ("{}. ", "\n")])
        return title + gap.join(start.format(n) + row[0] for n, row in enumerate(rows, 1)), False
    if form == "typed" and len(columns) == 2:
        gap = chance.choice([" - ", ": ", " = ", " \N{EN DASH} "])
        return title + "\n".join(map(gap.join, rows)), False
    has_heading = chance.random() < 0.5
    rows[:0] = [list(map(chance.choice([str.lower, str.title]), columns))] * has_heading
    rows.insert(chance.randrange(len(rows)), [""] * len(columns))
    output = io.StringIO()
    quoting = chance.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    csv.writer(output, delimiter=chance.choice(",;\t|"), quoting=quoting).writerows(rows)
    return title + output.getvalue(), has_heading


def test_a_known_list_in_any_shape_is_read_back_exactly_or_asked_about():
    outcomes = Counter()
    for seed in range(600):
        chance = random.Random(seed)
        columns, records = known_list(chance)
        text, has_heading = written(columns, records, chance)
        data = text.encode(chance.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
        try:
            listing = parse(data)
            outcomes["read"] += 1
        except Question:
            first_line = "heading" if has_heading else "words"
            held = ",".join(columns) if columns[1:] else "word,words"
            listing = parse(data, Answers(first_line=first_line, columns=held))
        found = [
            entry._asdict() | {"word": entry.display.lower(), "meaning": entry.definition}
            for entry in listing.entries
        ]
        assert [{k: each[k] for k in VALUES if each[k]} for each in found] == records, text
        assert listing.refused == [], text
    assert outcomes["read"] > 570  # Asking about everything is no way to pass.


def shape_of(text, **answers):
    try:
        return parse(text.encode(), Answers(**answers)).preview.shape, None
    except Question as question:
        return question.preview.shape, question.name


@pytest.mark.parametrize(
    "form",
    [
        "{0} {1} {2}",
        "{0},{1}\n{2},{3}",
        "{0} 12\n{1} 7",
        "{0} - A tall bird\n{1} - A white tree",
        "{0},guess\n{1},target",
        "Our spring list\nWord\n{0}\n{1}",
        "2041-05-03 {0}\n2041-05-04 {1}",
    ],
)
@pytest.mark.parametrize(
    "words", ["ox cat photosynthesis elk", "слово река книга ёж", "don't well-known niño o'clock"]
)
def test_a_shape_does_not_depend_on_which_words_can_be_played(form, words):
    assert shape_of(form.format(*words.split())) == shape_of(form.format(*WORDS))


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Hard words, summer term\nheron, birch\ntrout, wren", "second_column"),
        ("Words,Extension\nheron,birch\ntrout,wren", "second_column"),
        ("Answers,Guesses\nheron,birch\ntrout,wren", "second_column"),
        ("Birds,Trees\nheron,birch\nwren,willow", "first_line"),
        ("heron\t/her un/\ta tall bird\nbirch\t/ber ch/\ta white tree", "columns"),
        ("sea lion\tmammal\nice cream\tfood", "columns"),
        ("Please bring these spellings tomorrow", "separator"),
        ("Animal,Fact\nHeron,It wades\nTrout,It swims", "first_line"),
        ("Mr Okafor's class, autumn\nheron, birch, wren\ntrout, willow, badger", "first_line"),
        ("heron\tnoun\ta tall bird\nwade\tverb\tto walk", "columns"),
        ('{"birds": "heron, wren", "trees": "birch, willow"}', "second_column"),
        ("Birds\nheron - a tall bird\nwren - a small bird", "first_line"),
        ("Side A,Side B\nheron,a tall bird\nwren,a small bird", "first_line"),
        ("Heron,Back,Trout\nBirch,Wren,Willow", "first_line"),
        ("The heron stood, waiting\nThe otter swam by, diving", "columns"),
        ("heron - bird", "second_column"),
        ("Otter; Sea Lion", "second_column"),
        ("heron\na tall bird\nbirch\na white tree", "separator"),
        ("cat\nGreat White Shark\nRed Sea Urchin", "separator"),
        ("Boxing Day - After Christmas\nholly - A plant", "first_line"),
    ],
)
def test_a_list_that_could_lose_or_gain_words_is_asked_about(text, name):
    assert shape_of(text)[1] == name


@pytest.mark.parametrize(
    "line",
    [
        "otters are sleek, playful, quick",
        "otter, an animal, sleek",
        "otter > sleek, playful",
        "otter/sleek, playful",
        "otter # sleek, playful",
        "Otters swim, dive, play.",
    ],
)
def test_no_word_is_cut_out_of_a_sentence(line):
    listing = parse(f"heron\n{line}\nbirch".encode())

    assert [entry.word for entry in listing.entries] == ["heron", "birch"]
    assert [each.line for each in listing.refused] == [2]


@pytest.mark.parametrize(
    ("columns", "fault"),
    [
        ("word,colour", "not a kind of column"),
        ("clue,-", "must hold"),
        ("word,clue,clue", "Only one"),
    ],
)
def test_columns_that_make_no_sense_are_refused(columns, fault):
    with pytest.raises(Question, match=fault):
        parse(b"heron,a,b", Answers(columns=columns))


def test_more_words_may_stand_beside_a_word_with_a_meaning():
    listing = parse(b"heron,A bird,birch", Answers(columns="word,meaning,words"))

    assert [(e.word, e.definition) for e in listing.entries] == [("heron", "A bird"), ("birch", "")]


def test_roles_before_words_under_a_title_are_no_heading():
    listing = parse(b"Week 3\ntarget,level\nguess,heron")

    assert [(e.word, e.role) for e in listing.entries] == [("level", "target"), ("heron", "guess")]


def test_only_some_words_need_have_a_clue():
    listing = parse(b"heron\notter - Sleek, and it swims\nice age", scheduling=True)

    assert [(e.word, e.clue) for e in listing.entries] == [
        ("heron", ""),
        ("otter", "Sleek, and it swims"),
        ("iceage", ""),
    ]


def test_markup_in_an_ordinary_table_is_text():
    assert parse(b"word,clue\nheron,<b>&nbsp;</b>").entries[0].clue == "<b>&nbsp;</b>"


@pytest.mark.parametrize(
    "text",
    [
        "{0},heron\n{1},maple",
        "1\t{0}\theron\n2\t{1}\tmaple",
        "{0} - heron\n{1} - maple",
        "heron    {0}\nmaple    {1}",
        "Tricky words, autumn term\nheron,{0}\nmaple,{1}",
    ],
)
@pytest.mark.parametrize("scheduling", [False, True])
def test_text_is_used_on_either_side_of_the_words(text, scheduling):
    listing = parse(text.format("A wading bird", "A tree").encode(), scheduling=scheduling)

    assert [(e.word, e.clue if scheduling else e.definition) for e in listing.entries] == [
        ("heron", "A wading bird"),
        ("maple", "A tree"),
    ]


def test_lined_up_columns_are_not_run_together_into_a_phrase():
    listing = parse(b"2041-05-03    heron    Tall bird\n2041-05-04    wren     Small bird")

    assert [(e.word, e.clue) for e in listing.entries] == [
        ("heron", "Tall bird"),
        ("wren", "Small bird"),
    ]


@pytest.mark.parametrize(
    "text",
    ["answer,target\nguess,guess\nlevel,target", "target,answer\nguess,guess\ntarget,level"],
)
def test_words_that_name_roles_are_told_from_the_roles_beside_them(text):
    entries = parse(text.encode()).entries
    assert [entry[1:3] for entry in entries] == [
        ("answer", "target"),
        ("guess", "guess"),
        ("level", "target"),
    ]
