"""Joining: one link for everyone, and those who have asked by it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from game.admin import pages
from game.admin.links import board
from members import roster
from members.admin import frame


def _link(request: HttpRequest) -> str | None:
    return roster.joining_link(pages.edition(request), frame.game_address(request))


@frame.requires(frame.MANAGE)
def joining_view(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        _act(request)
        stays = frame.has_members(pages.edition(request))
        return redirect(request.path if stays else pages.address(request, "index"))
    page = frame.page_of(request, list(frame.members(request).waiting().order_by("pk")))
    link = _link(request)
    return frame.show_tab(
        request,
        "joining.html",
        "Joining",
        address=link,
        qr_code=link and pages.qr_code(link),
        page=page,
        # Buttons name whom they mean, so nobody who asks meanwhile is let in unseen.
        shown=",".join(str(member.pk) for member in page),
    )


def _act(request: HttpRequest) -> None:
    user, edition = pages.curator(request), pages.edition(request)
    if "open" in request.POST:
        roster.open_joining(user, edition=edition)
        messages.success(request, "Joining is open. Share the link below.")
    elif "close" in request.POST:
        roster.close_joining(user, edition=edition)
        messages.success(request, "Joining is closed, and its link no longer works.")
    else:
        approving = "approve" in request.POST
        ids = frame.read_ids(request.POST.getlist("approve" if approving else "refuse"))
        if count := (roster.approve if approving else roster.turn_away)(ids, user, edition=edition):
            people = "1 person" if count == 1 else f"{count} people"
            messages.success(request, f"{'Approved' if approving else 'Turned away'} {people}.")
        if count < len(ids):
            messages.info(request, "Someone had been approved or turned away already.")


@frame.requires(frame.MANAGE)
def board_view(request: HttpRequest) -> HttpResponse:
    back = pages.address(request, "game_joining")
    if link := _link(request):
        return board.show(request, str(pages.edition(request)), link, back)
    return redirect(back)
