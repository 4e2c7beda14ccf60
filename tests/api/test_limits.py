import pytest

from api import limits
from tests.support.site import free_port


@pytest.fixture
def allowed(get, today, settings):
    """How many of 25 requests get through, with a limit of 20."""
    settings.RATE_LIMIT = 20

    def send(meta=lambda n: {}):
        return sum(get("daily", **meta(n)).status_code == 200 for n in range(25))

    return send


def test_the_limit_refuses_with_retry_after_and_ends_with_the_minute(get, allowed, clock):
    clock.shift(45)
    assert allowed() == 20
    refusal = get("daily")
    assert (refusal.status_code, refusal.json()["error"]["code"]) == (429, "rate_limited")
    assert refusal["Retry-After"] == "15"
    clock.shift(15)
    assert allowed() == 20


def test_a_class_behind_one_address_can_play_in_one_minute(guess):
    assert all(guess("slate").status_code == 200 for _ in range(60 * 6))


def test_analysis_has_a_tenth_of_the_limit(post, today, guess, settings):
    settings.RATE_LIMIT = 20
    replies = [post("analysis", wordId=today.public_id, guesses=["crane"]) for _ in range(3)]
    assert [reply.status_code for reply in replies] == [200, 200, 429]
    assert guess("slate").status_code == 200


def test_zero_turns_limits_off(allowed, settings):
    settings.RATE_LIMIT = 0
    assert allowed() == 25


def test_forged_forwarded_headers_change_nothing(allowed):
    assert allowed(lambda n: {"HTTP_X_FORWARDED_FOR": f"192.0.2.{n}"}) == 20


def test_behind_a_proxy_only_the_address_that_it_added_counts(allowed, settings):
    settings.PROXY_COUNT = 1
    assert allowed(lambda n: {"HTTP_X_FORWARDED_FOR": f"192.0.2.{n}, 198.51.100.1:{n}"}) == 20
    assert allowed(lambda n: {"HTTP_X_FORWARDED_FOR": f"198.51.100.1, 192.0.2.{n}"}) == 25


def test_an_ipv6_network_is_one_address(allowed):
    assert allowed(lambda n: {"REMOTE_ADDR": f"2001:db8::{n}"}) == 20
    assert allowed(lambda n: {"REMOTE_ADDR": f"::ffff:192.0.2.{n}"}) == 25


def test_players_play_while_the_cache_is_down(allowed, settings, monkeypatch, caplog):
    monkeypatch.setattr(limits, "_cache_rests_until", 0)
    backend = "django.core.cache.backends.redis.RedisCache"
    settings.CACHES = {
        "default": {"BACKEND": backend, "LOCATION": f"redis://127.0.0.1:{free_port()}"}
    }
    assert allowed() == 25
    assert caplog.text.count("Rate limits are off") == 1


@pytest.fixture
def sign_in(client, admin_user):
    def send(password, **meta):
        form = {"username": admin_user.username, "password": password}
        return client.post("/admin/login/", form, **meta).status_code

    return send


def test_failed_sign_ins_lock_that_address_out_for_a_while(sign_in, clock):
    for n in range(5):
        sign_in("wrong", HTTP_X_FORWARDED_FOR=f"192.0.2.{n}")
    assert sign_in("password") == 429
    clock.shift(16 * 60)
    assert sign_in("password") == 302


def test_behind_a_proxy_one_attacker_does_not_lock_everyone_out(sign_in, settings):
    settings.PROXY_COUNT = 1
    for _ in range(5):
        sign_in("wrong", HTTP_X_FORWARDED_FOR="192.0.2.1")
    assert sign_in("password", HTTP_X_FORWARDED_FOR="192.0.2.1") == 429
    assert sign_in("password", HTTP_X_FORWARDED_FOR="192.0.2.2") == 302


def test_one_address_cannot_try_name_after_name(client, db, clock, settings):
    settings.RATE_LIMIT = 150
    forms = [{"username": f"name{n}", "password": "wrong"} for n in range(4)]
    assert [client.post("/admin/login/", form).status_code for form in forms] == [200] * 3 + [429]
