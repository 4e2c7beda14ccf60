"""A whole lesson: a teacher at the projector, and pupils who come late, reload and go offline."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.player import SCORED, Player

pytestmark = pytest.mark.slow

PROJECTOR, SMALLEST = {"width": 1920, "height": 1080}, {"width": 320, "height": 568}
MARKUP = "<img src=x onerror=alert(1)>"
MAKE = f"""
import json
from game import editions
from game.play import sets
from members import roster
from tests.support.data import content
user = User.objects.create_superuser("lee", password="spring-term")
year = editions.create("year-3", user, members_only=True)
guessed = [content(year, "crane", clue="A tall bird"), content(year, "otter", note="It swims")]
spelt = [content(year, "believe", clue="I believe you.")]
others = [{MARKUP!r}, "Maximilian Alexander", *(f"Pupil {{n}}" for n in range(25))]
members = roster.add(["Ann", "Ben", "Cy", *others], user, edition=year)
print(json.dumps({{
    "tokens": [member.token for member in members],
    "guessed": sets.create("Week 3", guessed, user, edition=year).public_id,
    "spelt": sets.create("Spellings", spelt, user, spelling=True, edition=year).public_id,
}}))
"""
OVERFLOWS = """() => [document.documentElement, document.querySelector("#boards") ?? document.body]
    .some((node) => node.scrollHeight > node.clientHeight || node.scrollWidth > node.clientWidth)"""


def check(*pages):
    for page in pages:
        assert not page.evaluate(OVERFLOWS)
        assert_accessible(page)


def help_of(player):
    player.click("Help")
    text = player.page.locator("#rules").inner_text()
    player.page.keyboard.press("Escape")
    return text


def test_a_class_races_from_its_code_to_the_podium(make_site, new_context):
    site = make_site(workers=2)
    made = json.loads(site.shell(MAKE))
    _ann, bens, cys, *others = made["tokens"]
    wall = new_context(viewport=PROJECTOR).new_page()
    boards = wall.locator("[data-member]")
    ann, ben, cy = (Player(new_context(viewport=SMALLEST).new_page(), site) for _ in range(3))

    def press(name):
        wall.get_by_role("button", name=name, exact=True).click()

    def call(route, token, body=None):
        return site.call(f"/e/year-3/api/{route}", body, token).json()

    ben.open(f"/e/year-3/practice#m={bens}")
    wall.goto(f"{site.url}/admin/e/year-3/game/sets/{made['guessed']}/")
    wall.get_by_label("Username").fill("lee")
    wall.get_by_label("Password").fill("spring-term")
    press("Log in")
    press("Race")

    # Ann comes by the code, and Ben from the page that he had open.
    ann.page.goto(f"{site.url}/go")
    ann.page.locator("[name=code]").fill(wall.locator("[data-code]").inner_text())
    ann.page.keyboard.press("Enter")
    ann.click("Ann")
    expect(ann.page.locator("#panel")).to_contain_text("You’re in!")
    ben.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(ben.button("Join the race")).to_be_visible()
    check(ben.page)
    ben.click("Join the race")
    expect(boards).to_have_text(["Ann", "Ben"])
    for token in others:
        call("race/join", token, {})
    expect(boards).to_have_count(29)
    check(wall, ann.page)
    press("Code and names")
    expect(wall.locator("#class-names bdi")).to_have_text(["Ann"])
    check(wall)

    wall.get_by_label("Timer").select_option("5:00")
    wall.get_by_role("button", name="Start").dblclick()
    expect(ann.page.locator("#told")).to_have_text("A tall bird")
    ann.guess("slate").reload()
    expect(ann.scored).to_have_count(5)
    check(ann.page)
    rules = help_of(ann)
    assert [each in rules for each in ("in 6 tries", "hint", "Listen")] == [True, False, False]
    ann.guess("crane")
    # The list's own link leads a latecomer into the race.
    cy.page.goto(f"{site.url}/e/year-3/set/{made['guessed']}#m={cys}")
    expect(cy.tiles).to_have_count(30)
    cy.guess("hello")
    word_id = call("race", others[0])["puzzle"]["wordId"]
    for token in others[::2]:
        for number, word in enumerate(["audio", "shirt", "apple", "crane"], 1):
            call("guess", token, {"wordId": word_id, "guess": word, "tryNo": number})
    expect(wall.locator("#count")).to_have_text("Finished: 15 of 30")
    expect(boards.first.locator(".tile.correct")).to_have_count(7)
    assert not "".join(boards.locator(".tile").all_text_contents())
    assert boards.first.locator(".tile").first.bounding_box()["width"] >= 27
    check(wall)

    # Ben's guess waits for the server, and nobody need reload.
    site.kill()
    ben.type("crane\n")
    expect(ben.notices).to_contain_text("Your move is waiting")
    expect(wall.locator("#trouble")).to_contain_text("The connection is lost")
    site.restart()
    expect(ben.page.locator("#panel")).to_contain_text("You got it!")
    expect(boards.nth(1).locator(SCORED)).to_have_count(5)
    expect(wall.locator("#trouble")).to_be_empty()

    wall.reload()
    press("Show the word")
    expect(wall.locator("#answer h2")).to_have_text("crane")
    expect(wall.locator("#leaders bdi")).to_contain_text(["Ben", "Ann", MARKUP])
    expect(wall.locator("#leaders li")).to_have_count(5)
    expect(cy.page.locator("#panel h2")).to_have_text("crane")
    check(wall, cy.page)

    expect(wall.get_by_role("button", name="Next word")).to_be_enabled()
    wall.keyboard.press("Enter")
    for pupil in (ann, cy):
        expect(pupil.page.locator("#title")).to_have_text("Week 3 · Word 2 of 2")
    ann.guess("otter")
    press("Next word")
    expect(cy.toast).to_have_text("The word was otter.")
    expect(wall.locator("#winners bdi")).to_contain_text(["Ann", "Ben"])
    expect(ann.page.locator("#panel")).to_contain_text("You solved 2 of 2 words.")
    check(wall, ann.page)
    wall.get_by_role("link", name="All races").click()
    wall.get_by_role("link", name="Week 3").click()
    expect(wall.locator(".race-record tbody tr")).to_have_count(30)
    assert_accessible(wall)

    # The same pages go on to a spelling list. With no voice, it is look, cover, write.
    wall.goto(f"{site.url}/admin/e/year-3/game/sets/{made['spelt']}/")
    press("Race")
    expect(boards).to_have_count(3)
    press("Start")
    expect(ann.page.locator(".the-word")).to_have_text("believe")
    rules = help_of(ann)
    assert "three tries" in rules
    assert "in the word" not in rules
    ann.guess("beleve")
    expect(boards.locator(".tile.correct")).to_have_count(6)
    expect(wall.locator("body")).not_to_contain_text("believe")
    check(wall, ann.page)
    ann.guess("believe")
    press("Show the word")
    expect(ann.page.locator("#panel .leaders")).to_contain_text("2 tries")
    check(ann.page)
    wall.set_viewport_size(SMALLEST)
    assert wall.evaluate("document.documentElement.scrollWidth") == SMALLEST["width"]
    assert_accessible(wall)
