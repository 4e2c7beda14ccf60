"""A list's kind, its due date, and whether the home page offers it."""

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse, QueryDict
from django.utils.translation import gettext_lazy as _

from game import schedule
from game.admin import access, pages, submissions
from game.admin.conflicts import ConflictForm
from game.admin.lists.import_form import HomeworkForm
from game.admin.request import AdminRequest
from game.models import WordSet
from game.play import set_settings

COPIED = _("That list has been played, so it keeps its results. This is a copy, with a new link.")


class SetSettingsForm(HomeworkForm, ConflictForm):
    on_home = forms.BooleanField(
        label=_("Show it on the game’s home page"),
        required=False,
        help_text=_("It stays there until a week after it is due. Its link always works."),
    )
    field_order = ["spelling", "due", "on_home"]

    def __init__(self, word_set: WordSet, data: QueryDict | None = None) -> None:
        super().__init__(data, auto_id="id_list_%s")
        self.compare({name: getattr(word_set, name) for name in self.field_order})


@access.requires("game.view_puzzle", "game.change_puzzle")
def settings_view(request: AdminRequest, public_id: int) -> HttpResponse:
    word_set = pages.set_or_404(request, public_id)
    form = SetSettingsForm(word_set, request.POST if request.method == "POST" else None)
    try:
        if form.can_save():
            return _save(request, word_set, form)
    except ValidationError as refusal:
        form.add_error(None, refusal)
    template = "admin/sets/settings.html"
    return pages.render(request, template, _("Settings"), form=form, word_set=word_set)


def _save(request: AdminRequest, word_set: WordSet, form: SetSettingsForm) -> HttpResponse:
    spelling, due, on_home = (form.cleaned_data[name] for name in form.field_order)
    words = set_settings.words_for_guessing(word_set) if word_set.spelling > spelling else []
    if words:
        access.check(request, "game.add_word")

    def save() -> str:
        schedule.lock(request.edition)
        # As it is now that no colleague can change it.
        saved = pages.set_or_404(request, word_set.public_id)
        if spelling != saved.spelling:
            saved = set_settings.switch(saved, spelling, words, request.user)
        set_settings.offer(saved, due, on_home, request.user)
        is_same = saved == word_set
        messages.success(request, _("Saved. The link stays the same.") if is_same else COPIED)
        return pages.admin_url(request, "game_set", saved.public_id)

    return submissions.save_once(request, save)
