"""The editions that an account may use, and making another."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from game import editions
from game.admin import access, pages, submissions
from game.admin.editions.forms import AddEditionForm
from game.admin.request import AdminRequest
from game.models.editions import EditionKind
from game.rules.languages import LANGUAGES


def editions_view(request: AdminRequest) -> HttpResponse:
    listed = access.editions_of(request.user).prefetch_related("curators")
    rows = [(edition, pages.edition_admin_url(edition)) for edition in listed]
    shown = {"rows": rows, "to_ask": pages.superusers()}
    return pages.render(request, "admin/editions/list.html", _("My games"), **shown)


@access.requires(access.ADD_EDITION)
def add_view(request: AdminRequest) -> HttpResponse:
    spoken = get_language().partition("-")[0]
    # English is also what a browser in any other language gets, so it says nothing.
    language = spoken if spoken in LANGUAGES.keys() - {"en"} else request.edition.language
    form = AddEditionForm(request.POST or None, language)
    if form.is_valid():
        editions.load_language(form.cleaned_data)
        try:
            return submissions.save_once(request, lambda: _make(request, **form.cleaned_data))
        except ValidationError as refusal:
            form.add_error(None, refusal)
    return pages.render(request, "admin/editions/add.html", _("Make a game"), form=form)


def _make(
    request: AdminRequest, name: str, slug: str, suggested_slug: str, preset: str, **fields: object
) -> str:
    user, rules = request.user, editions.PRESETS[preset]
    slug = slug or editions.free_slug(suggested_slug or name)
    edition = editions.create(slug, user, name=name, owner=user, **rules, **fields)
    edition.curators.add(user)
    messages.success(request, _("%(game)s is ready for your words.") % {"game": edition})
    # A class is made for its teacher's words. The others can do with the standard ones.
    is_class = edition.kind == EditionKind.CLASS
    return pages.edition_admin_url(edition, "game_set_add" if is_class else "index")
