"""Saving a word from its form or its row of a list, and what the history then says."""

from typing import Any

from django.contrib import messages
from django.contrib.admin.models import ADDITION
from django.db import transaction
from django.utils.text import get_text_list

from game import history
from game.admin.changelist import ListAdmin
from game.admin.request import AdminRequest
from game.admin.words import blocking, word_actions
from game.models import Role, Word
from game.schedule import playing_days
from game.words import additions, dictionary, roles


class WordSaving(ListAdmin[Word]):
    def save_model(self, request: AdminRequest, obj: Word, form: Any, change: bool) -> None:
        if change and not form.changed_data:
            return
        user, edition = request.user, request.edition
        playing_days.settle(edition)
        if str(obj.pk) == obj.text:
            # A stand-in, whose word gets a row now if it was only shipped.
            obj.pk = dictionary.own([obj.text], edition)[obj.text].pk
        if not change or "role" in form.changed_data:
            obj.chosen = obj.role == Role.TARGET
        fields = [*form.changed_data, *(["chosen"] if "role" in form.changed_data else [])]
        obj.save(update_fields=fields if change else None)
        own = Word.everywhere.of(edition)
        saved = own.filter(pk=obj.pk)
        if obj.role == Role.BLOCKED and "role" in form.changed_data:
            cleared = roles.take_off_future_days(saved, user, edition=edition)
            blocking.report(request, cleared, blocking.links_to(saved))
        elif change and "role" in form.changed_data and form.initial["role"] == Role.BLOCKED:
            messages.warning(
                request, f"{obj.spelling.upper()} was blocked. Players can now use it."
            )
        if obj.role == Role.TARGET and (not change or "role" in form.changed_data):
            word_actions.warn_of_plurals(request, [obj.text])
        if obj.difficulty is None:
            # All unrated targets at once, which is far quicker than a page of them one by one.
            asked = not change or "difficulty" in form.changed_data
            unrated = own.targets() | (saved if asked else saved.none())
            # Rating takes a moment, and on SQLite an open transaction holds up every other write.
            transaction.on_commit(lambda: additions.rate_unrated(unrated, edition=edition))

    def construct_change_message(
        self, request: AdminRequest, form: Any, formsets: Any, add: bool = False
    ) -> Any:
        if add:
            return f"Added as “{form.instance.get_role_display()}”."
        deeds = [roles.DEEDS[form.instance.role]] if "role" in form.changed_data else []
        if others := [name for name in form.changed_data if name != "role"]:
            deeds.append(f"Changed the {get_text_list(others, 'and')}.")
        was = [_former(name, form.initial[name]) for name in form.changed_data]
        return f"{' '.join(deeds)}\n{' '.join(was)}".strip()

    def log_addition(self, request: AdminRequest, obj: Word, message: Any) -> Any:
        user, edition = request.user, request.edition
        history.record_words(user, [obj.pk], message, ADDITION, edition=edition)

    def log_change(self, request: AdminRequest, obj: Word, message: Any) -> Any:
        if message:
            user, edition = request.user, request.edition
            history.record_words(user, [obj.pk], message, edition=edition)


def _former(field: str, value: Any) -> str:
    if field == "role":
        return roles.FORMER[value]
    return f"The {field} was “{value}”." if value else f"It had no {field}."
