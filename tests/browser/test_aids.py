"""Hard mode, hints, and the curator's clue and note."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import TODAY, Player, state


@pytest.fixture
def player(page, site):
    return Player(page, site)


def hard_mode(player):
    return player.show("Settings", "settings").get_by_label("Hard mode")


def test_hard_mode_refuses_at_no_cost_after_a_reload_too(site, player):
    word_id = site.post("/api/challenge", {"word": "cynic"}).json()["wordId"]
    hard_mode(player.open(f"/challenge/{word_id}")).check()
    player.close_dialog().guess("cecum")
    sent = player.requests("guess")
    for _ in range(2):
        player.type("candy\n")
        expect(player.toast).to_have_text("Guess must contain two Cs")
        player.reload()
    player.type("hello\n")
    expect(player.toast).to_have_text("1st letter must be C")
    assert sent == []
    expect(player.type("<<<<<").finish("cynic").results).to_contain_text("Hard mode")


def test_hard_mode_turned_off_stays_off_for_that_game_alone(player):
    player.seed(state(hardMode=True)).open("/practice").guess("hello").open().guess("slate")
    switch = hard_mode(player)
    switch.uncheck()
    expect(switch).to_be_disabled()
    player.close_dialog().finish("jumpy", "crane")
    assert player.saved()["results"][TODAY]["hardMode"] is False
    expect(hard_mode(player.open("/practice"))).to_be_checked()


def test_hints_come_on_the_last_two_tries_and_survive_a_reload(page, player):
    hint, told = page.get_by_role("button", name="Hint"), page.locator("#told")
    player.open().guess("hello", "jumpy", "fuzzy")
    expect(hint).to_be_hidden()
    player.guess("ghost").click("Hint")
    for _ in range(2):
        expect(told).to_have_text("Hint: The word contains A.")
        expect(hint).to_be_hidden()
        player.reload()
    player.guess("audio").click("Hint")
    expect(told).to_have_text("Hint: The word contains A. The 1st letter is C.")
    expect(player.finish("crane").results).to_contain_text("2 hints")
    assert player.saved()["results"][TODAY]["hints"] == [
        {"letter": "a", "position": None, "try": 5},
        {"letter": "c", "position": 0, "try": 6},
    ]


def test_a_reload_does_not_offer_the_last_trys_hint_again(page, player):
    player.open().guess("hello", "jumpy", "fuzzy", "ghost", "audio").click("Hint")
    expect(page.locator("#told")).to_have_text("Hint: The 1st letter is C.")
    expect(player.reload().button("Hint")).to_have_count(0)


def test_a_long_clue_does_not_push_a_hint_out_of_sight(page, own_site):
    own_site.schedule("2027-01-05", "apple", clue="It grows on a tree in an orchard. " * 5)
    own_site.set_time("2027-01-05T12:00:00Z")
    page.set_viewport_size({"width": 320, "height": 568})
    Player(page, own_site).open().click("Clue").guess("hello", "jumpy", "fuzzy", "ghost").click(
        "Hint"
    )
    expect(page.get_by_text("Hint: The word contains A.")).to_be_in_viewport(ratio=0.9)


def test_the_clue_the_note_and_the_crowd_are_shown_as_text(page, own_site):
    own_site.schedule("2027-01-05", "apple", clue="<b>A fruit</b>", note="<img src=x> Well done")
    own_site.set_time("2027-01-05T12:00:00Z")
    player = Player(page, own_site).open()
    clue = page.get_by_text("<b>A fruit</b>")
    expect(clue).to_be_hidden()
    player.click("Clue")
    expect(clue).to_be_visible()
    assert "Well done" not in page.content()

    player.finish("hello", "apple")
    expect(player.results).to_contain_text("<img src=x> Well done")
