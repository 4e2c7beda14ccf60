import pytest

from game.models import Edition
from game.play import puzzles

pytestmark = pytest.mark.django_db

POSTS = ["guess", "play-again", "challenge", "hint", "summary", "analysis"]
FIELDS = ["wordId", "guess", "tryNo", "guesses", "word", "seen", "skill", "length", "gaveUp"]


def error_of(response):
    assert response["Content-Type"] == "application/json"
    assert response["Cache-Control"] == "no-store"
    [(key, error)] = response.json().items()
    assert key == "error"
    assert error["message"]
    return response.status_code, error["code"]


def every_field(value):
    return "{" + ",".join(f'"{name}":{value}' for name in FIELDS) + "}"


BAD_BODIES = {
    "cut short": "{",
    "deep": "[" * 8000 + "]" * 8000,
    "deep fields": every_field("[" * 800 + "]" * 800),
    "list": "[]",
    "null": "null",
    "string": '"crane"',
    "long number": "9" * 5000,
    "not a number": every_field("NaN"),
    "infinite": every_field("1e999"),
    "huge": every_field("9" * 400),
    "surrogate": every_field('["\\ud800"]'),
    "not UTF-8": b'{"guess": "\xff"}',
    "NUL": "\0",
}


@pytest.mark.parametrize("body", BAD_BODIES)
def test_a_malformed_body_is_an_invalid_request(client, root, today, body):
    for path in POSTS:
        response = client.post(
            f"{root}api/{path}", BAD_BODIES[body], content_type="application/json"
        )
        assert error_of(response) == (400, "invalid_request"), path


def test_an_oversized_body_is_refused(guess):
    assert error_of(guess("a" * 17_000)) == (413, "too_large")


@pytest.mark.parametrize("kind", ["text/plain", "application/x-www-form-urlencoded", "*/*", "?"])
def test_only_json_is_taken(client, root, kind):
    response = client.post(f"{root}api/guess", "{}", content_type=kind)
    assert error_of(response) == (415, "unsupported_media_type")


@pytest.mark.parametrize("path", ["", "nothing", "daily/", "puzzles/x", "puzzles/" + "9" * 5000])
def test_an_unknown_path_is_a_json_404(get, path):
    assert error_of(get(path)) == (404, "not_found")


@pytest.mark.parametrize("path", ["daily", "guess", "schema", "nothing"])
def test_every_path_of_a_closed_or_missing_edition_says_so(client, edition, get, path):
    Edition.objects.filter(pk=edition.pk).update(closed=True)
    assert error_of(get(path)) == (404, "closed")
    assert error_of(client.get(f"/e/nobody/api/{path}")) == (404, "not_found")


def test_a_wrong_method_names_the_right_one(get):
    response = get("guess")
    assert error_of(response) == (405, "method_not_allowed")
    assert "POST" in response["Allow"]


def test_a_flood_of_query_parameters_is_an_invalid_request(get, today):
    assert error_of(get("daily?" + "a&" * 1500)) == (400, "invalid_request")


def test_accept_and_authorization_headers_are_ignored(get, today):
    headers = {"Accept": "text/html", "Authorization": "Basic YTpi"}
    assert get("daily?format=xml", headers=headers).json()["number"] == 4


def test_a_fault_of_ours_is_logged_and_has_the_same_shape(guess, monkeypatch, caplog):
    monkeypatch.setattr(puzzles, "find", None)
    assert error_of(guess("crane")) == (500, "server_error")
    assert caplog.records[0].exc_info


def test_the_schema_takes_no_parameters(get):
    assert get("schema?version=%0a&lang=%00").json()["info"]["version"] == "1"


def test_a_nul_in_a_cookie_is_no_server_error(client, db):
    cookie = 'wordle_session="aaaaaaaaaa\\000aaaaaaaaaaaa"'
    assert client.get("/admin/", headers={"Cookie": cookie}).status_code in {302, 400}
