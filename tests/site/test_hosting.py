"""Sharing a host with other sites, and running on a bare system."""

import errno
import logging
import re

import requests

from wordle_site.logs import DiscreetFormatter

PASSWORD = "a long test password"
HSTS = """
from django.test import Client
reply = Client().get("/healthz", secure=True, headers={"Host": "example.org"})
print(reply.status_code, reply.get("Strict-Transport-Security"))
"""


def test_another_django_sites_cookies_do_not_stop_a_curator(make_site):
    site = make_site(WORDLE_URL="http://127.0.0.1:{port}/wordle/")
    site.shell(f"User.objects.create_superuser('curator', password={PASSWORD!r})")
    with requests.Session() as browser:
        for name in ["sessionid", "csrftoken"]:
            browser.cookies.set(name, "x" * 32, domain="127.0.0.1", path="/")
        page = browser.get(f"{site.url}/admin/")
        [token] = re.findall(r'name="csrfmiddlewaretoken" value="(\w+)"', page.text)
        form = {"username": "curator", "password": PASSWORD, "csrfmiddlewaretoken": token}
        assert browser.post(page.url, form).url == f"{site.url}/admin/"
        ours = {cookie.name for cookie in browser.cookies if cookie.path == "/wordle/admin/"}
        assert ours == {"wordle_session", "wordle_csrf"}


def test_hsts_is_sent_only_by_a_site_that_has_the_whole_host(copy_site):
    assert copy_site(WORDLE_URL="https://example.org/").shell(HSTS) == "200 max-age=31536000"
    assert copy_site(WORDLE_URL="https://example.org/wordle/").shell(HSTS) == "200 None"


def test_a_system_without_time_zones_will_do(copy_site):
    site = copy_site(PYTHONTZPATH="", WORDLE_TIME_ZONE="Pacific/Kiritimati")
    assert site.shell("from django.utils import timezone; print(timezone.localdate())") == (
        "2027-01-05"
    )


def test_the_log_gives_a_system_errors_reason_but_not_its_file():
    error = OSError(errno.ENOSPC, "zorua", "zorua.csv")
    record = logging.makeLogRecord({"msg": "Failed", "exc_info": (OSError, error, None)})
    assert DiscreetFormatter().format(record) == (
        "Failed\nbuiltins.OSError (No space left on device), raised at:"
    )
