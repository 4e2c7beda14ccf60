"""The real settings, for tests that run in process."""

from wordle_site.settings import *  # noqa: F403
from wordle_site.settings import DATABASES, STATIC_ROOT, STORAGES

# Collected files are tested through a real server, in tests/browser and tests/site.
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
STATIC_ROOT.mkdir(exist_ok=True)
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if DATABASES["default"]["ENGINE"].endswith("sqlite"):
    # pytest-django knows SQLite by Django's own engine, and would make a file name of the path.
    DATABASES["default"]["TEST"] = {"NAME": ":memory:"}
