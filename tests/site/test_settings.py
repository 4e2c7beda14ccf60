"""A bad setting gets one sentence that names the fix."""

import socket

import pytest
from django.core.exceptions import ImproperlyConfigured

from wordle_site import environment

READERS = {
    "flag": (environment.flag, ["maybe"]),
    "count": (lambda name: environment.count(name, 0), ["-1", "lots", "1.5"]),
    "lengths": (environment.lengths, ["3", "5,9", "five", ","]),
    "zone": (environment.time_zone, ["Mars/Olympus", "Europe", "../etc", "/etc/passwd"]),
    "url": (environment.public_url, ["example.org", "ftp://a.org", "https://", "http://a.org:x"]),
    "database": (
        lambda name: environment.database(name, None),
        ["mysql://a/b", "words.db", "sqlite://", "sqlite:///a?b=1"],
    ),
    "cache": (environment.cache, ["memcached://a", "redis://localhost:abc"]),
    "directory": (lambda name: environment.data_dir(name, None), ["~no-such-user/data"]),
}


@pytest.mark.parametrize(
    ("read", "value"), [(read, value) for read, values in READERS.values() for value in values]
)
def test_a_bad_value_names_its_variable(monkeypatch, read, value):
    monkeypatch.setenv("WORDLE_SETTING", value)
    with pytest.raises(ImproperlyConfigured, match=r"^Set WORDLE_SETTING to .*\.$"):
        read("WORDLE_SETTING")


@pytest.mark.parametrize(
    ("value", "url"),
    [
        ("https://Example.org:443/games/wordle/", "https://example.org/games/wordle"),
        ("http://[::1]:8000", "http://[::1]:8000"),
    ],
)
def test_the_public_url_is_spelt_as_browsers_spell_it(monkeypatch, value, url):
    monkeypatch.setenv("WORDLE_URL", value)
    assert environment.public_url("WORDLE_URL").geturl() == url


def test_the_secret_key_is_made_once_and_kept_private(tmp_path):
    path = tmp_path / "secret-key"
    key = environment.secret_key("WORDLE_SECRET_KEY", path)
    assert len(key) >= 50
    assert environment.secret_key("WORDLE_SECRET_KEY", path) == key
    assert path.stat().st_mode & 0o777 == 0o600
    assert list(tmp_path.iterdir()) == [path]


def refusal(site, *arguments):
    done = site.manage(*arguments, check=False)
    assert done.returncode == 1
    [sentence] = done.stderr.splitlines()
    return sentence


def test_a_bad_setting_stops_a_command_without_a_trace(copy_site):
    assert refusal(copy_site(WORDLE_TIME_ZONE="Paris"), "serve").startswith("Set WORDLE_TIME_ZONE")


def test_a_data_directory_that_cannot_be_written_is_named(copy_site):
    assert "Set WORDLE_DATA_DIR" in refusal(copy_site(WORDLE_DATA_DIR="/dev/null/data"), "serve")


def test_a_taken_port_and_a_bad_address_name_the_flag(copy_site):
    site = copy_site()
    with socket.create_server(("127.0.0.1", site.port)):
        assert "is taken" in refusal(site, "serve", "--bind", f"127.0.0.1:{site.port}")
    assert "HOST:PORT" in refusal(site, "serve", "--bind", "8000")


def test_the_deployment_check_is_clean_with_an_https_url(copy_site):
    site = copy_site(WORDLE_URL="https://example.org/wordle/")
    assert "no issues" in site.manage("check", "--deploy", "--fail-level", "WARNING").stdout
