"""Share and embed: the address of the daily, a link or a set, and the code that frames it."""

from fnmatch import fnmatchcase
from urllib.parse import urlsplit

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html

from game import editions
from game.admin import access, pages
from game.admin.links.forms import EmbeddingForm
from game.admin.request import AdminRequest
from game.models import Edition, Puzzle
from game.play import previews, sets
from game.rules.origins import read_origin

_CODE = (
    '<iframe src="{}" title="{}" width="100%" height="640" loading="lazy" '
    'allow="clipboard-write; web-share" style="max-width: 520px; border: 0"></iframe>'
)
_ROUTES = {"link": "challenge", "set": "set"}


@access.requires("game.view_puzzle")
def share_view(request: AdminRequest) -> HttpResponse:
    edition = request.edition
    choices, chosen = _choices(edition), request.GET.get("what", "")
    kind, _, public_id = chosen.partition("-")
    if chosen and not any(chosen in group for group in choices.values()):
        raise Http404
    form = EmbeddingForm(request)
    if request.method == "POST":
        access.check(request, "game.change_edition")
        if form.can_save():
            editions.change(edition, request.user, **form.changes())
            messages.success(request, "Saved.")
            return redirect(request.get_full_path())
    route = (_ROUTES[kind], public_id) if chosen else ("home",)
    address = pages.public_url(request, *route)
    # A link is listed by its word, which the code must not give away.
    title = f"{edition}: {choices['Sets'][chosen]}" if kind == "set" else str(edition)
    return pages.render(
        request,
        "admin/links/share.html",
        "Share and embed",
        form=form,
        can_change=request.user.has_perm("game.change_edition"),
        choices={label: group for label, group in choices.items() if group},
        chosen=chosen,
        address=address,
        qr_code=pages.qr_code(address),
        code=format_html(_CODE, address, title),
        # On the admin's own host, which need not be the public one.
        preview=urlsplit(_preview(request, kind, public_id)).path,
        is_secure=address.startswith("https:"),
        unlisted=_unlisted_origin(edition),
    )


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
        "Sets": {f"set-{each.public_id}": each.title for each in sets.listed(edition)},
        "Links": {f"link-{each.public_id}": f"Link to {each.spelling.upper()}" for each in links},
    }


def _unlisted_origin(edition: Edition) -> str:
    """That of the publisher's page, if it may not frame the game."""
    try:
        origin = read_origin(edition.page_address)
    except ValueError:
        return ""
    return "" if any(fnmatchcase(origin, each) for each in edition.embed_from.split()) else origin
