"""Downloads of the words and the schedule."""

from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.utils.http import content_disposition_header

from game.admin import access
from game.admin.request import AdminRequest
from game.lists import exporting
from game.models import Edition, Role

# Without it, Excel garbles accents.
BYTE_ORDER_MARK = "\ufeff"


@access.requires("game.view_word")
def export_words_view(request: AdminRequest) -> HttpResponse:
    role = request.GET.get("role")
    if role and role not in Role.values:
        raise BadRequest("There is no such role.")
    edition = request.edition
    csv = exporting.words_csv(role, edition=edition)
    return download(edition, f"{role}-words" if role else "words", csv)


@access.requires("game.view_puzzle")
def export_schedule_view(request: AdminRequest) -> HttpResponse:
    edition = request.edition
    return download(edition, "schedule", exporting.schedule_csv(edition=edition))


def csv_headers(edition: Edition, name: str) -> dict[str, str | None]:
    name = name if edition.is_main else f"{edition.slug}-{name}"
    disposition = content_disposition_header(True, f"{name}-{edition.clock.today()}.csv")
    return {"Content-Type": "text/csv; charset=utf-8", "Content-Disposition": disposition}


def download(edition: Edition, name: str, csv: str) -> HttpResponse:
    return HttpResponse(BYTE_ORDER_MARK + csv, headers=csv_headers(edition, name))
