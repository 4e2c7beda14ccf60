"""Input past a limit is refused by its size, and says what the limit is."""

import http.client

import pytest

from tests.support.data import main

MEGABYTE = 1024 * 1024


@pytest.mark.parametrize("path", ["/admin/login/", "/admin/game/import/", "/"])
def test_a_strangers_upload_is_refused_before_any_of_it_is_sent(site, path):
    connection = http.client.HTTPConnection("127.0.0.1", site.port, timeout=30)
    headers = {"Content-Length": 200 * MEGABYTE, "Content-Type": "multipart/form-data; boundary=x"}
    connection.request("POST", path, headers=headers | {"Cookie": f"wordle_csrf={'a' * 32}"})
    reply = connection.getresponse()
    assert (reply.status, b"nothing was saved" in reply.read()) == (413, True)
    connection.close()


@pytest.mark.parametrize(
    ("page", "field", "megabytes", "status", "message"),
    [
        ("import", "text", 33, 413, "A list can be up to 10 MB"),
        ("import", "text", 11, 200, "larger than 10 MB"),
        ("settings", "name", 3, 413, "A form can hold 2.5 MB"),
        ("links", "word", 2, 200, "at most 200 characters"),
        ("share", "embed_from", 2, 200, "at most 20000 characters"),
    ],
)
def test_a_curators_form_names_its_limit(admin_client, page, field, megabytes, status, message):
    reply = admin_client.post(
        f"/admin/game/{page}/", {field: "x" * megabytes * MEGABYTE, "role": "target"}
    )
    assert (reply.status_code, message in reply.text) == (status, True)
    assert main().name == ""
