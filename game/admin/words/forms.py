"""The forms that add and edit a word."""

from typing import Any, cast

from django import forms
from django.core.exceptions import BadRequest
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.admin import pages
from game.admin.conflicts import ConflictForm
from game.admin.fields import ANY_WORD, ProseField, WordField
from game.admin.request import AdminRequest
from game.admin.words.row_renderer import RowRenderer
from game.models import Role, SeenWord, Word
from game.rules.spelling import display_of, is_same_word, tiles_of
from game.words import dictionary, homographs, playable


class WordForm(ConflictForm, forms.ModelForm[Word]):
    request: AdminRequest

    class Meta:
        model = Word
        fields = ["role", "difficulty", "definition"]
        field_classes = {"definition": ProseField}
        widgets = {
            "definition": ProseField.widget,
            "difficulty": forms.NumberInput({"step": 0.1, "min": 1, "max": 7}),
        }
        help_texts = {
            "role": gettext_lazy(
                "“Guess only” can be typed, but is never an answer. “Blocked” is refused, and "
                "comes off unplayed days."
            ),
            "difficulty": gettext_lazy(
                "How many attempts a typical player needs, from 1 to 7. Leave it empty to have it "
                "estimated."
            ),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk:
            self.initial["role"] = self.instance.seen_role
        if not self.request.edition.has_par:
            self.fields.pop("difficulty", None)
        names = [name for name in WordForm.Meta.fields if name in self.fields and self.instance.pk]
        self.compare({name: self.initial[name] for name in names})

    def clean(self) -> dict[str, Any] | None:
        # Only edited fields are saved, so a colleague's change to another is no conflict.
        for name in self.changed_by_both:
            if saved := self.saved[name]:
                message = _(
                    "This became “%(value)s” after you opened the page. Save again to replace it "
                    "with yours."
                )
                shown = Role(saved).label if name == "role" else saved
                self.add_error(name, message % {"value": shown})
        return super().clean()

    def clean_difficulty(self) -> float | None:
        difficulty = self.cleaned_data["difficulty"]
        return None if difficulty is None else round(float(difficulty), 1)


class WordRowForm(WordForm):
    """A row of a list, where Django renders neither labels nor help."""

    default_renderer = RowRenderer()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            field.help_text = ""
            if field.label:
                field.widget.attrs["aria-label"] = f"{field.label}: {self.instance.spelling}"

    def clean(self) -> dict[str, Any] | None:
        if self.instance.pk is None:
            raise BadRequest("There is no such row.")
        return super().clean()


class AddWordForm(WordForm):
    text = WordField(label=gettext_lazy("Word"), help_text=ANY_WORD)
    may_promote = False
    # What saving writes, once the form is valid.
    word: SeenWord

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.edition = self.request.edition
        cast(WordField, self.fields["text"]).edition = self.edition

    def clean(self) -> dict[str, Any]:
        typed = self.cleaned_data
        if not (spelling := typed.get("text")):
            return typed
        text = typed["text"] = tiles_of(spelling, self.edition.alphabet)
        role = typed.get("role", "")
        new = SeenWord(
            text,
            role,
            display_of(spelling, text),
            typed.get("definition", ""),
            typed.get("difficulty"),
            chosen=role == Role.TARGET,
        )
        known = dictionary.find([text], self.edition).get(text)
        self.word = self._promoted(known, new) if known else new
        return typed

    def _promoted(self, known: SeenWord, new: SeenWord) -> SeenWord:
        """Most real words are guesses already, so adding one as a target should simply work."""
        is_refused = playable.role_of(known.text, self.edition) == Role.BLOCKED
        if is_refused and known.role == new.role == Role.GUESS:
            # An obscenity, which a row of the edition's own allows.
            return known._replace(definition=new.definition or known.definition)
        language = self.edition.alphabet
        same = [each for each in known.spellings if is_same_word(each, new.spelling, language)]
        is_homograph = new.display and not same
        can_be_target = known.role == Role.GUESS or (is_homograph and known.role == Role.TARGET)
        if not (self.may_promote and can_be_target and new.role == Role.TARGET):
            self._refuse(known)
            return known
        old = homographs.pick(
            known, new.spelling if same or new.display else known.spelling, language
        )
        word = old._replace(
            role=new.role,
            chosen=True,
            display=new.display or old.display,
            definition=new.definition or old.definition,
            difficulty=new.difficulty or old.difficulty,
        )
        return homographs.put(known, word, language)

    def _refuse(self, known: SeenWord) -> None:
        said = _("This word is in the dictionary already, as “%(role)s”.")
        link = pages.admin_url(self.request, "game_word_change", known.text), _("Open it")
        said %= {"role": Role(known.role).label}
        self.add_error("text", format_html('{} <a href="{}">{}</a>', said, *link))
