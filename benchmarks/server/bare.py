"""The least that Django can do: one view and no middleware. These are its settings and URLs."""

from django.http import HttpRequest, JsonResponse
from django.urls import path

SECRET_KEY = "benchmark"
ALLOWED_HOSTS = ["127.0.0.1"]
ROOT_URLCONF = __name__


def answer(request: HttpRequest) -> JsonResponse:
    return JsonResponse({"valid": True})


urlpatterns = [path("api/guess", answer), path("healthz", answer)]
