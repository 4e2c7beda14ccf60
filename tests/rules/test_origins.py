import re

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game.rules.origins import read_origins


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("", ""),
        ("Example.ORG", "https://example.org"),
        ("https://www.example.org/2027/a,b.html?id=3;x=1#top", "https://www.example.org"),
        ("*.example.org", "https://*.example.org"),
        (
            "http://example.org:80/ https://example.org:8443",
            "http://example.org https://example.org:8443",
        ),
        ("localhost:8000 127.0.0.1:9000", "http://localhost:8000 http://127.0.0.1:9000"),
        ("http://moodle", "http://moodle"),
        ("münchen.example.", "https://xn--mnchen-3ya.example"),
        ("a.example,b.example, https://a.example/\r\n", "https://a.example https://b.example"),
        ("example.org *", "*"),
        ("Straße.example", "https://xn--strae-oqa.example"),
        ("a.example,b.example/story", "https://a.example https://b.example"),
        ("a.example?ids=1,2", "https://a.example"),
        ("https://a.example/from/https://b.example/x,y", "https://a.example"),
        ("https://a.example/x,https://b.example/y", "https://a.example https://b.example"),
    ],
)
def test_origins_are_read_as_people_type_them(typed, stored):
    assert read_origins(typed) == stored


@pytest.mark.parametrize(
    "typed",
    [
        "example.org; script-src *",
        "https://example.org/;sandbox",
        "example.org\r\nSet-Cookie: a=b",
        "'self'",
        "'unsafe-inline'",
        "https:",
        "data:",
        "javascript:alert(1)",
        "ftp://example.org",
        "https://*",
        "*.org",
        "ex*mple.org",
        "https://paper.example@other.example",
        "example.org:port",
        "example.org:99999",
        "example.org\x00",
        "example..org",
        "my paper",
    ],
)
def test_what_is_no_site_is_refused(typed):
    with pytest.raises(ValueError, match="is not a site's address"):
        read_origins(typed)


def test_a_label_too_long_for_any_host_is_refused_before_it_is_encoded():
    with pytest.raises(ValueError, match="is not a site's address"):
        read_origins("".join(map(chr, range(0x4E00, 0x4E00 + 19_000))))


def test_a_list_too_long_for_a_header_is_refused():
    with pytest.raises(ValueError, match="longer than 2,000 characters"):
        read_origins(" ".join(f"site{number}.example.org" for number in range(100)))


@given(st.lists(st.sampled_from([*";,'\"*:/@.\n\t \\%[]；．a1", "https://", "a.org"])).map("".join))
@example("a.org/a;")
def test_whatever_is_accepted_is_origins_alone_and_reads_the_same_again(typed):
    try:
        stored = read_origins(typed)
    except ValueError:
        return
    assert re.fullmatch(r"\*|(https?://(\*\.)?[a-z0-9.-]+(:\d+)?( |\Z))*", stored)
    assert read_origins(stored) == stored
