"""A pupil's spelling homework, by voice and by sight."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible

pytestmark = pytest.mark.slow

SMALL_PHONE = {"width": 320, "height": 568}
# Headless Chromium has no voices. These come late, as a real browser's do.
SPEECH = """
window.spoken = [];
let voices = [];
const speech = Object.assign(new EventTarget(), {
  getVoices: () => voices,
  speak: ({ text, voice }) => spoken.push(`${voice.name}: ${text}`),
  cancel() {},
});
Object.defineProperty(window, "speechSynthesis", { value: speech });
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
setTimeout(() => {
  voices = [
    { name: "French", lang: "fr-FR", localService: true, default: true },
    { name: "Remote", lang: "en-US", localService: false },
    { name: "Local", lang: "en-GB", localService: true },
  ];
  speech.dispatchEvent(new Event("voiceschanged"));
}, 200);
"""
SET_UP = """
import datetime
from game import editions, history
from game.play import sets
from game.schedule import Content
from members import roster
user = history.command_line_user()
named = editions.create("named", user, members_only=True, kind="class")
spanish = editions.create("clase", user, language="es", days="tue")
def make(edition, title, *rows, **options):
    words = [Content.spelled(word, edition.alphabet, clue) for word, clue in rows]
    sets.create(title, words, user, **options, edition=edition)
make(named, "Week 3", ("believe", "Believe me, it is true."), ("don't", ""), spelling=True,
     due=datetime.date(2027, 1, 8))
make(named, "Birds", ("crane", ""), on_home=True)
make(spanish, "Tildes", ("árbol", "El arbol es alto."), spelling=True)
print(roster.add(["Ann"], user, edition=named)[0].token)
"""


@pytest.fixture(scope="module")
def school(copy_site):
    site = copy_site()
    site.token = site.shell(SET_UP).split()[-1]
    yield site.start_prepared()
    site.kill()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def write(page, word):
    page.keyboard.type(word)
    page.keyboard.press("Enter")


def test_a_pupil_hears_each_word_and_practises_those_she_missed(new_context, school):
    page = new_context(viewport=SMALL_PHONE).new_page()
    page.add_init_script(SPEECH)
    page.goto(f"{school.url}/e/named/#m={school.token}")
    press(page, "Play")
    lists = page.locator("#lists a")
    expect(lists).to_have_text(["Week 30 of 2Due Fri 8 Jan", "Birds0 of 1"])
    assert_accessible(page)
    lists.first.click()

    page.wait_for_function("() => spoken.length")
    said = ["believe", "Believe me, it is true.", "believe"]
    assert page.evaluate("spoken") == [f"Local: {text}" for text in said]
    assert "believe" not in page.locator("main").first.inner_html().lower()
    expect(page.locator("#board .tile")).to_have_count(0)
    write(page, "beleve")
    expect(page.locator("#board .tile.correct")).to_have_count(6)
    expect(page.locator("#board .row > :nth-child(4)")).to_have_class("gap")
    expect(page.locator("#announcer")).to_contain_text("L, correct; something is missing; E,")
    assert_accessible(page)

    page.reload()
    expect(page.locator("#board .gap")).to_have_count(1)
    write(page, "beleve")
    expect(page.locator("#toast")).to_have_text("You have already tried that word")
    for _ in "eve":
        page.keyboard.press("Backspace")
    page.context.set_offline(True)
    write(page, "ieve")
    expect(page.locator("#board .tile")).to_have_count(13)
    page.context.set_offline(False)
    expect(page.locator("#advice")).to_have_text("You got it!")
    assert_accessible(page)
    page.keyboard.press("Enter")
    write(page, "don't")
    expect(page.locator("#advice")).to_have_text("Right first time!")
    press(page, "Next")

    expect(page.locator("#title")).to_have_text("Just for practice: word 1 of 1")
    write(page, "believe")
    press(page, "Summary")
    expect(page.locator("#set-summary")).to_contain_text("Right first time: 1 of 2")
    assert_accessible(page)
    assert school.sql("SELECT tries FROM game_game ORDER BY id") == [(2,), (1,)]
    page.get_by_role("link", name="Done").click()
    expect(lists.last).to_have_text("Week 32 of 2Finished!")

    # The link that a teacher hands out does not say which kind of list it is.
    page.goto(school.url + lists.last.get_attribute("href").removesuffix("?spelling"))
    expect(page.locator("#set-summary")).to_contain_text("You wrote beleve")


def test_with_no_voice_it_is_look_cover_write(new_context, school):
    page = new_context(viewport=SMALL_PHONE).new_page()
    page.add_init_script(SPEECH)
    page.goto(f"{school.url}/e/clase/")
    assert_accessible(page)
    page.locator("#lists a").click()
    page.locator("#start").click()
    expect(page.locator(".the-word")).to_have_text("árbol")
    assert_accessible(page)

    write(page, "arbol")
    expect(page.locator("#board .tile.absent")).to_have_text(["a"])
    assert "rbol" not in page.locator("#prompt").inner_html()
    for key in [*"árbol", "enter"]:
        page.locator(f"[data-key='{key}']").click()
    page.locator("#next-step button").click()
    page.reload()
    expect(page.locator(".the-word")).to_have_text("árbol")
    write(page, "arvol")
    expect(page.locator("#board .tile.absent")).to_have_text(["a", "v"])
    assert page.evaluate("spoken") == []
    assert page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]
    school.wait_for_refresh()
    counted = school.sql("SELECT text FROM game_misspelling WHERE text LIKE 'ar%'")
    assert counted == [("arbol",)]
