"""Lists the short words of a Hunspell dictionary.

Hunspell's own `unmunch` misreads long and UTF-8 flags and second suffixes, and spylls only checks
words. So this proposes stems with their affixes, generously, and spylls says which are words.
"""

import tempfile
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

# A further affix can shorten a word, so a step on the way may be this much too long.
SLACK = 2

Suffixes = dict[tuple[str, str], list[Any]]


def short_words(aff: str, dic: str, longest: int) -> set[str]:
    """Every word of letters alone, inflections included, of at most `longest` characters."""
    from spylls.hunspell import Dictionary

    with tempfile.TemporaryDirectory() as directory:
        Path(directory, "index.aff").write_text(aff, encoding="utf-8")
        Path(directory, "index.dic").write_text(dic, encoding="utf-8")
        dictionary = Dictionary.from_files(f"{directory}/index")
    # The Dutch dictionary writes ij as a ligature.
    forms = {unicodedata.normalize("NFKC", form) for form in propose_forms(dictionary, longest)}
    return {
        form
        for form in forms
        if len(form) <= longest and form.isalpha() and dictionary.lookup(form)
    }


def propose_forms(dictionary: Any, longest: int) -> Iterator[str]:
    suffixes: Suffixes = defaultdict(list)
    for flag, rules in dictionary.aff.SFX.items():
        for rule in rules:
            suffixes[flag, rule.strip].append(rule)
    prefixes = {
        flag: [rule for rule in rules if rule.add.isalpha() or not rule.add]
        for flag, rules in dictionary.aff.PFX.items()
    }
    for entry in dictionary.dic.words:
        forms = [(entry.stem, entry.flags)]
        for form, flags in _suffixed(entry.stem, entry.flags, suffixes, longest + SLACK):
            forms += [(form, flags), *_suffixed(form, flags, suffixes, longest)]
        for form, flags in forms:
            if len(form) > longest + SLACK:
                continue
            yield form
            for flag in prefixes.keys() & {*entry.flags, *flags}:
                for rule in prefixes[flag]:
                    if form.startswith(rule.strip) and rule.cond_regexp.search(form):
                        yield rule.add + form.removeprefix(rule.strip)


def _suffixed(
    word: str, flags: set[str], suffixes: Suffixes, longest: int
) -> Iterator[tuple[str, set[str]]]:
    for kept in range(min(len(word), longest) + 1):
        for flag in flags:
            for rule in suffixes.get((flag, word[kept:]), ()):
                if kept + len(rule.add) <= longest and rule.cond_regexp.search(word):
                    yield word[:kept] + rule.add, rule.flags
