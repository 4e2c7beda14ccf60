"""The forms in which people keep a list give the same words, or a question whose answer does."""

from pathlib import Path

import pytest

from game.rules.lists.errors import UnreadableList
from tests.support.reading import lines, questions, read, readings, words

RELEASES = Path(__file__).parents[2] / "compat"
WORDS = ["heron", "birch", "quokka"]
MEANINGS = [("heron", "Wades, and eats fish"), ("birch", "A tree"), ("quokka", "Café mascot")]
TABLE = 'Word,Meaning\nheron,"Wades, and eats fish"\nbirch,A tree\nquokka,Café mascot\n'


def is_just_the_words(listing):
    plain = [(word, "", None, "", None, "", "") for word in WORDS]
    return [entry[1:8] for entry in listing.entries] == plain and not listing.refused


@pytest.mark.parametrize(
    "text",
    [
        "heron\nbirch\nquokka",
        "heron\rbirch\rquokka\r",
        "HERON \r\n\xa0Birch\r\n\r\n\u200bquokka\r\n",
        "heron\n\nbirch\n\nquokka",
        "1.\theron\n2.\tbirch\nquokka",
        "Heron, birch,  QUOKKA,",
        "heron, birch, and quokka.",
        "heron, birch and quokka.",
        "Heron / Birch / Quokka",
        "heron • birch • quokka",
        "heron;birch;quokka",
        "heron\tbirch\tquokka",
        "heron birch quokka",
        "heron,\nbirch,\nquokka,",
        "1. Heron\n2) Birch\n(3) Quokka",
        "1.\tHeron\n2.\tBirch\n3.\tQuokka",
        "1 - Heron\n2 - Birch\n3 - Quokka",
        "1.  Heron\n2.  Birch\n3.  Quokka",
        "1. heron 2. birch 3. quokka",
        "a) heron\nb) birch\nc) quokka",
        "i. heron\nii. birch\niii. quokka",
        "✓ heron\n➢ birch\n☐ quokka",
        "Autumn 2\nheron\nbirch\nquokka",
        "const W = ['heron', 'birch', 'quokka'];\ntype Word = (typeof W)[number];",
        "1,heron\n2,birch\n3,quokka",
        "heron 120\nbirch 80\nquokka 3",
        "- heron\n* **birch**\n• quokka",
        "“heron”, “birch”, “quokka”",
        '"heron" , "birch" , "quokka"',
        "# it's a \"list, of sorts\nheron\n// two\nbirch\n-----\nquokka",
        '["heron", "birch", "quokka"]',
        '```json\n[\n "heron",\n "birch",\n "quokka"\n]\n```',
        "const WORDS = ['heron', 'birch', 'quokka',];",
        "words = [\n  'heron',  # a bird\n  'birch',\n  'quokka',\n]",
        "[heron, birch, quokka]",
        "WORDS = ('heron', 'birch', 'quokka')",
        "WORDS = {'heron', 'birch', 'quokka'}",
        "['heron', 'birch',\n 'quokka']",
        '/** Ours */\nexport const W: string[] = ["heron", "birch", "quokka"] as const;',
        "const w = new Set([\n  'heron', // a [bird]\n  'birch', 'quokka'\n]);\nexport default w;",
        '{"Monday": "heron", "Tuesday": "birch", "Wednesday": "quokka"}',
        "\uf0b7\theron\n\uf0b7\tbirch\n\uf0b7\tquokka",
        '{"title": "Spring", "words": ["heron", "birch", "quokka"]}',
        "heron  \nbirch  # a tree\nquokka  # ours",
        "heron,  birch,  quokka",
        '{"word": "heron"}\n{"word": "birch"}\n{"word": "quokka"}',
        "Words\nheron, birch, quokka",
        "WORD\nHERON\nBIRCH\nQUOKKA",
        "Mrs Okafor's animal project\n\nheron\nbirch\nquokka",
        "Week 1\nheron\nbirch\n\nAnimals:\nquokka",
        "Monday: heron\nTuesday: birch\nWednesday: quokka",
        "#,Word (5 letters),Type\n1,heron,noun\n2,birch,noun\n3,quokka,name",
        "Day,Secret word\n1,heron\n2,birch\n3,quokka",
        "word,habitat\nheron,by a pond\nbirch,\nquokka,an island",
        "Nummer;Begriff\n1;heron\n2;birch\n3;quokka",
        "| Word | Week |\n|---|--:|\n| heron | 1 |\n| birch | 1 |\n| quokka | 2 |",
    ],
)
def test_a_clean_list_of_words_asks_nothing(text):
    assert is_just_the_words(read(text))


