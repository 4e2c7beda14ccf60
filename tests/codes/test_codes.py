import json
import re
from datetime import timedelta

import pytest
from django.core import serializers

from codes import api as codes_api
from codes import issuing, redeeming
from codes.models import Code, CodeKind
from game.models import Edition

KEY = "k3y" * 8


@pytest.fixture(autouse=True)
def _no_misses_yet(monkeypatch):
    monkeypatch.setattr(redeeming, "_unwritten_misses", 0)


@pytest.fixture
def paper(clock, make_edition):
    return make_edition("paper")


@pytest.fixture
def code(paper):
    return issuing.for_device(paper, CodeKind.SAVE, KEY)


@pytest.fixture
def redeem(client):
    return lambda sent, **more: client.post("/go", {"code": sent}, "application/json", **more)


def other_than(code):
    return f"{(int(code.digits) + 1) % 10**8:08}"


@pytest.mark.parametrize(
    "write",
    [
        lambda code: code.digits,
        lambda code: f" {code.digits[:4]} {code.digits[4:]} ",
        lambda code: "-".join(code.digits),
        lambda code: "".join(chr(0x660 + int(digit)) for digit in code.digits),
        lambda code: code.in_full,
    ],
)
def test_a_code_gives_its_key_once(code, redeem, write):
    reply = redeem(write(code)).json()
    assert reply == {"kind": "save", "key": KEY, "root": "/e/paper/", "place": ""}
    assert redeem(code.digits).status_code == redeem(code.in_full).status_code == 404


def test_only_who_has_a_whole_code_can_ask_whether_it_is_used(code, redeem, client):
    def state(sent):
        reply = client.post("/e/paper/api/code/check", {"code": sent}, "application/json").json()
        return reply["live"], reply["used"]

    partial = [code.digits, f"{code.digits}-{'a' * 12}"]
    assert [state(each) for each in partial] == [(False, False)] * 2
    assert state(code.in_full) == (True, False)
    assert redeem(code.digits).status_code == 200
    assert state(code.in_full) == (False, True)
    assert [state(each) for each in partial] == [(False, False)] * 2
    assert Code.objects.values_list("sealed_key", "key_digest").get() == ("", "")

    cancelled = issuing.for_device(code.edition, CodeKind.SAVE, KEY)
    issuing.cancel(KEY)
    assert (state(cancelled.in_full), state(code.in_full)) == ((False, False), (False, True))


def test_of_two_that_found_a_code_only_one_uses_it(code):
    first, second = redeeming.by_digits(code.digits), redeeming.in_full(code.in_full)
    assert redeeming.use(first) == KEY
    with pytest.raises(redeeming.WrongCode):
        redeeming.use(second)


def test_wrong_used_and_expired_codes_get_one_answer(paper, code, redeem, clock):
    used = issuing.for_device(paper, CodeKind.SAVE, KEY)
    assert redeem(used.digits).status_code == 200
    sent = [used.digits, other_than(code), f"{code.digits}-{'a' * 12}", "", "\0\ud800", "9" * 5000]
    replies = [redeem(each) for each in sent]
    clock.shift(timedelta(minutes=10))
    replies.append(redeem(code.digits))
    assert len({(reply.status_code, reply.content) for reply in replies}) == 1
    assert replies[0].json()["error"]["code"] == "wrong_code"


def test_wrong_codes_are_limited_and_right_ones_are_not(code, redeem, settings):
    settings.RATE_LIMIT = 100
    statuses = [redeem(other_than(code)).status_code for _ in range(110)]
    assert statuses == [404] * 2 + [429] * 108
    assert redeem(code.digits).status_code == 200


def test_a_flooding_address_is_not_heard_but_can_still_scan(paper, code, redeem, monkeypatch):
    monkeypatch.setattr(codes_api._FLOOD, "most", 5)
    for _ in range(8):
        redeem(other_than(code))
    assert redeeming._unwritten_misses == 5
    assert redeem(code.digits).status_code == 404
    assert redeem(code.in_full).status_code == 200
    another = issuing.for_device(paper, CodeKind.SAVE, KEY)
    assert redeem(another.digits, REMOTE_ADDR="192.0.2.1").status_code == 200


