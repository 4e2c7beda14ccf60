"""What a real gunicorn does with awkward clients, proxies and signals."""

import http.client
import json
import logging
import re
import signal
import socket
from contextlib import ExitStack

import pytest
import requests

from tests.support.site import ROOT
from wordle_site.logs import DiscreetFormatter


def test_serve_prints_the_url_and_how_to_create_a_curator(own_site):
    own_site.kill()
    site = own_site.start("--no-prepare", "--workers", "1")
    assert f"Play at {site.url}/\n" in site.log.read_text()
    assert f"run: WORDLE_DATA_DIR={site.data_dir} " in site.log.read_text()
    assert "manage.py createsuperuser\n" in site.log.read_text()
    link = re.search(r"/admin/invitation/\w+/", site.log.read_text())[0]
    assert "first account" in site.get(link).text
    assert site.get("/healthz").json() == {"status": "ok"}


def test_a_file_where_serve_is_run_stands_in_for_no_module(copy_site, tmp_path, monkeypatch):
    site = copy_site()
    (tmp_path / "api.py").write_text("raise SystemExit('The wrong api')")
    monkeypatch.chdir(tmp_path)
    try:
        assert site.start("--no-prepare", "--workers", "1").get("/api/daily").status_code == 200
    finally:
        site.kill()


@pytest.mark.parametrize("path", ["/", "/api/daily", "/admin/login/"])
def test_a_rejected_host_is_told_the_fix(site, path):
    response = site.get(path, headers={"Host": "words.example"})
    assert response.status_code == 400
    assert "set WORDLE_URL" in response.text


def test_bound_to_every_address_the_site_answers_to_the_one_reached(copy_site):
    site = copy_site()
    site.spawn(ROOT / "manage.py", "serve", "--no-prepare", "--bind", f"0.0.0.0:{site.port}")
    try:
        site.wait_for_answer()
        assert site.get("/", headers={"Host": "127.0.0.2"}).status_code == 400
        assert requests.get(f"http://127.0.0.2:{site.port}/", timeout=30).status_code == 200
    finally:
        site.kill()


@pytest.mark.parametrize("parameter", ["charset=hex", "charset=utf-16", "a*=nonsense''%41"])
def test_odd_content_type_parameters_are_ignored(site, parameter):
    headers = {"Content-Type": f"application/json; {parameter}"}
    assert site.post("/api/challenge?a=b", {"word": "otter"}, headers=headers).status_code == 200


def test_a_chunked_body_is_read(site):
    response = requests.post(
        f"{site.url}/api/challenge",
        data=iter([b'{"word":', b'"garden"}']),
        headers={"Content-Type": "application/json"},
        timeout=30,
    )
    assert response.json()["length"] == 6


def test_idle_and_half_sent_requests_do_not_hold_up_others(site):
    with ExitStack() as stack:
        for start in [b""] * 50 + [b"GET / HTTP/1.1\r\nHost: loc"] * 50:
            stack.enter_context(socket.create_connection(("127.0.0.1", site.port))).sendall(start)
        assert site.get("/api/daily").json()["number"] == 4


def test_sigterm_finishes_a_request_in_flight(own_site):
    body = json.dumps({"word": "garden"}).encode()
    client = http.client.HTTPConnection("127.0.0.1", own_site.port, timeout=30)
    client.putrequest("POST", "/api/challenge")
    client.putheader("Content-Type", "application/json")
    client.putheader("Content-Length", len(body))
    client.putheader("Expect", "100-continue")
    client.endheaders(body[:5])
    assert client.sock.recv(100).startswith(b"HTTP/1.1 100")

    own_site.process.send_signal(signal.SIGTERM)
    own_site.wait_for_refresh()
    client.send(body[5:])
    assert json.load(client.getresponse())["length"] == 6
    client.close()
    assert own_site.process.wait(30) == 0


def test_a_sub_path_works_whether_or_not_the_proxy_strips_it(make_site):
    site = make_site(WORDLE_URL="https://words.example/games/wordle/", WORDLE_PROXY_COUNT=1)
    for base in [site.url, f"http://127.0.0.1:{site.port}"]:
        options = {"headers": {"Host": "words.example"}, "allow_redirects": False, "timeout": 30}
        assert requests.get(f"{base}/api/daily", **options).json()["number"] == 4
        redirect = requests.get(f"{base}/admin/", **options).headers["Location"]
        assert redirect == "/games/wordle/admin/login/?next=/games/wordle/admin/"


def test_an_edit_is_live_in_every_worker_within_two_seconds(make_site):
    site = make_site(workers=3)
    guess = {"wordId": site.get("/api/daily").json()["wordId"], "guess": "hello", "tryNo": 1}
    assert all(site.post("/api/guess", guess).json()["valid"] for _ in range(20))
    site.sql("UPDATE game_word SET role = 'blocked' WHERE role = 'guess'")
    site.wait_for_refresh()
    assert not any(site.post("/api/guess", guess).json()["valid"] for _ in range(20))


def test_numpy_and_openpyxl_stay_off_the_start_up_and_guess_paths(copy_site):
    code = """
import sys
from django.test import Client
client = Client(headers={"Host": "localhost"})
guess = {"wordId": client.get("/api/daily").json()["wordId"], "guess": "hello", "tryNo": 6}
assert client.post("/api/guess", guess, content_type="application/json").json()["word"]
print(sorted({"numpy", "openpyxl"} & set(sys.modules)))
"""
    assert copy_site().shell(code) == "[]"


def test_an_error_reaches_standard_error_with_debug_off(own_site):
    own_site.sql("UPDATE game_word SET difficulty = 'crane'")
    assert own_site.get("/api/daily").status_code == 500
    assert "builtins.TypeError" in own_site.log.read_text()


def test_a_damaged_database_gives_503_on_every_path(own_site):
    with own_site.database.open("r+b") as file:
        file.write(b"damaged" * 20)
    own_site.wait_for_refresh()
    assert [own_site.get(path).status_code for path in ["/", "/api/daily", "/healthz"]] == [503] * 3
    assert "file is not a database" in own_site.log.read_text()


def test_a_health_check_may_name_any_host(site):
    assert site.get("/healthz", headers={"Host": "192.0.2.1:8000"}).status_code == 200


def test_head_requests_are_answered_and_not_logged(own_site):
    logged = own_site.log.read_text()
    for path in ["/", "/healthz"]:
        assert requests.head(own_site.url + path, timeout=30).status_code == 200
    assert own_site.get("/healthz").ok
    assert own_site.log.read_text() == logged


def test_a_logged_error_shows_its_causes_but_not_their_messages():
    word = "zorua"
    with pytest.raises(ValueError, match=word) as caught:
        raise ValueError(word) from KeyError(word)
    record = logging.makeLogRecord({"msg": "Failed", "exc_info": (caught.type, caught.value, None)})
    logged = DiscreetFormatter().format(record)
    assert "builtins.KeyError" in logged
    assert __file__ in logged
    assert word not in logged
