"""Saving a word from its form or its row of a list, and what the history then says."""

from typing import Any

from django.contrib import messages
from django.contrib.admin.models import ADDITION
from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from game import history, schedule
from game.admin.request import AdminRequest
from game.admin.words import actions, blocking
from game.admin.words.list_admin import ListAdmin
from game.models import Role, Word
from game.schedule import playing_days, today
from game.sentences import Said, Text, joined
from game.words import dictionary, rating, roles

_CHANGES = {
    "definition": Said("Changed the meaning."),
    "difficulty": Said("Changed the difficulty."),
}


class WordSavingAdmin(ListAdmin[Word]):
    def save_model(self, request: AdminRequest, obj: Word, form: Any, change: bool) -> None:
        if change and not form.changed_data:
            return
        user, edition = request.user, request.edition
        playing_days.record_past(edition)
        if change:
            edits = {name: form.cleaned_data[name] for name in form.changed_data}
            if "role" in edits:
                edits["chosen"] = edits["role"] == Role.TARGET
            dictionary.change([obj.as_seen()], edition, **edits)
        else:
            dictionary.save([form.word], edition)
        # The history and the next page name the edition's own row, not the shipped one.
        obj.pk = dictionary.row_ids([obj.text], edition)[obj.text]
        new_role = obj.role if not change or "role" in form.changed_data else None
        if new_role == Role.BLOCKED:
            cleared = schedule.clear_answers([obj.text], user, edition=edition)
            blocking.report(request, [obj.text], cleared)
        elif new_role and change and form.initial["role"] == Role.BLOCKED:
            message = _("%(word)s was blocked. Players can now use it.")
            messages.warning(request, message % {"word": obj.spelling.upper()})
        if new_role == Role.GUESS:
            today.drop_stale_word(edition)
        if new_role == Role.TARGET:
            actions.warn_of_plurals(request, [obj.text])
        if obj.difficulty is None:
            # All unrated targets at once, which is far quicker than a page of them one by one.
            is_asked = not change or "difficulty" in form.changed_data
            unrated = Q(role=Role.TARGET) | Q(text__in=[obj.text] if is_asked else [])
            # Rating takes a moment, and on SQLite an open transaction holds up every other write.
            transaction.on_commit(lambda: rating.rate_unrated(unrated, edition=edition))

    def construct_change_message(
        self, request: AdminRequest, form: Any, formsets: Any, add: bool = False
    ) -> Any:
        """A summary and its details."""
        word, changed = form.instance, form.changed_data
        if add:
            return joined([Said("Added a word."), roles.CHANGES[word.role]]), ""
        told = [roles.CHANGES[word.role] if name == "role" else _CHANGES[name] for name in changed]
        return joined(told), joined(_former(name, form.initial[name]) for name in changed)

    def log_addition(self, request: AdminRequest, obj: Word, message: Any) -> Any:
        history.record_words(request.user, [obj.pk], message[0], ADDITION, edition=request.edition)

    def log_change(self, request: AdminRequest, obj: Word, message: Any) -> Any:
        summary, details = message
        if summary:
            user, edition = request.user, request.edition
            history.record_words(
                user, [obj.pk], summary, details={obj.pk: details}, edition=edition
            )


def _former(field: str, value: Any) -> Text:
    if field == "role":
        return roles.FORMER[value]
    if field == "definition" and value:
        return Said("The meaning was “%(text)s”.", text=value)
    if field == "difficulty" and value:
        return Said("The difficulty was %(number)s.", number=value)
    return Said("Was “%(text)s”.", text=str(value)) if value else ""