@pytest.mark.parametrize(
    "text",
    [
        "HERON \r\n\r\n\xa0Birch\r\n\u200bquokka\r\n",
        "Monday heron\n\nTuesday birch\nFri quokka",
        "heron, birch,\nquokka",
        "Tricky words, autumn term\nWord\nheron\nbirch\nquokka",
        "1. heron\t2. birch\n3. quokka\t4. HERON",
        "heron,120\nbirch,80\nquokka,3\nTotal,203",
        "heron # a bird\nbirch (noun)\nquokka // ours",
        "Spellings: heron, birch, quokka",
        "Week,Word 1,Word 2\n1,heron,birch\n2,quokka",
        "Week 1,heron,birch\nWeek 2,quokka",
        "Week 1,Week 2\nheron,quokka\nbirch",
        "Word 1,Word 2\nheron,birch\nquokka",
        "Name\nheron\nbirch\nquokka",
        "Spelling\nWord\nheron\nbirch\nquokka",
        "Week 1: heron, birch\nWeek 2: quokka",
        "animal,legs\nheron,2\nbirch,0\nquokka,4",
        "Monday,Tuesday,Wednesday\nheron,birch,quokka",
    ],
)
def test_any_other_list_of_words_is_read_or_has_an_answer_that_reads_it(text):
    assert any(map(is_just_the_words, readings(text)))


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        "Term two;\n;\nMEANING;No.;word\nWades, and eats fish;1;heron\nA tree;2;birch\n"
        "Café mascot;3;quokka\n;;",
        "sep=;\nWord;Definition\nheron;Wades, and eats fish\nbirch;A tree\nquokka;Café mascot",
        "heron\tWades, and eats fish\nbirch\tA tree\nquokka\tCafé mascot",
        "heron - Wades, and eats fish\nbirch - A tree\nquokka - Café mascot",
        "1. heron: Wades, and eats fish\n2. birch: A tree\n3. quokka: Café mascot",
        "Word     Meaning\nheron    Wades, and eats fish\nbirch    A tree\nquokka   Café mascot",
        '{"heron": "Wades, and eats fish", "birch": "A tree", "quokka": "Caf\\u00e9 mascot"}',
        '{"heron": {"meaning": "Wades, and eats fish"}, "birch": {"meaning": "A tree"},'
        ' "quokka": {"meaning": "Café mascot"}}',
        TABLE.replace("Word,Meaning", "Front,Back"),
        "heron   - Wades, and eats fish\nbirch   - A tree\nquokka  - Café mascot",
        "heron:   Wades, and eats fish\nbirch:   A tree\nquokka:  Café mascot",
        "heron::Wades, and eats fish\nbirch::A tree\nquokka::Café mascot",
        "heron***Wades, and eats fish\nbirch***A tree\nquokka***Café mascot",
        "heron ## Wades, and eats fish\nbirch ## A tree\nquokka ## Café mascot",
        "heron- Wades, and eats fish\nbirch -A tree\nquokka:Café mascot",
        "heron => Wades, and eats fish\nbirch => A tree\nquokka => Café mascot",
        "#separator:Tab\n#html:true\n#deck column:1\n#tags column:4\n"
        "Ours\theron\t<i>Wades</i>,&nbsp;and<br>eats fish\tbirds\n"
        "Ours\tbirch\t<div>A tree</div>\ttrees\nOurs\tquokka\tCaf&eacute; mascot[sound:q.mp3]",
        "heron\t<b>Wades</b>, and eats fish\nbirch\tA tree\nquokka\tCafé mascot",
        TABLE.replace("birch", "Word,Meaning\nWeek 2\nbirch"),
        TABLE.replace('fish"', 'fish" '),
    ],
)
def test_words_keep_their_meanings_unasked_or_by_the_first_answer(text):
    listing = next(readings(text))

    assert [(entry.word, entry.definition) for entry in listing.entries] == MEANINGS
    assert listing.refused == []


def test_running_text_beside_the_words_asks_nothing():
    listing = read("heron - a wading bird\nbirch - a tree")

    assert [entry.definition for entry in listing.entries] == ["a wading bird", "a tree"]


def test_a_header_that_does_not_name_the_words_is_asked_about():
    text = TABLE.replace("Word,", "Animal,")

    assert list(questions(text)) == ["first_line"]
    assert read(text, first_line="heading").entries[2].definition == "Café mascot"


