"""Share and embed: the address of the daily, a link or a set, and the code that embeds it."""

from fnmatch import fnmatchcase
from urllib.parse import urlsplit

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext as _

from game import editions
from game.admin import access, pages
from game.admin.links.share_forms import EmbeddingForm, LookForm
from game.admin.request import AdminRequest
from game.models import Edition, EditionKind, Puzzle
from game.play import previews, sets
from game.rules.origins import read_origin

_IFRAME = (
    '<iframe src="{}" title="{}" width="100%" height="640" loading="lazy" '
    'allow="clipboard-write; web-share" style="max-width: 520px; border: 0"></iframe>'
)
_ROUTES = {"link": "challenge", "set": "set"}


@access.requires("game.view_puzzle")
def share_view(request: AdminRequest) -> HttpResponse:
    edition = request.edition
    choices, chosen = _choices(edition), request.GET.get("what", "")
    names = {value: name for group in choices.values() for value, name in group.items()}
    kind, _dash, public_id = chosen.partition("-")
    if chosen and chosen not in names:
        raise Http404
    form = EmbeddingForm(request)
    if request.method == "POST":
        access.check(request, "game.change_edition")
        if form.can_save():
            editions.change(edition, request.user, **form.changes())
            messages.success(request, _("Saved."))
            return redirect(request.get_full_path())
    route = (_ROUTES[kind], public_id) if chosen else ("home",)
    address = pages.public_url(request, *route)
    # A link is listed by its word, which the code must not give away.
    title = f"{edition}: {names[chosen]}" if kind == "set" else str(edition)
    look = LookForm(request.GET)
    page = "/".join(route) if chosen else "daily"
    is_class = edition.kind == EditionKind.CLASS
    return pages.render(
        request,
        "admin/links/share.html",
        _("Share") if is_class else _("Share and embed"),
        is_class=is_class,
        form=form,
        can_change=request.user.has_perm("game.change_edition"),
        choices={label: group for label, group in choices.items() if group},
        chosen=chosen,
        address=address,
        qr_code=pages.qr_code(address),
        look=look,
        script=_script(request, page, look),
        iframe=format_html(_IFRAME, address, title),
        # On the admin's own host, which need not be the public one.
        preview=urlsplit(_preview(request, kind, public_id)).path,
        is_secure=address.startswith("https:"),
        unlisted=_unlisted_origin(edition),
    )


def _script(request: AdminRequest, page: str, look: LookForm) -> str:
    options = {"page": page} | (look.cleaned_data if look.is_valid() else {})
    data = format_html_join(" ", 'data-{}="{}"', (item for item in options.items() if item[1]))
    source = pages.public_url(request, "embed_script")
    return format_html('<script src="{}" {} async></script>', source, data)


def _preview(request: AdminRequest, kind: str, public_id: str) -> str:
    """The address of a copy, since a guess at the real one would count, and fix today's word."""
    edition, today = request.edition, request.edition.clock.today()
    if kind == "set":
        word_set = previews.of_set(sets.listed(edition).get(public_id=public_id))
        return pages.public_url(request, "set", word_set.public_id)
    if kind == "link":
        link = previews.of_puzzle(Puzzle.objects.of(edition).get(public_id=public_id))
        return pages.public_url(request, "challenge", link.public_id)
    return pages.public_url(
        request, "day_preview", today, previews.of_day(today, edition).public_id
    )


def _choices(edition: Edition) -> dict[str, dict[str, str]]:
    links = Puzzle.objects.of(edition).links().order_by("-pk")
    return {
        _("Lists"): {f"set-{each.public_id}": each.title for each in sets.listed(edition)},
        _("Single words"): {f"link-{each.public_id}": each.spelling.upper() for each in links},
    }


def _unlisted_origin(edition: Edition) -> str:
    """That of the publisher's page, if it may not frame the game."""
    try:
        origin = read_origin(edition.page_address)
    except ValueError:
        return ""
    return "" if any(fnmatchcase(origin, each) for each in edition.embed_from.split()) else origin
