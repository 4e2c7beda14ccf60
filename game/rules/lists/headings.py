"""Recognises the names of columns, and lines that are plainly headings."""

import functools
import re

from game.rules.languages import ENGLISH
from game.rules.lists.vocabulary import lists_of, words_of

LONGEST_HEADING = 100
WORD_HEADINGS = {
    name: kind
    for kind in "other word meaning clue note date day role kind difficulty display".split()
    for name in words_of(kind)
} | dict.fromkeys(words_of("maybe word"), "maybe word")
# The likeliest names first, since "Story" beside "Headline" is not the headline.
STORY_HEADINGS = {
    kind: [name for each in kinds for names in lists_of(each) for name in names]
    for kind, kinds in {"headline": ["headline", "maybe headline"], "link": ["link"]}.items()
}
TEAM_KINDS = ("team", "house", "maybe team")
NAME_HEADINGS = {
    name: kind
    for kind in ("other", "full name", "name", "first name", "last name", *TEAM_KINDS)
    for name in words_of(kind)
}

_LABELS = words_of("label", "title")
_COMMENT = re.compile(r"\s*(?:#(?!\s*[\t|;,]|\d+\s+\w+$|[A-Z/0]+[!?]|N/A)|//)")


@functools.lru_cache(1024)
def words_in(text: str) -> tuple[str, ...]:
    """Without case or accents. "secretWord" and "secret_word" are two words."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:LONGEST_HEADING])
    return tuple(re.findall(r"[^\W_]+", ENGLISH.fold(spaced)))


def heading_name(cell: str) -> str:
    """The name in a heading: "Word (5 letters):" is "word"."""
    return " ".join(words_in(re.sub(r"[(\[].*[)\]]", "", cell[:LONGEST_HEADING]))) or cell


def is_comment(line: str) -> bool:
    return _COMMENT.match(line) is not None


def is_label(text: str) -> bool:
    """Such as "Week 3" or "Spellings for year 4"."""
    words = words_in(text)
    numbers = [at for at, word in enumerate(words) if at and word[0].isdigit()]
    # More words after the number may be a list of their own: "Week 1 cat dog hen".
    return bool(numbers) and len(words) - numbers[-1] <= 3 and not _LABELS.isdisjoint(words)
