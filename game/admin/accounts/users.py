"""Django's pages for users and groups, without its widgets that a screen reader cannot name."""

from typing import Any

from django import forms
from django.contrib.admin import AdminSite
from django.contrib.auth.admin import GroupAdmin, UserAdmin
from django.contrib.auth.models import Group, User
from django.db import models

_TICK_BOXES: dict[str, Any] = {
    "filter_horizontal": [],
    "formfield_overrides": {models.ManyToManyField: {"widget": forms.CheckboxSelectMultiple}},
}


def register(site: AdminSite) -> None:
    """In place of Django's own, which importing `UserAdmin` has registered."""
    site.unregister([User, Group])
    site.register(User, UserAdmin, readonly_fields=["last_login", "date_joined"], **_TICK_BOXES)
    site.register(
        Group, GroupAdmin, change_list_template="admin/accounts/groups.html", **_TICK_BOXES
    )
