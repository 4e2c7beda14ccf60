from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.player import Player, result, state


def play(page, site, answer, *guesses):
    word_id = site.post("/api/challenge", {"word": answer}).json()["wordId"]
    return Player(page, site).open(f"/challenge/{word_id}").guess(*guesses)


def open_coach(page):
    page.get_by_role("button", name="Coach").click()
    coach = page.locator("#coach .coach")
    expect(coach).to_be_visible()
    return coach


def test_the_coach_replaces_the_card_and_draws_what_the_server_found(page, site):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    play(page, site, "crane", "fuzzy", "mound", "crane")
    expect(page.get_by_role("button", name="Coach")).to_be_visible()
    assert not [url for url in requested if "analysis" in url]

    with page.expect_response("**/api/analysis") as reply:
        coach = open_coach(page)

    found = reply.value.json()
    overall = [str(found[name]) for name in ("skill", "luck", "botTries")]
    expect(coach.locator(".figures dd")).to_have_text(overall)
    labels = coach.locator(".coach-left")
    expect(labels).to_have_text(["12", "7 left", "1 left", "Solved"])
    widths = labels.evaluate_all(
        "nodes => nodes.map((node) => parseFloat(getComputedStyle(node, '::after').width))"
    )
    assert widths[0] > widths[1] > widths[2] > widths[3] == 0
    rows = coach.get_by_role("listitem")
    expect(rows.first).to_contain_text(found["turns"][0]["botGuess"])
    expect(rows.last.get_by_role("heading")).to_contain_text("Guess 3, crane: C correct")
    expect(page.locator("#results")).to_have_count(0)
    page.get_by_role("button", name="Back to results").click()
    expect(page.locator("#results").get_by_role("button", name="Coach")).to_be_focused()


def test_the_coach_knows_the_hints_and_says_when_the_answer_is_no_target(page, site):
    player = play(page, site, "crate", "jumpy", "fuzzy", "vivid", "mound").click("Hint")
    expect(page.locator("#told")).to_contain_text("Hint")
    sent = player.requests("analysis")
    player.finish("shows", "crate")
    coach = open_coach(page)
    [hint] = sent[0]["hints"]
    assert hint["try"] == 5
    fifth = coach.get_by_role("listitem").nth(4)
    expect(fifth).to_contain_text(f"Hint The word contains {hint['letter'].upper()}.")
    expect(fifth).to_contain_text("This could not have been the answer")
    expect(coach).to_contain_text("every accepted word counts as possible")
    expect(coach).not_to_contain_text("saved without its hints")


def test_a_busy_coach_is_asked_again_a_few_times_and_only_while_it_is_open(page, site):
    def refuse(status, times):
        reply = {"status": status, "headers": {"Retry-After": "2"}, "json": {}}
        page.route("**/api/analysis", lambda route: route.fulfill(**reply), times=times)

    def wait_out_a_refusal():
        expect(page.locator("#coach")).to_contain_text("The coach is busy.")
        with page.expect_request_finished(lambda request: "analysis" in request.url):
            page.clock.run_for(3000)

    page.clock.install()
    player = play(page, site, "crane").finish("crane")
    sent = player.requests("analysis")
    refuse(503, times=1)
    player.click("Coach")
    wait_out_a_refusal()
    expect(page.locator("#coach .tile")).to_have_count(5)

    refuse(429, times=7)
    player.click("Back to results").click("Coach")
    for _ in range(5):
        wait_out_a_refusal()
    player.click("Try again")
    expect(page.locator("#coach")).to_contain_text("The coach is busy.")
    player.click("Back to results")
    page.clock.run_for(10_000)
    expect(player.results).to_be_visible()
    assert len(sent) == 2 + 6 + 1


def test_eight_letters_fit_the_smallest_phone_and_pass_axe_in_each_theme(new_context, site):
    page = new_context(viewport={"width": 320, "height": 568}).new_page()
    play(page, site, "mountain", "notebook", "elephant", "mountain")
    coach = open_coach(page)
    coach.get_by_text("How the marks work").click()

    assert page.locator("#coach").evaluate("node => node.scrollWidth <= node.clientWidth")
    row = coach.get_by_role("listitem").first
    tile, bar = row.locator(".tile").last.bounding_box(), row.locator(".coach-left").bounding_box()
    assert tile["width"] >= 20
    assert tile["x"] + tile["width"] < bar["x"]
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        assert_accessible(page, "#coach")


def test_a_game_given_up_is_marked_as_far_as_it_went(page, site):
    player = play(page, site, "crane", "fuzzy")
    player.show("Give up", "give-up")
    player.click("Give up")
    coach = open_coach(page)
    expect(coach).to_contain_text("The bot solves this word in")
    expect(coach.locator(".coach-left")).to_have_text(["12", "7 left"])


def test_a_game_given_up_before_any_guess_has_no_marks(page, site):
    player = Player(page, site)
    word_id = site.post("/api/challenge", {"word": "crane"}).json()["wordId"]
    given_up = {"mode": "challenge", "won": False, "gaveUp": True, "tries": 0, "guesses": []}
    saved = result(None, wordId=word_id, word="crane", hintsUsed=1, **given_up)
    player.seed(state(results={f"challenge:{word_id}:": saved})).open(f"/challenge/{word_id}")
    coach = open_coach(page)
    expect(coach).to_contain_text("There are no guesses to mark")
    expect(coach).to_contain_text("saved without its hints")
    expect(coach.locator(".figures dt")).to_have_count(1)
