import pytest

from game.rules.dictation import blank_out, is_attempt, keys_of
from game.rules.languages import LANGUAGES, language_of


@pytest.mark.parametrize(
    ("code", "typed", "keys"),
    [
        ("es", "ÁRBOL", "árbol"),
        ("es", "a\u0301rbol", "árbol"),
        ("en", "Don\u2019t", "don't"),
        ("en", "a  lot", "a lot"),
        ("de", "Straße", "straße"),
        ("ru", "Ёлка", "ёлка"),
        ("ru", "молоко\u0301", "молоко"),
    ],
)
def test_accents_and_marks_count_and_case_does_not(code, typed, keys):
    assert keys_of(typed, LANGUAGES[code]) == keys
    assert is_attempt(keys, LANGUAGES[code])


def test_a_final_form_is_typed_with_its_letters_key():
    greek = language_of("en", "ερτυθιοπ ασδφγηξκλ ζχψωβνμ")
    assert keys_of("δρόμος", greek) == "δρόμοσ"


@pytest.mark.parametrize("keys", ["", "'", "a" * 21, "a1", "да", "a" + "-" * 45, "a\0", "™"])
def test_an_attempt_is_one_to_twenty_of_the_languages_letters(keys):
    assert not is_attempt(keys, LANGUAGES["en"])


@pytest.mark.parametrize(
    ("code", "word", "sentence", "shown"),
    [
        ("en", "believe", "Believe me, I BELIEVE it.", "_____ me, I _____ it."),
        ("en", "believe", "She believed him.", "She _____d him."),
        ("en", "at", "That cat is at home.", "That cat is _____ home."),
        ("en", "don't", "I don\u2019t know.", "I _____ know."),
        ("en", "well-known", "It is well known.", "It is _____."),
        ("en", "café", "The cafe is open.", "The _____ is open."),
        ("es", "árbol", "El ARBOL y el a\u0301rbol.", "El _____ y el _____."),
        ("es", "niño", "El nino juega.", "El _____ juega."),
        ("de", "Straße", "Die große STRASSE ist lang.", "Die große _____ ist lang."),
        ("fr", "eau", "Je bois de l'eau.", "Je bois de l'_____."),
        ("en", "rain", "Water from the sky.", "Water from the sky."),
    ],
)
def test_a_sentence_never_shows_its_word(code, word, sentence, shown):
    assert blank_out(word, sentence, LANGUAGES[code]) == shown
