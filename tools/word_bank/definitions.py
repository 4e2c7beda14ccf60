"""Short definitions: WordNet's most used senses, unless an override says otherwise."""

import re

from tools.word_bank.errors import BuildError
from tools.word_bank.wordnet import Sense, WordNet

MAX_LENGTH = 140
MAX_GLOSS_LENGTH = 100
# A second part of speech is shown only when it is well attested beside the first.
MIN_SECOND_USES = 3
MIN_SECOND_SHARE = 0.3
PARTS_OF_SPEECH = (
    "noun",
    "verb",
    "adjective",
    "adverb",
    "pronoun",
    "preposition",
    "conjunction",
    "determiner",
    "interjection",
)
UNFIT = re.compile(
    r"\b(sex|erotic|genital|penis|vagina|copulat|intercourse|prostitut|porn|obscen|vulgar|slang"
    r"|slur\b|negro|retarded|marijuana|cocaine|heroin\b|narcotic|excrement|feces|urinat)",
    re.IGNORECASE,
)
_CLAUSE = re.compile(rf"({'|'.join(PARTS_OF_SPEECH)})(?: (\d+)|: (.+))?")


def define(word: str, wordnet: WordNet, override: str | None = None) -> str:
    """Such as "noun: a wading bird; verb: stretch the neck", or "" when no sense is fit to show."""
    senses = wordnet.senses.get(word, [])
    if override is not None:
        return _overridden(word, senses, override)
    best = _best_senses(word, senses)
    if not best:
        return ""
    first = best[0]
    enough = max(MIN_SECOND_USES, MIN_SECOND_SHARE * first.uses)
    both = "; ".join(_clause(sense) for sense in best[:2] if sense is first or sense.uses >= enough)
    return both if len(both) <= MAX_LENGTH else _clause(first)


def shorten(gloss: str) -> str:
    """The gloss's first statement, without its examples and asides."""
    statement = re.sub(r"\([^()]*\)", "", gloss.partition('"')[0])
    statement = re.split(r"[;:]|--", statement)[0].replace("`", "'")
    return " ".join(statement.split()).replace(" ,", ",").strip(" ,.")


def is_circular(word: str, meaning: str) -> bool:
    """Whether the meaning leans on the word itself, or on a form of it."""
    stem = word[:-1] if word.endswith(("e", "y")) else word
    forms = rf"\b({word}(s|es|ly|er|ness)?|{stem}{word[-1]}?(ed|ing|ies|ied))\b"
    return re.search(forms, meaning, re.IGNORECASE) is not None


def _best_senses(word: str, senses: list[Sense]) -> list[Sense]:
    """One fit sense for each part of speech, the most used first."""
    best: dict[str, Sense] = {}
    for sense in sorted(senses, key=lambda sense: -sense.uses):
        if _is_fit(word, sense):
            best.setdefault(sense.part, sense)
    return list(best.values())


def _is_fit(word: str, sense: Sense) -> bool:
    meaning = shorten(sense.gloss)
    return (
        0 < len(meaning) <= MAX_GLOSS_LENGTH
        and not sense.offensive
        and not UNFIT.search(sense.gloss.partition('"')[0])
        and not is_circular(word, meaning)
    )


def _clause(sense: Sense) -> str:
    return f"{sense.part}: {shorten(sense.gloss)}"


def _overridden(word: str, senses: list[Sense], override: str) -> str:
    definition = "; ".join(_resolve(word, senses, clause) for clause in override.split("; "))
    if len(definition) > MAX_LENGTH:
        raise BuildError(f"The definition of {word} is over {MAX_LENGTH} characters.")
    return definition


def _resolve(word: str, senses: list[Sense], clause: str) -> str:
    """A clause is "verb" (its best sense), "verb 2" (WordNet's second) or "verb: our own words"."""
    match = _CLAUSE.fullmatch(clause)
    if match is None:
        raise BuildError(f"The definition of {word} must name a part of speech: {clause!r}.")
    part, number, own_words = match.groups()
    if own_words:
        return clause
    choices = (
        [s for s in senses if s.number == int(number)] if number else _best_senses(word, senses)
    )
    for sense in choices:
        if sense.part == part:
            return _clause(sense)
    raise BuildError(f"WordNet has no usable sense {clause!r} of {word}.")
