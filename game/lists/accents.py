"""In a list typed with no accents at all, ARBOL is the dictionary's árbol and no new word."""

from game.rules.languages import ENGLISH, Language
from game.rules.spelling import has_marks, is_same_word
from game.rules.wordlist.records import Entry, Remark
from game.words import shipped


def with_shipped_accents(
    entries: list[Entry], language: Language, notices: list[Remark]
) -> list[Entry]:
    def has_accents(spelling: str) -> bool:
        return not is_same_word(spelling, language.fold(spelling), language)

    if language == ENGLISH or any(each.is_exact or has_accents(each.spelling) for each in entries):
        return entries
    respelled = []
    for entry in entries:
        known = shipped.words(language, len(entry.word)).get(entry.word)
        if known and has_accents(known.display) and not has_marks(entry.spelling):
            notices.append(Remark(entry.line, entry.display, f"Read as “{known.display}”."))
            entry = entry._replace(spelling=known.display)
        respelled.append(entry)
    return respelled