def test_text_in_brackets_is_kept():
    listing = read("CAT (it purrs)\nHERON (it wades)")

    assert [entry.definition for entry in listing.entries] == ["it purrs", "it wades"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_the_encoding_makes_no_difference(encoding):
    assert read(TABLE.encode(encoding)).entries == read(TABLE).entries


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("text", ["été\nélève\nbébé", "ÉBAHI\nGÊNAS\nMOORÉ\nBÉIEZ\nGUÉÉE"])
def test_a_short_list_with_many_accents_is_decoded(text, encoding):
    assert [entry.spelling for entry in read(text.encode(encoding)).entries] == text.lower().split()


def test_a_letter_that_the_keyboard_lacks_is_named_once():
    listing = read("éclair\nZoe\u0308s\nstraße\ncafé")

    assert words(listing) == ["eclair", "zoes", "strasse", "cafe"]
    assert lines(listing.warnings) == [1, 2, 3]
    assert listing.warnings[2].reason == "“ß” is not on the keyboard, so it is played as SS."


def test_every_line_that_is_passed_over_is_reported():
    listing = read("Our list for the spring\n# Checked\n\nWords\nheron\nWeek 2\nHERON\nbirch")

    assert words(listing) == ["heron", "birch"]
    assert sorted(lines(listing.skipped)) == [1, 2, 4, 6, 7]


@pytest.mark.parametrize(
    "text",
    [
        "Heron\nbirch\nwords\nquokka",
        "Word\nWords\nheron",
        "1. Answer\n2. Heron",
        "word, heron, birch",
        "name, date, heron, birch, quokka",
        '["answer", "heron"]',
        "heron\nterm\nweek\ntotal",
        "heron, birch,\nword, date,\nquokka, wren",
        "heron birch quokka\nday name week",
        '{"answer": "A reply", "heron": "A bird"}',
    ],
)
def test_a_word_that_could_name_a_column_is_not_dropped_unasked(text):
    assert any(
        [remark.text for remark in listing.skipped] == ["Word"] * text.startswith("Word")
        and {"words", "answer", "word", "name", "total"} & set(words(listing))
        for listing in readings(text)
    )


@pytest.mark.parametrize("first", ["target", "answer", "Finance\n", "Finance", "Money words"])
def test_a_first_line_that_may_be_a_heading_is_asked_about(first):
    text = f"{first}\nmarket\nbudget"

    assert "Line 1" in questions(text)["first_line"].prompt
    assert words(read(text, first_line="words"))[0] == first.lower().strip().replace(" ", "")
    assert words(read(text, first_line="heading")) == ["market", "budget"]


def test_a_second_column_of_single_words_is_asked_about():
    text = "heron,bird\nbirch,tree"

    assert list(questions(text)) == ["columns"]
    assert words(read(text, second_column="words")) == ["heron", "bird", "birch", "tree"]
    assert words(read(text, second_column="ignore")) == ["heron", "birch"]
    assert read(text, second_column="definitions").entries[0].definition == "bird"


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("ox", "Too short"),
        ("responsibilities", "Too long. Words have 3 to 15 letters."),
        ("b1rch", "only letters"),
        ("busy/business", "“/” this stands for more than one word"),
        ("accident(ally)", "“(” this stands for more than one word"),
        ("half--time", "between letters"),
        ("цапля", "“ц” is not a letter of this game's keyboard"),
        ("It is a bird.", "reads like a sentence"),
        (",target,,A bird", "missing"),
        ("birch,favourite", "not a role"),
        ("birch,,8", "not a difficulty"),
        ("birch,,inf", "not a difficulty"),
        ("birch,,,#REF!", "the error #REF!"),
        ("heron,blocked", "Line 2 has this word with another role"),
    ],
)
def test_a_bad_row_is_refused_by_line_with_its_reason(row, reason):
    listing = read(f"word,role,difficulty,definition\nheron\n\n{row}\nquokka", titles="words")

    assert words(listing) == ["heron", "quokka"]
    assert lines(listing.refused) == [4]
    assert reason in listing.refused[0].reason


def test_columns_of_words_of_one_length_are_asked_about():
    text = "heron\tbirch\ntrout\tstoat"

    assert "words,words" in questions(text)["columns"].choices
    assert words(read(text, columns="words,words")) == ["heron", "birch", "trout", "stoat"]


def test_the_heading_of_a_second_table_is_refused():
    assert lines(read("word,meaning\nheron,A bird\nword,clue\nbirch,A tree").refused) == [3]


def test_columns_that_describe_words_are_not_taken_for_more_words():
    assert list(questions("heron\tbird\teasy\nbirch\ttree\thard")) == ["columns"]


