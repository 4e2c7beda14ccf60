import pytest

from game.rules.languages import ENGLISH, LANGUAGES, language_of, read_keyboard
from game.rules.spelling import BadSpelling, is_same_word, pattern_of, read_spelling

TURKISH = language_of("en", read_keyboard("ERTYUIOPĞÜ ASDFGHJKLŞİ ZCVBNMÖÇ"))
GREEK = language_of("en", read_keyboard("ςερτυθιοπ ασδφγηξκλ ζχψωβνμ"))
HEBREW = language_of("en", read_keyboard("קראטוןםפ שדגכעיחלךף זסבהנמצתץ"))
ROMANIAN = language_of("en", read_keyboard("qwertyuiopăî asdfghjklșț zxcvbnmâ"))
ONE_SIGMA = language_of("en", read_keyboard("ερτυθιοπ ασδφγηξκλ ζχψωβνμ"))


@pytest.mark.parametrize(
    ("language", "typed", "tiles"),
    [
        (LANGUAGES["en"], "Piñata", "pinata"),
        (LANGUAGES["en"], "Œuvre", "oeuvre"),
        (LANGUAGES["en"], "слова", "слова"),
        (LANGUAGES["es"], "NIN\u0303O", "niño"),
        (LANGUAGES["es"], "Pingüino", "pinguino"),
        (LANGUAGES["fr"], "Façade", "facade"),
        (LANGUAGES["de"], "Größe", "grösse"),
        (LANGUAGES["de"], "STRAẞE", "strasse"),
        (LANGUAGES["nl"], "ĳzer", "ijzer"),
        (LANGUAGES["ru"], "ЁЛКОЙ", "елкой"),
        (TURKISH, "ISPARTA", "ısparta"),
        (TURKISH, "İZMİR", "izmir"),
        (GREEK, "ΚΌΣΜΟΣ", "κοσμοσ"),
        (HEBREW, "שָׁלוֹם", "שלומ"),
        (ROMANIAN, "Şarpe ţară", "șarpe țară"),
        (TURKISH, "șiș", "şiş"),
        (LANGUAGES["en"], "şarpe", "sarpe"),
        (ONE_SIGMA, "κόσμος", "κοσμοσ"),
    ],
)
def test_each_language_folds_only_what_is_no_letter_of_its_own(language, typed, tiles):
    assert language.fold(typed) == tiles


@pytest.mark.parametrize(
    ("typed", "tiles", "display", "pattern"),
    [
        (" ICE\u00a0 AGE ", "iceage", "ice age", "___ ___"),
        ("don\u2019t", "dont", "don't", "___'_"),
        ("Siobhán", "siobhan", "Siobhán", "_______"),
        ("T-shirt", "tshirt", "T-shirt", "_-_____"),
        ("rock 'n' roll", "rocknroll", "rock 'n' roll", "____ '_' ____"),
        ("Straße", "strasse", "Straße", "_______"),
    ],
)
def test_a_spelling_gives_its_tiles_and_its_shape(typed, tiles, display, pattern):
    assert read_spelling(typed, language=ENGLISH) == (tiles, display)
    assert pattern_of(display, language=ENGLISH) == pattern


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "missing"),
        ("o-x", "Too short"),
        ("responsibilities", "Too long"),
        ("m4ple", "only letters"),
        ("слова", "“с” is not a letter"),
        ("-ing", "between letters"),
        ("cat - dog", "between letters"),
    ],
)
def test_what_cannot_be_played_is_told_why(typed, reason):
    with pytest.raises(BadSpelling, match=reason):
        read_spelling(typed, language=ENGLISH)


def test_marks_tell_words_apart_and_so_do_accents_outside_english():
    assert not is_same_word("were", "we're", language=ENGLISH)
    assert is_same_word("Café", "cafe", language=ENGLISH)
    assert not is_same_word("papa", "papá", LANGUAGES["es"])
    assert is_same_word("Größe", "grösse", LANGUAGES["de"])


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("qwertyuiop, asdfghjkl", "“,” is not a letter"),
        ("q w e r t y u i o p", "up to 4 rows"),
        ("qwertyuiop asdfghjkq", "“q” is on the keyboard twice"),
        ("कखगघचछजझ टठडढाि", "Devanagari"),
        ("abc", "at least 10"),
    ],
)
def test_a_bad_keyboard_is_told_why(typed, reason):
    with pytest.raises(ValueError, match=reason):
        read_keyboard(typed)


def test_a_cedilla_is_written_as_the_comma_that_the_keyboard_has():
    assert read_spelling("Şarpe", ROMANIAN) == ("șarpe", "Șarpe")
    assert read_spelling("şiş", TURKISH) == ("şiş", "şiş")


def test_hebrew_has_its_own_apostrophe_and_hyphen():
    assert read_spelling("ג\u05f3ירף", HEBREW) == ("גירפ", "ג'ירף")
    assert read_spelling("בית\u05beספר", HEBREW) == ("ביתספר", "בית-ספר")


def test_a_final_form_makes_no_other_word():
    assert is_same_word("שלום", "שלומ", HEBREW)


def test_a_word_with_vowel_signs_is_told_that_its_script_cannot_be_played():
    with pytest.raises(BadSpelling, match="cannot be played: Devanagari"):
        read_spelling("किताब", language_of("en", "कखगघचछजझ तबमल"))
