"""Short definitions from WordNet, for the targets that have none of our own."""

import re
from collections.abc import Iterable

from tools.word_bank.wordnet import Sense

# What fits on a phone's results card.
MAX_LENGTH = 140
MAX_GLOSS_LENGTH = 100
# A second part of speech is shown only when it is well attested beside the first.
MIN_SECOND_USES = 3
MIN_SECOND_SHARE = 0.3
PARTS_OF_SPEECH = frozenset(
    {"noun", "verb", "adjective", "adverb"}
    | {"pronoun", "preposition", "conjunction", "determiner", "interjection"}
)
UNFIT = re.compile(
    r"\b(sex|erotic|genital|penis|vagina|copulat|intercourse|prostitut|porn|obscen|vulgar|slang"
    r"|slur\b|negro|retarded|marijuana|cocaine|heroin\b|narcotic|excrement|feces|urinat)",
    re.IGNORECASE,
)


def define(word: str, senses: Iterable[Sense]) -> str:
    """Such as "noun: a wading bird; verb: stretch the neck", or "" if the main sense won't do."""
    main = _main_senses(senses)
    # Falling back on a rarer sense would make WOLF a kind of man, so better to say nothing.
    if not main or not _reads_well(word, main[0]):
        return ""
    first, *others = main
    if others and _reads_well(word, second := others[0]):
        both = f"{_clause(first)}; {_clause(second)}"
        is_common = second.uses >= max(MIN_SECOND_USES, MIN_SECOND_SHARE * first.uses)
        if is_common and len(both) <= MAX_LENGTH:
            return both
    return _clause(first)


def find_fault(word: str, definition: str) -> str | None:
    """What stops a definition from being shown, if anything."""
    clauses = [clause.partition(": ") for clause in definition.split("; ")]
    parts = {part for part, _, _ in clauses}
    if not parts <= PARTS_OF_SPEECH or not all(meaning for _, _, meaning in clauses):
        return 'is not of the form "noun: meaning; verb: meaning"'
    if len(parts) < len(clauses):
        return "repeats a part of speech"
    if len(definition) > MAX_LENGTH:
        return f"is over {MAX_LENGTH} characters"
    if any(is_circular(word, meaning) for _, _, meaning in clauses):
        return "uses the word itself"
    if UNFIT.search(definition):
        return "is unfit for a classroom"
    return None


def shorten(gloss: str) -> str:
    """The gloss's first statement, without its examples and asides."""
    statement = re.sub(r"\([^()]*(\)|$)", "", _without_examples(gloss))
    statement = re.split(r"[;:]|--", statement)[0].replace("`", "'")
    return " ".join(statement.split()).replace(" ,", ",").strip(" ,.")


def is_circular(word: str, meaning: str) -> bool:
    """Whether the meaning leans on the word itself, or on a form of it."""
    stem = word[:-1] if word.endswith(("e", "y")) else word
    forms = rf"\b({word}(s|es|ly|er|ness)?|{stem}{word[-1]}?(ed|ing|ies|ied))\b"
    return re.search(forms, meaning, re.IGNORECASE) is not None


def _main_senses(senses: Iterable[Sense]) -> list[Sense]:
    """The most used polite sense of each part of speech, the most used of them first."""
    main: dict[str, Sense] = {}
    for sense in sorted(senses, key=lambda sense: -sense.uses):
        if not sense.offensive and not UNFIT.search(_without_examples(sense.gloss)):
            main.setdefault(sense.part, sense)
    return list(main.values())


def _reads_well(word: str, sense: Sense) -> bool:
    meaning = shorten(sense.gloss)
    return 0 < len(meaning) <= MAX_GLOSS_LENGTH and not is_circular(word, meaning)


def _without_examples(gloss: str) -> str:
    return gloss.partition('"')[0]


def _clause(sense: Sense) -> str:
    return f"{sense.part}: {shorten(sense.gloss)}"