@pytest.mark.parametrize(
    "text",
    [
        "word,meaning\nheron,A bird\nbirch,A tree, up to 1,000 cm",
        "heron,A bird\nbirch,A tree, up to 1,000 cm\nquokka,Our mascot",
        "heron, A bird\nbirch, A tree, up to 1,000 cm\nquokka, Our mascot",
    ],
)
def test_a_comma_in_the_last_column_is_part_of_its_text(text):
    meanings = [each.entries[1].definition for each in readings(text) if each.entries[1:]]

    assert "A tree, up to 1,000 cm" in meanings


def test_a_cell_beyond_a_last_column_that_is_no_text_is_refused():
    [refusal] = read("word,par\nheron,3,5").refused

    assert "beyond the last column" in refusal.reason


def test_lines_are_counted_through_cells_that_span_them():
    listing = read('word,definition\nheron,"Wades\n# and waits"\nox,A deer')

    assert listing.entries[0].definition == "Wades\n# and waits"
    assert lines(listing.refused) == [4]


def test_items_of_an_array_keep_their_lines_and_only_text_is_a_word():
    assert lines(read('[\n"heron",\n\n"ox",\ntrue,\n12345\n]').refused) == [4, 5, 6]


def test_roles_and_difficulties_are_read_as_people_write_them():
    listing = read("Par;Word;Status\n３,５;heron;Guess only\nn/a;birch;ANSWER\nhard;quokka;banned")

    assert [(entry.role, entry.difficulty) for entry in listing.entries] == [
        ("guess", 3.5),
        ("target", None),
        ("blocked", None),
    ]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n\n", "is empty"),
        (b"%PDF-1.7", "PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", ".xls"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "not a text file"),
        (b'word,definition\nheron,"Wades\nbirch,A tree', "Line 2 opens a quotation"),
        (b'[{"word": "heron"},\n{"word": }]', "Line 2 is not valid JSON"),
        (b'{"easy": ["heron"], "hard": ["quokka"]}', "several lists"),
        (b'{"fish": {"words": ["trout"]}, "trees": {"words": ["birch"]}}', "in groups"),
        (b"<html><td>heron</td>", "a web page"),
        (b'[{"week": 1, "words": ["trout", "birch"]}]', "in groups"),
        (b'const a = ["trout"];\nconst b = ["birch"];', "several lists"),
        (b'let hints = {\n  trout: "A fish",\n};', "JavaScript"),
        (b"/* Hints */\nHINTS = {'trout': 'A fish'}", "Python"),
        (b'const all = ["trout", ...trees, extra];', "plain array"),
        (b"function pick(words, index) {\n  return words, index\n}", "program code"),
        ("река\nберег".encode("cp1251"), "neither Unicode nor Windows-1252"),
        ("trout,πέστροφα".encode("cp1253"), "neither Unicode nor Windows-1252"),
        (b"[" * 5000, "nested"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(data, cause):
    with pytest.raises(UnreadableList, match=cause):
        read(data)


def test_a_phrase_with_and_is_not_split_into_words():
    listing = read("heron\nsalt and pepper\nbirch")

    assert (words(listing), lines(listing.refused)) == (["heron", "saltandpepper", "birch"], [])


def test_a_part_of_speech_begins_a_definition():
    listing = read("heron (n.) a bird, grey\nwade (verb) to walk in water")

    assert [(entry.word, entry.definition) for entry in listing.entries] == [
        ("heron", "(n.) a bird, grey"),
        ("wade", "(verb) to walk in water"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "heron 4/3/2040\n\nbirch 16/3/2040",
        "heron 4 March 2040\nbirch 16 March 2040",
        '{"2040-03-04": {"word": "heron"}, "2040-03-16": {"word": "birch"}}',
    ],
)
def test_a_word_keeps_the_date_beside_it(text):
    entries = read(text).entries

    assert {entry.word: str(entry.date) for entry in entries} == {
        "heron": "2040-03-04",
        "birch": "2040-03-16",
    }


@pytest.mark.parametrize(
    "path",
    [p for p in sorted(RELEASES.glob("[0-9]*/*.csv")) if p.stem.endswith(("words", "schedule"))],
    ids=lambda path: f"{path.parent.name}/{path.name}",
)
def test_an_export_of_any_release_asks_nothing(path):
    listing = read(path.read_bytes())

    assert len(listing.entries) == len(path.read_text("utf-8").splitlines()) - 1
    assert "-" not in listing.mapping.columns
