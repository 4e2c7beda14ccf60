"""Brand: an edition's name, logo, colour and link home, and how they will look."""

import base64
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from game import editions
from game.admin import access, pages
from game.admin.editions.brand_form import BrandForm
from game.admin.request import AdminRequest
from game.editions import branding
from game.models import Edition
from game.rules import colors


@access.takes_uploads
@access.requires("game.change_edition")
def brand_view(request: AdminRequest) -> HttpResponse:
    edition = request.edition
    form = BrandForm(request)
    if form.can_save() and "preview" not in request.POST:
        with transaction.atomic():
            editions.change(edition, request.user, **form.changes())
            if form.logo is not None:
                branding.set_logo(edition, request.user, form.logo)
        messages.success(request, _("Saved. Players see it from now on."))
        return redirect(request.path)
    return pages.render(
        request,
        "admin/editions/brand.html",
        _("Logo and colour"),
        form=form,
        **_preview(edition, form),
    )


def _preview(edition: Edition, form: BrandForm) -> dict[str, Any]:
    """The saved brand, with the form's valid fields in place of its own."""
    brand = dict(form.saved) | getattr(form, "cleaned_data", {})
    name, accent = brand["name"], brand["accent"]
    logo = branding.logo_of(edition.pk) if form.logo is None else form.logo

    def drawn(picture: str) -> str:
        is_own = branding.is_own(picture, name, accent, bool(logo))
        content = is_own and branding.draw(picture, name, accent, logo)
        return f"data:image/png;base64,{base64.b64encode(content).decode()}" if content else ""

    shades = colors.for_themes(accent) if accent else colors.Shades("", "")
    return {
        "name": name,
        "accent": accent,
        "themes": shades._asdict(),
        "least_contrast": colors.LEAST_CONTRAST,
        "logo": drawn("logo"),
        "icon": drawn("icon-180"),
        "social": drawn("social"),
    }
