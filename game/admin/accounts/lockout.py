"""The page for someone whom django-axes has locked out."""

from typing import Any

from django.http import HttpResponse
from django.utils.translation import gettext as _

from game.admin import pages


def locked_out(request: Any, *details: Any) -> HttpResponse:
    return pages.render_error(request, 429, "admin/locked_out.html", _("Too many failed sign-ins"))
