"""Phrases, marks and other alphabets."""

from datetime import date

import pytest

from game.rules.languages import LANGUAGES, language_of
from tests.support.reading import questions, read, readings

GREEK = language_of("en", "ερτυθιοπ ασδφγηξκλ ζχψωβνμ")
TURKISH = language_of("en", "ertyuıopğü asdfghjklşi zcvbnmöç")


def spellings(text, language="en", **answers):
    listing = read(text, LANGUAGES[language], **answers)
    assert listing.refused == []
    return [entry.spelling for entry in listing.entries]


def test_a_spelling_list_keeps_its_spellings():
    text = "CAT\nice age\ndon’t\nphotosynthesis\nSiobhán\nwell-known\n"
    text += "'twas\ndogs'\n'heron'\nwere\nWE'RE"

    assert [(entry.word, entry.display) for entry in read(text, first_line="words").entries] == [
        ("cat", ""),
        ("iceage", "ice age"),
        ("dont", "don't"),
        ("photosynthesis", ""),
        ("siobhan", "Siobhán"),
        ("wellknown", "well-known"),
        ("twas", "'twas"),
        ("dogs", "dogs'"),
        ("heron", ""),
        ("were", ""),
        ("were", "we're"),
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ice age", "ice age"),
        ("ice age\nsea lion\ncat", "ice age|sea lion|cat"),
        ("sun hat\nsun cream", "sun hat|sun cream"),
        ("1. ice age\n2. cat\n3. dog", "ice age|cat|dog"),
        ("cat\nGreat White Shark\nand so on\na lot", "cat|Great White Shark|and so on|a lot"),
        ("ice age, cat, can't and won't", "ice age|cat|can't|won't"),
        ("said, a lot, they, of course, were", "said|a lot|they|of course|were"),
        ("ice age - a cold time\nsea lion - a seal", "ice age|sea lion"),
        ("ice age, a cold time\nsea lion, a large seal", "ice age|sea lion"),
        ("Monday - the first day\nTuesday - the next day", "Monday|Tuesday"),
        ("ice age 12\nsea lion 7\ncat 3", "ice age|sea lion|cat"),
        ("2041-05-03 ice age\n4 May 2041 sea lion", "ice age|sea lion"),
        ("Monday ice age\nTuesday cat", "ice age|cat"),
        ("heron target\nbirch guess", "heron|birch"),
        ("1. Boxing Day\n2. cat\n3. new year", "Boxing Day|cat|new year"),
        ("Sunday roast", "Sunday roast"),
        ('["ice age", "cat"]', "ice age|cat"),
        ("['ice age', \"don't\"]", "ice age|don't"),
        ("heron birch trout\nwren badger willow", "heron|birch|trout|wren|badger|willow"),
        ("cat dog pig hen cow fox", "cat|dog|pig|hen|cow|fox"),
        ("Spring words\ncat\nTricky words\nice age", "cat|ice age"),
        ("Our Zoo Trip\ncat\ndog", "cat|dog"),
    ],
)
def test_phrases_are_told_from_runs_of_words_and_from_titles_or_asked_about(text, expected):
    assert expected.split("|") in [[e.spelling for e in each.entries] for each in readings(text)]


def test_phrases_with_words_such_as_year_are_no_titles():
    phrases = ["leap year", "school day", "long term", "first class", "ice cream"]

    assert spellings("\n".join(phrases)) == phrases


@pytest.mark.parametrize(
    "rest", ["cow\npig", "cow, pig", "cow - gives us milk\npig - it oinks", "cow\nguinea pig"]
)
def test_a_lone_phrase_on_top_is_asked_about(rest):
    text = f"Farm animals\n{rest}"

    assert "Is that a heading" in questions(text)["first_line"].prompt
    assert next(readings(text, first_line="heading")).entries[0].word == "cow"
    assert ["Farm animals", "cow"] in [
        [entry.spelling for entry in listing.entries[:2]]
        for listing in readings(text, first_line="words")
    ]


def test_lines_of_short_words_are_asked_about():
    text = "New York City\nRio de Janeiro"

    assert "may be a phrase" in questions(text)["separator"].prompt
    assert spellings(text, separator="none") == ["New York City", "Rio de Janeiro"]


def test_two_columns_of_phrases_are_asked_about():
    assert list(questions("ice age,sea lion\nhot dog,ice cream")) == ["columns"]


@pytest.mark.parametrize("answer", [{"titles": "words"}, {"first_line": "words"}])
def test_what_looks_like_a_title_can_be_played(answer):
    text = "Boxing Day\nholly\nWeek 2\nnew year"

    assert list(questions(text)) == ["first_line"]
    assert spellings(text, titles="skip") == ["holly", "new year"]
    assert spellings(text, **answer) == ["Boxing Day", "holly", "new year"]


