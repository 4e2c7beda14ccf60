"""In a list typed with no accents at all, ARBOL is the dictionary's árbol and no new word."""

from game.models import Word
from game.rules.languages import ENGLISH, Language
from game.rules.spelling import has_marks, is_same_word
from game.rules.wordlist.records import Entry, Remark


def with_shipped_accents(
    entries: list[Entry], language: Language, notices: list[Remark]
) -> list[Entry]:
    def has_accents(spelling: str) -> bool:
        return not is_same_word(spelling, language.fold(spelling), language)

    if language == ENGLISH or any(each.is_exact or has_accents(each.spelling) for each in entries):
        return entries
    accented = Word.objects.shipped(language).exclude(display="")
    shipped, respelled = dict(accented.values_list("text", "display")), []
    for entry in entries:
        known = shipped.get(entry.word)
        if known and has_accents(known) and not has_marks(entry.spelling):
            notices.append(Remark(entry.line, entry.display, f"Read as “{known}”."))
            entry = entry._replace(spelling=known)
        respelled.append(entry)
    return respelled
