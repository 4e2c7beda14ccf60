"""Sharing and copying, in browsers that offer more and less."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, state

# As over plain HTTP. The page's own clipboard object goes, and the test keeps one to read with.
NO_CLIPBOARD = "window.clipboard = navigator.clipboard; delete Navigator.prototype.clipboard;"
SHARE_SHEET = """window.shared = [];
navigator.share = async (data) => {
    shared.push(data);
    if (window.refusal) throw new DOMException("", refusal);
};"""


@pytest.fixture
def player(new_context, site):
    page = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    return Player(page, site)


def shared_text(site):
    return f"Wordle 4 2/6\n\n🟨🟨🟩🟨⬜\n🟩🟩🟩🟩🟩\n\n{site.url}/daily/2027-01-04"


def copied(player, button):
    player.click(button)
    expect(player.results.get_by_role("status")).to_have_text("Copied")
    return player.page.evaluate("(window.clipboard ?? navigator.clipboard).readText()")


def test_share_copies_where_there_is_no_share_sheet(site, player):
    assert copied(player.open().finish("react", "crane"), "Share") == shared_text(site)


def test_the_share_sheet_is_used_and_only_its_refusal_copies(site, player):
    page = player.page
    page.add_init_script(SHARE_SHEET)
    player.open().finish("react", "crane")
    page.evaluate("navigator.clipboard.writeText('untouched')")
    for outcome in [None, "AbortError"]:
        page.evaluate("(name) => { window.refusal = name; }", outcome)
        player.click("Share")
        assert page.evaluate("shared.splice(0)") == [{"text": shared_text(site)}]
        assert page.evaluate("navigator.clipboard.readText()") == "untouched"
        expect(player.results.get_by_role("status")).to_be_empty()

    page.evaluate("window.refusal = 'NotAllowedError'")
    assert copied(player, "Share") == shared_text(site)
    assert copied(player, "Copy") == shared_text(site)
    assert page.evaluate("shared.length") == 1


def test_the_text_follows_the_settings(player):
    player.seed(state(hardMode=True, colorBlind=True)).open().finish("react", "crane")
    assert copied(player, "Copy").startswith("Wordle 4 2/6*\n\n🟦🟦🟧🟦⬜\n")
    player.results.get_by_text("More ways to share").click()
    player.page.get_by_label("Leave out the link").check()
    expect(player.reload().results).to_be_visible()
    assert copied(player, "Copy") == "Wordle 4 2/6*\n\n🟦🟦🟧🟦⬜\n🟧🟧🟧🟧🟧"
    player.results.get_by_text("More ways to share").click()
    player.page.get_by_label("Words only").check()
    assert "Guess 1: 1 correct, 3 in the wrong place." in copied(player, "Copy")


def test_copy_works_over_plain_http(site, player):
    player.page.add_init_script(NO_CLIPBOARD)
    assert copied(player.open().finish("react", "crane"), "Copy") == shared_text(site)


def test_text_that_cannot_be_copied_is_shown_instead(site, player):
    player.page.add_init_script(NO_CLIPBOARD + "document.execCommand = () => false;")
    player.open().finish("react", "crane").click("Copy")
    field = player.results.get_by_role("textbox")
    expect(field).to_have_value(shared_text(site))
    expect(field).to_be_focused()
    expect(player.results).not_to_contain_text("Copied")


def test_a_practice_games_link_leads_to_the_same_word(new_context, site, player):
    answer = player.open("/practice").guess("hello").answer()
    link = copied(player.finish(answer), "Copy").splitlines()[-1]
    Player(new_context().new_page(), site).open(link).finish(answer)
