"""The admin of an edition other than main, which is served under /admin/e/<slug>/."""

from django.contrib import admin
from django.urls import path

handler404 = "game.admin.pages.not_found"

# Signing in, users and groups are the whole site's, and stay at /admin/.
_SITE_WIDE = ("login/", "accounts/", "invitation/", "auth/", "autocomplete/", "r/")
_pages = [each for each in admin.site.get_urls() if not str(each.pattern).startswith(_SITE_WIDE)]

urlpatterns = [path("", (_pages, "admin", admin.site.name))]
