"""Spots regular inflections, which make poor answers: CATS, BAKED, WALKING."""

from collections.abc import Container


def is_plural(word: str, stems: Container[str]) -> bool:
    """Also true of a verb's -s form, which looks the same."""
    if not word.endswith("s") or word.endswith("ss"):
        return False
    candidates = [word[:-1]]
    if word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
        candidates.append(word[:-2])
    if word.endswith("ies"):
        candidates.append(word[:-3] + "y")
    if word.endswith("ves"):
        candidates += [word[:-3] + "f", word[:-3] + "fe"]
    return any(stem in stems for stem in candidates)


def is_past_form(word: str, stems: Container[str]) -> bool:
    # SEED and HEED are words of their own; AGREED is not.
    if word.endswith("eed"):
        return len(word) > 4 and word[:-1] in stems
    return _has_stem(word, "ed", stems) or (word.endswith("ied") and word[:-3] + "y" in stems)


def is_ing_form(word: str, stems: Container[str]) -> bool:
    return _has_stem(word, "ing", stems)


def _has_stem(word: str, ending: str, stems: Container[str]) -> bool:
    base = word.removesuffix(ending)
    # Without a vowel it is no stem: SHRED, STRING.
    if base == word or not set(base) & set("aeiouy"):
        return False
    candidates = [base, base + "e"]
    if base[-2:] == base[-1] * 2:
        candidates.append(base[:-1])
    return any(stem in stems for stem in candidates)
