"""The forms that change a set's words and its title."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.admin.answer_forms import AnswersForm, ClueAndNoteForm
from game.admin.calendar.days_form import contents
from game.admin.conflicts import ConflictForm
from game.admin.fields import ANY_WORD, ProseField, WordField
from game.admin.request import AdminRequest
from game.lists.spelling_lists import doubts
from game.models import Puzzle, Role, WordSet
from game.play import sets
from game.rules.spelling import SPOKEN_LENGTHS
from game.schedule import Content
from game.words import cautions, dictionary
from game.words.cautions import Use

LOSES_GAMES = _(
    "%(word)s has been played. Its games and results will go, and everyone can play the new word. "
    "It stays in the dictionary, so block it there if it is misspelt."
)


class SetWordForm(ClueAndNoteForm, AnswersForm):
    """Adds a word to a set, or changes `puzzle`."""

    word = WordField(help_text=ANY_WORD)
    field_order = ["word", "clue", "note"]

    def __init__(self, request: AdminRequest, word_set: WordSet, puzzle: Puzzle | None) -> None:
        saved = contents(puzzle)
        super().__init__(request, {name: saved[name] for name in self.field_order})
        self.word_set, self.puzzle = word_set, puzzle

    def uses(self) -> dict[str, Use]:
        word = self.cleaned_data.get("word")
        use = self.use_of(word) if word else None
        return {"word": use} if use and not (self.puzzle and self.puzzle.answer == use.text) else {}

    def clean(self) -> None:
        if use := self.uses().get("word"):
            words = sets.words_of(self.word_set)
            if any(self.is_same(p.spelling, use.spelling) for p in words.filter(answer=use.text)):
                self.warn("word", gettext("The list has this word already."))
            if self.puzzle and words.filter(pk=self.puzzle.pk).played().exists():
                self.warn("word", LOSES_GAMES % {"word": self.puzzle.spelling.upper()})
        super().clean()

    def content(self) -> Content:
        word, clue, note = (self.cleaned_data[name] for name in self.field_order)
        return Content.spelled(word, self.edition.alphabet, clue, note)


class SpellingWordField(WordField):
    lengths = SPOKEN_LENGTHS


class SpellingWordForm(SetWordForm):
    """The word stays out of the dictionary, so only doubts of its spelling are raised."""

    word = SpellingWordField(help_text=_("Up to 20 letters. Accents and apostrophes count."))
    clue = ProseField(
        label=_("Sentence"),
        required=False,
        help_text=_("Optional. It is read aloud, and shown with the word blanked out."),
    )

    def clean(self) -> None:
        word, puzzle = self.cleaned_data.get("word"), self.puzzle
        content = Content.spelled(word or "", self.edition.alphabet)
        if not word or (puzzle and sets.is_same_answer(puzzle, content)):
            return
        known = dictionary.find([content.answer], self.edition).get(content.answer)
        if known and known.role == Role.BLOCKED:
            self.warn("word", str(cautions.BLOCKED))
        for doubt in doubts(word, known, self.edition):
            self.warn("word", doubt)
        words = sets.words_of(self.word_set)
        if any(sets.is_same_answer(each, content) for each in words.filter(answer=content.answer)):
            self.warn("word", gettext("The list has this word already."))
        if puzzle and words.filter(pk=puzzle.pk).played().exists():
            self.warn("word", gettext("The word has been played. Its results will go."))
        self.has_new_warnings = bool(self.warnings) and self.cleaned_data.get("warned") != word
        self.data["warned"] = word  # type: ignore[index]


class RenameSetForm(ConflictForm):
    title = forms.CharField(label=_("Title"), help_text=_("The link stays the same."))

    def __init__(self, request: AdminRequest, word_set: WordSet) -> None:
        super().__init__(request.POST or None)
        self.compare({"title": word_set.title})

    def clean_title(self) -> str:
        return sets.read_title(self.cleaned_data["title"])
