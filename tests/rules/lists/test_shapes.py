"""A list is read rightly, or the reader asks."""

import pytest

from game.rules.languages import ENGLISH
from game.rules.lists.readings import Corrections, OpenQuestions
from game.rules.lists.words import read_words
from tests.support.reading import lines, questions, read, readings, words

WORDS = ["heron", "birch", "quokka", "trout"]


def shape_of(text):
    try:
        mapping = read(text).mapping
    except OpenQuestions as asked:
        mapping = asked.mapping
    return mapping.columns, lines(mapping.titles), [question.name for question in mapping.questions]


@pytest.mark.parametrize(
    "form",
    [
        "{0},{1}\n{2},{3}",
        "{0} 12\n{1} 7",
        "{0} - A tall bird\n{1} - A white tree",
        "{0},guess\n{1},target",
        "Our spring list\nWord\n{0}\n{1}",
        "2041-05-03 {0}\n2041-05-04 {1}",
    ],
)
@pytest.mark.parametrize(
    "others", ["ox cat photosynthesis elk", "берег река книга ёж", "don't well-known niño o'clock"]
)
def test_a_shape_does_not_depend_on_which_words_can_be_played(form, others):
    assert shape_of(form.format(*others.split())) == shape_of(form.format(*WORDS))


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Hard words, summer term\nheron, birch\ntrout, wren", "columns"),
        ("Words,Extension\nheron,birch\ntrout,wren", "columns"),
        ("Answers,Guesses\nheron,birch\ntrout,wren", "columns"),
        ("Birds,Trees\nheron,birch\nwren,willow", "first_line"),
        ("heron\t/her un/\ta tall bird\nbirch\t/ber ch/\ta white tree", "columns"),
        ("sea lion\tmammal\nice cream\tfood", "columns"),
        ("Please bring these spellings tomorrow", "separator"),
        ("Animal,Fact\nHeron,It wades\nTrout,It swims", "first_line"),
        ("Mr Okafor's class, autumn\nheron, birch, wren\ntrout, willow, badger", "first_line"),
        ("heron\tnoun\ta tall bird\nwade\tverb\tto walk", "columns"),
        ('{"birds": "heron, wren", "trees": "birch, willow"}', "columns"),
        ("Birds\nheron - a tall bird\nwren - a small bird", "first_line"),
        ("Side A,Side B\nheron,a tall bird\nwren,a small bird", "first_line"),
        ("Heron,Back,Trout\nBirch,Wren,Willow", "first_line"),
        ("The heron stood, waiting\nThe otter swam by, diving", "columns"),
        ("heron - bird", "columns"),
        ("Spellings\ncat dog hen", "separator"),
        ("ANIMALS\nCat\nDog", "first_line"),
        ("Animals\nCAT\nDOG", "first_line"),
        ("cat\nSet B\ndog", "titles"),
        ("heron\n a tall bird\nwren\n a small bird\ncat\n a pet", "separator"),
        ("word - a unit of language\nheron - a tall bird", "first_line"),
        ("dog - el perro\ncat - el gato", "columns"),
        ("el perro - dog\nel gato - cat", "columns"),
        ("dog,chien,perro\ncat,chat,gato", "columns"),
        ("German;French\nDie Wolke;Le nuage\nDer Apfel;La pomme", "first_line"),
        ("unit,a,b\n1,to swim,nadar\n1,to take a walk,pasear", "columns"),
        ("Word,Clue,Clue\nheron,Wades,Flies", "columns"),
        ('{"fish": {"river": "trout"}, "trees": {"wood": "birch"}}', "columns"),
        ("heron,A bird\nWord,Meaning\nwren,A small bird", "first_line"),
        ("1. coat\n2. boat\n\nChallenge\nthroat\napproach", "titles"),
        ("cat\ndog\ntricky words\nyacht", "titles"),
        ("moving target\neasy target", "separator"),
        ("Otter; Sea Lion", "columns"),
        ("heron\na tall bird\nbirch\na white tree", "separator"),
        ("cat\nGreat White Shark\nRed Sea Urchin", "separator"),
        ("Boxing Day - After Christmas\nholly - A plant", "first_line"),
    ],
)
def test_a_list_that_could_lose_or_gain_words_is_asked_about(text, name):
    assert name in questions(text)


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
def test_no_word_is_cut_out_of_a_sentence_unasked(line):
    text = f"heron\n{line}\nbirch"

    assert questions(text) or set(words(read(text))) <= {"heron", "otter", "birch"}