def test_a_word_that_names_a_column_is_not_lost_beside_its_date_or_meaning():
    assert spellings("2041-05-03,answer\n2041-05-04,heron") == ["answer", "heron"]
    assert "first_line" in questions("name - what you are called\nheron - a bird")


def test_a_display_column_counts_only_if_it_spells_the_words():
    assert spellings("word,display\niceage,Ice Age\ncat,") == ["Ice Age", "cat"]
    assert spellings("word,display\nheron,yes\nbirch,no") == ["heron", "birch"]
    [refusal] = read("word,display\ncat,Cat\nhen,hen\ndog,cow").refused
    assert "“cow”, has other letters" in refusal.reason


@pytest.mark.parametrize(
    ("code", "text", "word", "spelling"),
    [
        ("es", "Fecha;Palabra;Pista\nviernes, 3 de mayo de 2041;NIÑO;é", "niño", ""),
        ("fr", "Jour;Mot;Indice\nvendredi 3 mai 2041;Cœur;é", "coeur", "Cœur"),
        ("de", "Datum;Wort;Hinweis\nFreitag, 3. Mai 2041;Größe;é", "grösse", "Größe"),
        ("pt", "Data;Palavra;Dica\nsexta-feira, 3 de maio de 2041;maçã;é", "maca", "maçã"),
        ("it", "Data;Parola;Indizio\nvenerdì 3 maggio 2041;città;é", "citta", "città"),
        ("nl", "Datum;Woord;Aanwijzing\n3 mei 2041;ruïne;é", "ruine", "ruïne"),
        ("ru", "Дата;Слово;Подсказка\n3 мая 2041 г.;ёжик;й", "ежик", "ёжик"),
    ],
)
def test_a_language_brings_its_letters_code_page_columns_and_months(code, text, word, spelling):
    language = LANGUAGES[code]

    [entry] = read(text.encode(language.code_page), language).entries

    assert (entry.word, entry.display) == (word, spelling)
    assert (entry.date, entry.clue) == (date(2041, 5, 3), text[-1])


@pytest.mark.parametrize(
    ("code", "text", "expected"),
    [
        ("es", "Semana 3\npapa\npapá\nPAPÁ\nfin de semana", "papa|papá|fin de semana"),
        ("es", "perro, gato y pez", "perro|gato|pez"),
        ("fr", "chat, arc en ciel", "chat|arc en ciel"),
        ("de", "Maße\nMasse\nStraße\nSTRASSE", "Maße|Masse|Straße"),
        ("ru", "слово\nкнига", "слово|книга"),
        ("en", "parole\nprison", "parole|prison"),
        ("en", "Set 1,heron\nSet 2,birch", "heron|birch"),
    ],
)
def test_a_list_is_read_in_its_language(code, text, expected):
    assert spellings(text, code) == expected.split("|")


@pytest.mark.parametrize("is_unicode", [True, False])
@pytest.mark.parametrize(
    ("language", "code_page", "text", "expected"),
    [
        (GREEK, "cp1253", "λόγος\nΚΟΣΜΟΣ", [("λογοσ", "λόγος"), ("κοσμοσ", "κοσμος")]),
        (TURKISH, "cp1254", "IŞIK\nİNCİ\nIrmak", [("ışık", ""), ("inci", ""), ("ırmak", "Irmak")]),
    ],
)
def test_a_keyboard_of_its_own_brings_its_case_and_code_page(
    language, code_page, text, expected, is_unicode
):
    listing = read(text.encode("utf-8" if is_unicode else code_page), language, first_line="words")

    assert [(entry.word, entry.display) for entry in listing.entries] == expected


@pytest.mark.parametrize(("code", "text"), [("de", "Lernwörter\nMaße"), ("ru", "Слово\nКнига")])
def test_a_lone_heading_in_another_language_is_asked_about(code, text):
    assert list(questions(text, language=LANGUAGES[code])) == ["first_line"]


def test_a_letter_that_a_keyboard_of_its_own_lacks_is_named():
    polish = language_of("en", "qwertyuiopó asdfghjklł zxcvbnmż")

    [warning] = read("żaba\ndzień", polish).warnings

    assert str(warning) == "Line 2: dzień: “ń” is not on the keyboard, so it is played as N."


def test_a_display_column_spells_the_words_in_any_alphabet():
    [entry] = read("word,display\nδρομοσ,δρόμος", GREEK).entries

    assert entry.spelling == "δρόμος"
