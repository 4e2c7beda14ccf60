"""A word that is listed without its accents is the known word, and no new one."""

from django.utils.translation import gettext as _

from game.models import SeenWord, Word
from game.rules.languages import ENGLISH, Language
from game.rules.lists.tables import Remark
from game.rules.lists.word_rows import ListedWord
from game.rules.spelling import has_accents, has_marks, is_same_word


def with_shipped_accents(
    words: list[ListedWord], language: Language, notices: list[Remark]
) -> list[ListedWord]:
    """In a list that was typed with no accents at all, ARBOL is the dictionary's árbol."""

    def is_accented(spelling: str) -> bool:
        return not is_same_word(spelling, language.fold(spelling), language)

    if language == ENGLISH or any(each.is_exact or is_accented(each.display) for each in words):
        return words
    accented = Word.objects.shipped(language).exclude(display="")
    shipped, respelled = dict(accented.values_list("text", "display")), []
    for listed in words:
        known = shipped.get(listed.word)
        if known and is_accented(known) and not has_marks(listed.display):
            notices.append(listed.remark(_("Read as “%(word)s”.") % {"word": known}))
            listed = listed._replace(display=known)
        respelled.append(listed)
    return respelled


def with_known_accents(listed: ListedWord, known: SeenWord) -> ListedWord:
    """ΔΡΟΜΟΣ does not take the accent off δρόμος."""
    if listed.is_exact or not has_accents(known.display) or has_accents(listed.display):
        return listed
    return listed._replace(display="")
