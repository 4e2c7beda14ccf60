"""What the lists of words and of refused guesses share."""

import re
from collections.abc import Collection
from typing import Any, TypeVar

from django.contrib import admin
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import BadRequest
from django.db.models import Model
from django.http import HttpResponse

from game.admin.menu import Text
from game.admin.request import AdminRequest

M = TypeVar("M", bound=Model)

_ROW_ID = re.compile(r"[0-9]{1,18}")


class ListAdmin(admin.ModelAdmin[M]):
    list_title: Text

    def lookup_allowed(self, lookup: str, value: str, request: AdminRequest | None = None) -> bool:
        filters = self.get_list_filter(request) if request else self.list_filter
        # Django would pass any lookup to the database, such as a broken regular expression.
        return any(lookup == getattr(each, "parameter_name", None) for each in filters)

    def current_ids(self, request: AdminRequest, ids: Collection[str]) -> dict[str, str]:
        """The row that each of these ids stands for now, less those that can be no row's."""
        return {each: each for each in ids if _ROW_ID.fullmatch(each)}

    def changelist_view(self, request: AdminRequest, extra_context: Any = None) -> HttpResponse:
        posted = request.POST.lists()
        ids = {
            name: each
            for name, each in posted
            if name == ACTION_CHECKBOX_NAME or name.endswith("-id")
        }
        if sent := {each for values in ids.values() for each in values}:
            current = self.current_ids(request, sent)
            if sent - current.keys():
                raise BadRequest("There is no such row.")
            request.POST = data = request.POST.copy()  # type: ignore[assignment]
            for name, values in ids.items():
                data.setlist(name, [current[each] for each in values])
        return super().changelist_view(request, {"title": self.list_title})