def test_wrong_tries_from_any_address_end_a_codes_digits_but_not_its_qr(code, redeem):
    Code.objects.update(misses=9_900)
    for number in range(100):
        assert redeeming.by_digits(code.digits) == code
        redeem(other_than(code), REMOTE_ADDR=f"192.0.2.{number}")
    assert redeem(code.digits).status_code == 404
    assert redeem(code.in_full).status_code == 200


def test_a_key_has_three_codes_at_most_and_none_once_cancelled(paper, code, redeem):
    later = [issuing.for_device(paper, CodeKind.SAVE, KEY) for _ in range(3)]
    assert list(Code.objects.order_by("pk")) == later
    issuing.cancel(KEY)
    assert not Code.objects.exists()


def test_a_dump_holds_no_key(code, redeem, settings):
    dump = serializers.serialize("json", Code.objects.all())
    assert KEY not in dump
    assert KEY.encode().hex() not in dump
    settings.SECRET_KEY = "another"
    assert redeem(code.digits).status_code == 404


def test_the_qr_carries_the_code_in_a_fragment(code, rf, settings):
    settings.PUBLIC_URL = "https://example.org/games/"
    shown = issuing.shown(rf.get("/", SCRIPT_NAME="/games"), code)
    assert shown["link"] == f"https://example.org/games/go#{code.in_full}"
    assert (shown["address"], shown["seconds"]) == ("example.org/games/go", 600)


def test_only_json_redeems_a_code(code, client, redeem):
    assert client.get("/go", {"code": code.digits}).status_code == 200
    assert client.post("/go", {"code": code.digits}).status_code == 415
    assert redeem(code.digits).status_code == 200


def test_go_serves_every_open_game_while_main_is_closed(code, client, redeem):
    Edition.objects.update(closed=True)
    assert 'name="code"' in client.get("/go").text
    assert redeem(code.digits).status_code == 404
    Edition.objects.filter(slug="paper").update(closed=False)
    assert redeem(code.digits).status_code == 200


@pytest.mark.parametrize("path", ["/GO", "/go/", "/e/paper/go"])
def test_near_addresses_lead_to_go(paper, client, path):
    assert client.get(path).url == "/go"


@pytest.mark.parametrize(
    ("accepted", "tag"), [("cy, de-AT;q=0.8, en;q=0.5", "de"), ("pt-PT", "pt-BR"), ("*;;", "en")]
)
def test_go_speaks_the_browsers_language(db, client, accepted, tag):
    page = client.get("/go", headers={"Accept-Language": accepted})
    assert re.search('<html lang="(.*?)"', page.text)[1].lower() == tag.lower()
    assert not page.cookies


def test_the_cookie_hands_a_key_back_to_its_own_game_alone(paper, client):
    def keep(key):
        body = {"kind": "save", "key": key}
        return client.post("/e/paper/api/key/keep", body, "application/json")

    cookie = keep(KEY).cookies["wordle_key_paper"]
    assert (cookie["httponly"], cookie["samesite"], cookie["path"]) == (True, "Lax", "/e/paper/")
    assert client.get("/e/paper/api/key").json() == {"kind": "save", "key": KEY}
    assert client.get("/api/key").json() == {"kind": None, "key": None}
    page = client.get("/e/paper/practice").text
    assert '"hasKey": true' in page
    assert KEY not in page
    assert keep("a; Path=/").status_code == 400
    assert keep(None).cookies["wordle_key_paper"]["max-age"] == 0


def test_another_sites_form_cannot_set_the_cookie(paper, client):
    reply = client.post("/api/key/keep", json.dumps({"kind": "save", "key": KEY}), "text/plain")
    assert (reply.status_code, len(reply.cookies)) == (415, 0)
