"""Bringing a streak from another site."""

import json

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.player import Player, figures

ELSEWHERE = {
    "gamesPlayed": 1200,
    "gamesWon": 1196,
    "currentStreak": 212,
    "maxStreak": 1000,
    "guesses": {"1": 1, "2": 95, "3": 400, "4": 400, "5": 200, "6": 100, "fail": 4},
}


def test_a_streak_is_pasted_carried_on_changed_and_removed(new_context, site):
    player = Player(new_context(viewport={"width": 320, "height": 568}).new_page(), site).open()
    statistics = player.show("Statistics", "statistics")
    form = player.show("Bring your streak", "opening")
    form.get_by_text("Paste them").click()
    form.get_by_label("Statistics as JSON").fill("{")
    expect(form).to_contain_text("There are no statistics in that text.")
    form.get_by_label("Statistics as JSON").fill(json.dumps(ELSEWHERE))
    expect(form.get_by_label("Won in 2 tries")).to_have_value("95")
    player.click("Save")
    assert figures(statistics) == [1200, 99, 212, 1000]
    player.close_dialog().finish("crane")
    assert figures(player.results) == [1201, 99, 213, 1000]

    expect(player.reload().results).to_be_visible()
    player.close_dialog().show("Statistics", "statistics")
    expect(statistics).to_contain_text("Includes 1,200 games from another site.")
    player.show("Change what you brought", "opening")
    form.get_by_label("Current streak").fill("1001")
    player.click("Save")
    expect(form.get_by_role("alert")).to_contain_text("cannot be below the current streak")
    expect(form.get_by_label("Max streak")).to_be_focused()
    assert player.saved()["opening"]["currentStreak"] == 212
    assert_accessible(player.page, "#opening")
    form.get_by_label("Max streak").fill("1,001")
    player.type("\n")
    assert figures(statistics) == [1201, 99, 1002, 1002]

    player.show("Change what you brought", "opening")
    player.show("Remove", "remove-opening")
    player.click("Remove")
    assert figures(statistics) == [1, 100, 1, 1]
    assert "opening" not in player.saved()
