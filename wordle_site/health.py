from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.models import SiteState


@require_safe
@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """Ask the database itself, not the worker's copy. OutageMiddleware answers for a failure."""
    SiteState.objects.exists()
    return JsonResponse({"status": "ok"})
