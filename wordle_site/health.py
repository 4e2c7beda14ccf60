from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_safe

from game.models import SiteState


@require_safe
def healthz(request: HttpRequest) -> JsonResponse:
    """Ask the database itself, not the worker's copy. The middleware answers for a failure."""
    SiteState.objects.exists()
    return JsonResponse({"status": "ok"})
