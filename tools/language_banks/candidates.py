"""What a reader of a language is shown: likely targets, and guesses that may be rude.

Nothing here reaches a fixture except through the lists that the reader then writes.
"""

import re
from collections.abc import Iterable
from pathlib import Path

from game.rules.languages import LANGUAGES
from tools.language_banks import packages
from tools.language_banks.lexicon import Lexicon, tiles_of
from tools.language_banks.sources import (
    read_german_nouns,
    read_lexique,
    read_spacy_table,
    read_zipfs,
)
from tools.word_bank.npm import read_member, read_naughty_words

LEAST_ZIPF = 2.5
# A word ten times commoner in English owes its frequency to English text.
ENGLISH_LEAD = 1
CUSS_LANGUAGES = {"es", "fr", "it", "pt"}
OPEN_CLASSES = ("noun", "adj", "verb")
RUSSIAN_NAMES = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Abbr"}


def list_candidates(code: str, lexicon: Lexicon, cache: Path) -> list[str]:
    spellings = {spelling for word in lexicon.values() for spelling in word}
    rude = {tiles_of(word, code) for word in read_naughty_words(cache, code)}
    polite = {tiles: word for tiles, word in lexicon.items() if tiles not in rude}
    return choose_candidates(polite, set(_lemmas(code, spellings, cache)), read_zipfs("en", cache))


def choose_candidates(lexicon: Lexicon, lemmas: set[str], english: dict[str, float]) -> list[str]:
    """Commonest first. Lemmas that share their tiles are joined: "côté/côte"."""
    ranked = []
    for word in lexicon.values():
        zipf = max(word.values())
        fit = [s for s in word if s in lemmas and english.get(s.lower(), 0) < zipf + ENGLISH_LEAD]
        if fit and zipf >= LEAST_ZIPF:
            ranked.append((-word[fit[0]], "/".join(fit)))
    return [spellings for _, spellings in sorted(ranked)]


def list_flagged(code: str, lexicon: Lexicon, cache: Path) -> list[str]:
    """Accepted words that a profanity list has, as they stand or less a last letter."""
    listed = set(read_naughty_words(cache, code))
    if code in CUSS_LANGUAGES:
        script = read_member(packages.CUSS, f"{code}.js", cache)
        listed.update(re.findall(r"^  '?(\w+)'?: \d", script, re.MULTILINE))
    rude = set(map(LANGUAGES[code].fold, listed))
    return ["/".join(lexicon[tiles]) for tiles in sorted(lexicon) if rude & {tiles, tiles[:-1]}]


def _lemmas(code: str, spellings: set[str], cache: Path) -> Iterable[str]:
    match code:
        case "es":
            index = read_spacy_table("es_lemma_index", cache)
            return [*_simplemma(code), *(word for part in OPEN_CLASSES for word in index[part])]
        case "fr":
            rows = read_lexique(cache)
            lemmas = [row["3_lemme"] for row in rows if row["4_cgram"] in {"NOM", "ADJ", "VER"}]
            # Lexique has no œ.
            return [*lemmas, *(lemma.replace("oe", "œ") for lemma in lemmas)]
        case "de":
            nouns = (row["lemma"] for row in read_german_nouns(cache) if row["pos"] == "Substantiv")
            return [*nouns, *filter(str.islower, _simplemma(code))]
        case "it":
            tables = (read_spacy_table(f"it_lemma_lookup_{part}", cache) for part in OPEN_CLASSES)
            return [lemma for table in tables for lemma in table.values()]
        case "ru":
            return _russian_nouns(spellings)
        case _:
            return _simplemma(code)


def _simplemma(code: str) -> Iterable[str]:
    from simplemma.strategies import DefaultDictionaryFactory

    return set(DefaultDictionaryFactory().get_dictionary(code).values())


def _russian_nouns(spellings: set[str]) -> Iterable[str]:
    from pymorphy3 import MorphAnalyzer

    analyzer = MorphAnalyzer()
    return [
        word
        for word in spellings
        for reading in analyzer.parse(word)
        if reading.is_known
        and reading.normal_form == word
        and reading.tag.POS == "NOUN"
        and not RUSSIAN_NAMES & reading.tag.grammemes
    ]
