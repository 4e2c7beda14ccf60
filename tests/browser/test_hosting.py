"""What a visit downloads, and the game under other addresses and servers."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.support.site import ROOT

FIRST_VISIT_BYTES = 40_000


@pytest.mark.parametrize("path", ["/", "/practice", "/archive", "/challenge"])
def test_a_first_visit_is_light_private_and_cached_for_good(page, context, site, path):
    responses, complaints = [], []
    page.on("response", lambda response: responses.append(response))
    page.on("console", lambda message: complaints.append(message.text))
    with page.expect_response("**/dialogs.*.js"), page.expect_response("**/dialogs.*.css"):
        page.goto(site.url + path)
    sizes = [response.request.sizes() for response in responses]
    transferred = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
    assert 20_000 < transferred <= FIRST_VISIT_BYTES

    with page.expect_response("**/transfers.*.js"):
        page.get_by_role("button", name="Settings").dispatch_event("click")
    expect(page.locator("#settings")).to_be_visible()
    assert (context.cookies(), complaints) == ([], [])
    for response in responses:
        assert response.url.startswith(site.url)
        if "/static/" in response.url:
            assert re.search(r"\.[0-9a-f]{12}\.\w+$", response.url)
            assert "immutable" in response.headers["cache-control"]
        if response.url.endswith((".js", ".css")):
            assert response.headers["content-encoding"] in {"br", "gzip"}
    assert sum(response.url.endswith(".css") for response in responses) == 1


def test_the_game_works_under_a_sub_path_with_its_own_name(page, make_site):
    site = make_site(
        WORDLE_URL="http://127.0.0.1:{port}/games/wordle/", WORDLE_SITE_NAME="Lex & Co"
    )
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))
    page.add_init_script("navigator.share = async (data) => { window.shared = data.text; }")
    player = Player(page, site).open().finish("crane").click("Share")
    expect(page).to_have_title("Lex & Co")
    assert page.evaluate("shared") == f"Lex & Co 4 1/6\n\n🟩🟩🟩🟩🟩\n\n{site.url}/daily/2027-01-04"
    expect(player.show("Coach", "coach").locator(".tile")).to_have_count(5)
    player.close_dialog().click("Play Again")
    page.wait_for_url(f"{site.url}/practice")
    player.settle().guess("hello")

    assert page.evaluate("Object.keys(localStorage)") == ["wordle-state:/games/wordle/"]
    assert [url for url in addresses if not url.startswith(f"{site.url}/")] == []
    assert site.get("/manifest.webmanifest").json()["start_url"] == "/games/wordle/"


def test_the_game_works_under_runserver_with_debug_on(page, copy_site):
    site = copy_site(WORDLE_DEBUG=1)
    site.schedule("2027-01-04", "crane")
    site.spawn(ROOT / "manage.py", "runserver", "--noreload", site.port)
    try:
        player = Player(page, site.wait_for_answer()).open().finish("crane")
        expect(player.tiles.first).to_have_css("background-color", "rgb(43, 122, 87)")
    finally:
        site.kill()