@pytest.mark.parametrize(
    ("columns", "fault"),
    [
        ("word,colour", "not a kind of column"),
        ("clue,-", "must hold"),
        ("word,clue,clue", "Only one"),
    ],
)
def test_columns_that_make_no_sense_are_refused(columns, fault):
    with pytest.raises(OpenQuestions, match=fault):
        read("heron,a,b", columns=columns)


def test_more_words_may_stand_beside_a_word_with_a_meaning():
    listing = read("heron,A bird,birch", columns="word,meaning,words")

    assert [(e.word, e.definition) for e in listing.entries] == [("heron", "A bird"), ("birch", "")]


def test_roles_before_words_under_a_title_are_no_heading():
    listing = read("Week 3\ntarget,level\nguess,heron")

    assert [(e.word, e.role) for e in listing.entries] == [("level", "target"), ("heron", "guess")]


@pytest.mark.parametrize("more", ["", "\nfriend - a pal", "\nfriend - pal\nshirt"])
def test_a_short_phrase_after_a_dash_is_the_words_clue(more):
    first = read_words(f"because - a reason{more}".encode(), ENGLISH, text_column="clue").entries[0]

    assert (first.word, first.clue) == ("because", "a reason")


def test_only_some_words_need_have_a_clue():
    listing = read_words(
        b"heron\notter - Sleek, and it swims\nice age", ENGLISH, text_column="clue"
    )

    assert [(e.word, e.clue) for e in listing.entries] == [
        ("heron", ""),
        ("otter", "Sleek, and it swims"),
        ("iceage", ""),
    ]


def test_markup_in_an_ordinary_table_is_text():
    assert read("word,clue\nheron,<b>&nbsp;</b>").entries[0].clue == "<b>&nbsp;</b>"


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
def test_text_is_used_on_either_side_of_the_words(text):
    found = readings(text.format("A wading bird", "A tree"))

    assert [("heron", "A wading bird"), ("maple", "A tree")] in [
        [(e.word, e.definition) for e in listing.entries] for listing in found
    ]


def test_lined_up_columns_are_not_run_together_into_a_phrase():
    text = "2041-05-03    heron    Tall bird\n2041-05-04    wren     Small bird"

    assert "date,word,clue" in questions(text)["columns"].choices
    listing = read(text, columns="date,word,clue")

    assert [(e.word, e.clue) for e in listing.entries] == [
        ("heron", "Tall bird"),
        ("wren", "Small bird"),
    ]


@pytest.mark.parametrize(
    "text",
    ["answer,target\nguess,guess\nlevel,target", "target,answer\nguess,guess\ntarget,level"],
)
def test_words_that_name_roles_are_told_from_the_roles_beside_them(text):
    expected = [("answer", "target"), ("guess", "guess"), ("level", "target")]
    columns = "word,role" if text.startswith("answer") else "role,word"

    assert "columns" in questions(text)
    listing = read(text, first_line="words", columns=columns)
    assert [entry[1:3] for entry in listing.entries] == expected


def test_a_word_that_could_name_a_column_is_no_header_beside_its_role():
    assert words(read("quokka,target\nlevel,target\nzorua,guess")) == ["quokka", "level", "zorua"]


def test_an_answer_about_the_first_line_does_not_cost_the_word_under_a_title():
    assert words(read("Week 1\nheron\nbirch", first_line="heading")) == ["heron", "birch"]


def test_a_label_with_words_after_it_is_not_skipped_as_a_title():
    assert lines(read("heron\nWeek 2 cat dog hen\nbirch").refused) == [2]


def test_a_word_in_the_wrong_column_is_refused_and_unused_columns_are_named():
    listing = read("No.,Word,Habitat,Date\n1,heron,ponds\nbirch")

    assert lines(listing.refused) == [3]
    assert str(listing.notices[0]) == "Columns that were not used: “No.”, “Habitat”."


def test_a_row_can_be_mended_or_left_out_by_its_key():
    data = b"heron, ox, birch, m4ple"
    first = read(data)
    ox, maple = (remark.row.key for remark in first.refused)
    corrections = Corrections({ox, first.entries[0].row.key}, {maple: ["maple"]})

    listing = read_words(data, ENGLISH, corrections=corrections)

    assert (words(listing), listing.refused) == (["birch", "maple"], [])
    assert [remark.text for remark in listing.left_out] == ["heron", "ox"]
    assert listing.entries[1].row.key == maple
