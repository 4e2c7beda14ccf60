"""What the admin's change lists share."""

import re
from typing import Any, TypeVar

from django.contrib import admin
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import BadRequest
from django.db.models import Model
from django.http import HttpResponse

from game.admin.request import AdminRequest

M = TypeVar("M", bound=Model)

_ROW_ID = re.compile(r"[0-9]{1,18}")


class ListAdmin(admin.ModelAdmin[M]):
    list_title: str

    def lookup_allowed(self, lookup: str, value: str, request: AdminRequest | None = None) -> bool:
        filters = self.get_list_filter(request) if request else self.list_filter
        # Django would pass any lookup to the database, such as a broken regular expression.
        return any(lookup == getattr(each, "parameter_name", None) for each in filters)

    def is_row_id(self, request: AdminRequest, value: str) -> bool:
        return bool(_ROW_ID.fullmatch(value))

    def changelist_view(self, request: AdminRequest, extra_context: Any = None) -> HttpResponse:
        for name, values in request.POST.lists():
            names_rows = name == ACTION_CHECKBOX_NAME or name.endswith("-id")
            if names_rows and not all(self.is_row_id(request, value) for value in values):
                raise BadRequest("There is no such row.")
        return super().changelist_view(request, {"title": self.list_title})
