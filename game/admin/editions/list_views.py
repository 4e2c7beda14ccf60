"""The editions that an account may use, and making another."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse

from game import editions
from game.admin import access, pages, submissions
from game.admin.editions.forms import AddEditionForm
from game.admin.request import AdminRequest


def editions_view(request: AdminRequest) -> HttpResponse:
    listed = access.editions_of(request.user).prefetch_related("curators")
    rows = [(edition, pages.edition_admin_url(edition)) for edition in listed]
    return pages.render(request, "admin/editions/list.html", "Editions", rows=rows)


@access.requires(access.ADD_EDITION)
def add_view(request: AdminRequest) -> HttpResponse:
    form = AddEditionForm(request.POST or None, request.edition.language)
    if form.is_valid():
        editions.load_language(form.cleaned_data)
        try:
            return submissions.save_once(request, lambda: _make(request, **form.cleaned_data))
        except ValidationError as refusal:
            form.add_error(None, refusal)
    return pages.render(request, "admin/editions/add.html", "Make an edition", form=form)


def _make(request: AdminRequest, name: str, slug: str, preset: str, **fields: object) -> str:
    user, rules = request.user, editions.PRESETS[preset].rules
    slug = slug or editions.free_slug(name)
    edition = editions.create(slug, user, name=name, owner=user, **rules, **fields)
    edition.curators.add(user)
    messages.success(request, f"{edition} is ready. Add your words, and share its address.")
    return pages.edition_admin_url(edition)
