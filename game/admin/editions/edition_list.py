"""The editions that an account may use, and making another."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from game import editions
from game.admin import access, pages
from game.admin.editions.edition_forms import MakeForm
from game.models import Edition


def editions_view(request: HttpRequest) -> HttpResponse:
    listed = access.editions_of(pages.curator(request)).prefetch_related("curators")
    rows = [(edition, pages.desk_of(edition)) for edition in listed]
    if not rows:
        pages.demand(request, access.ADD_EDITION)
    return pages.show(request, "admin/game/editions.html", "Editions", rows=rows)


@pages.requires(access.ADD_EDITION)
def make_view(request: HttpRequest) -> HttpResponse:
    form = MakeForm(request.POST or None, pages.edition(request).language)
    if form.is_valid():
        try:
            edition = _make(request, **form.cleaned_data)
        except ValidationError as refusal:
            form.add_error(None, refusal)
        else:
            messages.success(request, f"{edition} is ready. Add your words, and share its address.")
            return redirect(pages.desk_of(edition))
    return pages.show(request, "admin/game/edition_add.html", "Make an edition", form=form)


@transaction.atomic
def _make(request: HttpRequest, name: str, slug: str, preset: str, **fields: object) -> Edition:
    user, rules = pages.curator(request), editions.PRESETS[preset].rules
    edition = editions.create(slug or editions.free_slug(name), user, name=name, **rules, **fields)
    edition.curators.add(user)
    return edition
