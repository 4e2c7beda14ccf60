"""A spelling list's word as a pupil types it. Accents and marks count, and case does not."""

import re
import unicodedata

from game.rules.languages import Language
from game.rules.spelling import (
    LONGEST_SPELLING,
    MARKS,
    MOST_SPOKEN_LETTERS,
    NO_FINAL_FORMS,
    PLAIN_MARKS,
    tiles_of,
)

TRIES = 3
BLANK = "_____"
# A shorter word inside another, as "at" is in "that", gives nothing away.
_SHORTEST_HIDDEN_PART = 4
_WORD = re.compile(r"[^\W\d_]+")


def keys_of(text: str, language: Language) -> str:
    """One character for each key that is pressed: "Árbol" gives "árbol"."""
    lower = language.lower(" ".join(text.translate(PLAIN_MARKS).split()))
    # A sign that joins no letter, such as a Hebrew vowel or a Russian stress, has no key.
    plain = (each for each in lower if not unicodedata.combining(each))
    return "".join(each if each in language.letters else _key(each, language) for each in plain)


def _key(character: str, language: Language) -> str:
    # Romanian's ş is another way to type ș.
    is_variant = character in "şţșț" and "ș" in language.letters
    return language.fold(character) if is_variant else character.translate(NO_FINAL_FORMS)


def is_attempt(keys: str, language: Language) -> bool:
    """Whether it has 1 to 20 of the language's letters, with any accents, and marks."""
    letters = [key for key in keys if key not in MARKS]
    return (
        len(keys) <= LONGEST_SPELLING
        and 0 < len(letters) <= MOST_SPOKEN_LETTERS
        and all(map(str.isalpha, letters))
        and language.letters.issuperset(tiles_of(keys, language))
    )


def fill_in(word: str, sentence: str) -> str:
    """The sentence as it is spoken, if its writer left a blank for the word."""
    return word.join(re.split("_{3,}", sentence))


def blank_out(word: str, sentence: str, language: Language) -> str:
    """The sentence without the word, in any case or accents, and also within "believed"."""
    sentence = unicodedata.normalize("NFC", sentence)
    # Folding may change the length, so each folded character remembers where it came from.
    folded = [
        (at, each) for at, character in enumerate(sentence) for each in _bare(character, language)
    ]
    parts = _WORD.findall(_bare(word, language))
    pattern = r"[\s'-]*".join(map(re.escape, parts))
    if sum(map(len, parts)) < _SHORTEST_HIDDEN_PART:
        pattern = rf"(?<![^\W\d_]){pattern}(?![^\W\d_])"
    for found in reversed(list(re.finditer(pattern, "".join(each for _, each in folded)))):
        start, end = folded[found.start()][0], folded[found.end() - 1][0] + 1
        sentence = sentence[:start] + BLANK + sentence[end:]
    return sentence


def _bare(text: str, language: Language) -> str:
    """Without even the accents that make letters of their own, as in ñ."""
    parts = unicodedata.normalize("NFD", language.fold(text.translate(PLAIN_MARKS)))
    return "".join(part for part in parts if not unicodedata.combining(part))
