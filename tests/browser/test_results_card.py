"""What the results card shows, and in what order."""

from itertools import pairwise

from playwright.sync_api import expect

from tests.browser.player import Player, state

SMALL_PHONE = {"width": 320, "height": 568}


def test_the_card_leads_with_the_word_and_shows_everyone_once_others_have_played(
    new_context, own_site
):
    first = Player(new_context().new_page(), own_site).open().finish("react", "crane")
    card = first.results
    parts = ["Congratulations", "crane", "the meaning of", "a typical player", "Share", "Daily"]
    tops = [card.get_by_text(part).first.bounding_box()["y"] for part in parts]
    assert all(upper < lower for upper, lower in pairwise(tops))
    expect(card.locator(".histogram-bar")).to_have_text(["1"])
    expect(card).to_contain_text("at midnight (UTC)")
    expect(card).not_to_contain_text("Everyone")

    second = Player(new_context().new_page(), own_site).open().finish("crane")
    second.results.get_by_text("100% of 2 players solved it").click()
    expect(second.results.locator(".crowd")).to_contain_text("Solved in 2: 1 game")
    expect(second.results.locator(".crowd .histogram-bar:visible")).to_have_text(["1", "1"])

    first.open("/daily/2027-01-01").finish("otter")
    expect(card.get_by_role("heading", level=3)).to_have_text("Other games")
    card.get_by_role("link", name="Back to the archive").click()
    expect(first.page.get_by_role("link", name="1 January 2027, won")).to_be_visible()


def test_long_figures_stay_apart_and_close_stays_in_sight_on_a_small_phone(new_context, site):
    counts = dict.fromkeys(["played", "won", "currentStreak", "maxStreak"], 88_887)
    saved = state() | {"opening": counts | {"bars": [], "date": "2027-01-03"}}
    player = Player(new_context(viewport=SMALL_PHONE).new_page(), site).seed(saved)
    card = player.open().finish("crane").results
    edges = card.locator(".figures dd").evaluate_all("""(all) => all.flatMap((node) => {
        const range = new Range();
        range.selectNodeContents(node);
        const {left, right} = range.getBoundingClientRect();
        return [left, right];
    })""")
    assert min(left - right for right, left in zip(edges[1::2], edges[2::2], strict=False)) >= 8
    for name in ["Share", "Play Again"]:
        expect(player.button(name)).to_be_in_viewport(ratio=1)
    card.get_by_text("More ways to share").click()
    expect(player.button("Challenge a friend with this word")).to_be_in_viewport(ratio=1)
    expect(card.get_by_role("heading", level=2)).not_to_be_in_viewport()
    expect(player.button("Close")).to_be_in_viewport(ratio=1)


def test_todays_word_is_the_main_button_once_it_waits(new_context, own_site):
    page = new_context(viewport={"width": 390, "height": 664}).new_page()
    player = Player(page, own_site).open().finish("crane")
    main_button = player.results.locator(".primary:visible")
    expect(main_button).to_have_text("Share")
    own_site.set_time("2027-01-05T07:00:00Z")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(main_button).to_have_text("Play today's word")
    expect(main_button).to_be_in_viewport(ratio=1)
    main_button.click()
    expect(page.locator("#title")).to_contain_text("5 January")
