"""Downloads of the words and the schedule."""

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header

from game import clock
from game.admin import pages
from game.models import Edition, Role
from game.operations import exporting


@pages.requires("game.view_word")
def export_words_view(request: HttpRequest) -> HttpResponse:
    role = request.GET.get("role")
    if role and role not in Role.values:
        raise BadRequest("There is no such role.")
    edition = pages.edition(request)
    csv = exporting.words_csv(role, edition=edition)
    return _download(edition, f"{role}-words" if role else "words", csv)


@pages.requires("game.view_puzzle")
def export_schedule_view(request: HttpRequest) -> HttpResponse:
    edition = pages.edition(request)
    return _download(edition, "schedule", exporting.schedule_csv(edition=edition))


def _download(edition: Edition, name: str, csv: str) -> HttpResponse:
    name = name if edition.is_main else f"{edition.slug}-{name}"
    disposition = content_disposition_header(True, f"{name}-{clock.today()}.csv")
    # Without the byte-order mark, Excel garbles accents.
    return HttpResponse(
        csv.encode("utf-8-sig"),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )
