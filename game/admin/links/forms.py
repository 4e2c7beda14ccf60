"""The forms that make and change a link to a single word."""

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from game.admin.answer_forms import AnswersForm, ClueAndNoteForm
from game.admin.conflicts import ConflictForm
from game.admin.fields import ANY_WORD, WordField
from game.admin.request import AdminRequest
from game.models import Puzzle
from game.words.cautions import Use


class AddLinkForm(ClueAndNoteForm, AnswersForm):
    word = WordField(
        help_text=format_lazy("{} {}", ANY_WORD, _("A new one stays out of practice games."))
    )
    field_order = ["word", "clue", "note"]

    def __init__(self, request: AdminRequest) -> None:
        super().__init__(request, saved={})

    def uses(self) -> dict[str, Use]:
        word = self.cleaned_data.get("word")
        return {"word": self.use_of(word)} if word else {}


class ChangeLinkForm(ClueAndNoteForm, ConflictForm):
    def __init__(self, request: AdminRequest, link: Puzzle) -> None:
        super().__init__(request.POST or None)
        self.compare({"clue": link.clue, "note": link.note})
