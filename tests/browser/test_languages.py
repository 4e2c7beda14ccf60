import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tools import messages

SMALL_PHONE = {"width": 320, "height": 568}
EDITIONS = """
from game import editions
from game import history
from game import schedule
from game.play import sets
from tests.support.data import content
user = history.command_line_user()
for slug, word, fields in [
    ("clase", "árbol", {"language": "es"}),
    ("klasse", "größe", {"language": "de", "time_zone": "Europe/Berlin"}),
    ("klass", "ёршик", {"language": "ru"}),
    ("sinif", "çiğli", {"keyboard": "ertyuıopğü asdfghjklşi zcvbnmöç"}),
    ("kita", "שלום", {"keyboard": "קראטוןםפ שדגכעיחלךף זסבהנמצתץ"}),
]:
    edition = editions.create(slug, user, name=slug, **fields)
    schedule.start_today(content(edition, word), user, edition=edition)
    if slug == "clase":
        print(sets.create("clase", [content(edition, word)], user, edition=edition).public_id)
editions.create("cerrado", user, name="clase", language="es", days="sun")
"""
WATCH_INTL = """
for (const owner of [Intl, Date.prototype, Number.prototype])
    for (const name of Object.getOwnPropertyNames(owner).filter((n) => /^[A-Z]|^toLocale/.test(n)))
        owner[name] = new Proxy(owner[name], {
            apply: (...call) => (window.startedIntl = name) && Reflect.apply(...call),
            construct: (...call) => (window.startedIntl = name) && Reflect.construct(...call),
        });
"""
# All that is shown or spoken, closed dialogs included, but for the game's words and their meanings.
READ_PAGE = """() => {
    const copy = document.documentElement.cloneNode(true);
    const labels = ["aria-label", "title", "abbr", "alt", "placeholder"].flatMap((name) =>
        [...copy.querySelectorAll(`[${name}]:not(figure .row)`)].map((n) => n.getAttribute(name)));
    const skipped = "script, style, noscript, textarea, [translate=no], .meaning > p:not([class])";
    for (const node of copy.querySelectorAll(skipped)) node.remove();
    for (const node of copy.querySelectorAll("*")) node.before(" ");
    const description = copy.querySelector("[name=description]")?.content;
    return [copy.textContent, description, ...labels].join(" ");
}"""


@pytest.fixture(scope="module")
def school(copy_site):
    site = copy_site()
    site.set_id = site.shell(EDITIONS)
    yield site.start_prepared()
    site.kill()


@pytest.fixture
def visit(new_context, school):
    page = new_context(viewport=SMALL_PHONE).new_page()
    page.add_init_script(WATCH_INTL)

    def open_edition(slug):
        page.goto(f"{school.url}/e/{slug}/")
        page.locator("#rules .primary").click()
        return Player(page, school, f"wordle-state:/e/{slug}/")

    return open_edition


def words_of(text):
    return set(re.findall(r"[^\W\d]{2,}", text.lower()))


def shown(tiles):
    return "".join(tiles.all_inner_texts())


def test_no_screen_of_a_spanish_game_has_a_word_that_is_not_in_its_catalogue(visit, school):
    player = visit("clase")
    page, seen = player.page, set()

    def look(selector="body"):
        expect(page.locator(selector).first).to_be_visible()
        seen.update(words_of(page.evaluate(READ_PAGE)))

    player.type("ab\n")
    look("#toast p")
    player.type("<<").guess("perro", "mango", "fruta", "libro").click("Pista")
    assert page.evaluate("window.startedIntl") is None
    look("#told p")
    player.finish("arbol")
    expect(player.results).to_contain_text("árbol")
    assert shown(player.scored).endswith("LIBROÁRBOL")
    assert page.evaluate("window.startedIntl")
    look(".crowd, .meaning > p:not([class])")
    player.click("Análisis")
    look(".coach-picture")
    assert shown(page.locator("#coach .tile")).endswith("LIBROÁRBOL")
    player.click("Cerrar").click("Cerrar").click("Estadísticas")
    look("#statistics")
    page.locator(".recent button").click()
    expect(page.locator("#past-game .row").last).to_have_text("árbol")
    player.click("Cerrar")
    player.click("Trae tu racha").click("Guardar")
    look("#opening-problem")
    player.click("Cerrar").click("Copia de seguridad").click("Restaurar desde el texto")
    look("#backup p[tabindex]")
    player.click("Cerrar").click("Cerrar").click("Ajustes")
    look("#settings")
    for path in ["archive", "nada", "challenge/1", "daily/2026-01-01", "challenge", "practice"]:
        page.goto(f"{school.url}/e/clase/{path}")
        look()
    player.click("Me rindo")
    look("#give-up")
    page.goto(f"{school.url}/e/cerrado/")
    look(".no-daily")
    page.goto(f"{school.url}/e/clase/set/{school.set_id}")
    player.finish("arbol")
    look()
    player.click("Resumen")
    look("dialog[open]")

    spanish = json.dumps(
        [each.string for each in messages.read("es") if each.id], ensure_ascii=False
    )
    dates_and_names = "lun mar mié jue vie sáb dom ene utc qwerty clase"
    guesses = "perro mango fruta libro arbol árbol"
    assert {"faltan", "habilidad", "daltonismo", "enero"} <= seen
    assert seen - words_of(f"{spanish} {dates_and_names} {guesses}") == set()


def test_a_shared_german_result_keeps_its_nouns_capital(visit, school):
    player = visit("klasse").open("/e/klasse/practice")
    player.page.evaluate("navigator.share = ({ text }) => { window.shared = text }; null")
    player.show("Aufgeben", "give-up")
    player.click("Aufgeben").click("Teilen")
    assert player.page.evaluate("window.shared").startswith("klasse Training X/6")


def test_a_real_keyboard_types_each_languages_letters(visit):
    player = visit("clase")
    page = player.page
    browser = page.context.new_cdp_session(page)

    def press(*keys):
        for key in keys:
            page.dispatch_event(":focus", "keydown", {"key": key})

    # A dead key as macOS and Linux compose it, as Windows reports it, and an input method.
    browser.send("Input.imeSetComposition", {"text": "˜", "selectionStart": 1, "selectionEnd": 1})
    page.keyboard.insert_text("ñ")
    press("Dead", "É")
    page.keyboard.insert_text("u\u0308")
    player.type("1n").expect_letters("ñeun")

    visit("klasse")
    press(*"Größe")
    player.expect_letters("grösse")

    visit("klass")
    player.type("q")
    expect(player.toast).not_to_be_empty()
    press(*"Ёйи")
    player.expect_letters("ейи")
    keys = page.locator(".keyboard-row").first.locator("button")
    edges = keys.evaluate_all("(keys) => keys.map((key) => key.getBoundingClientRect().right)")
    assert (len(edges), min(edges) > 24, max(edges) <= 320) == (12, True, True)

    visit("sinif")
    press(*"ıIiİ")
    assert shown(player.tiles) == "IIİİ"
    assert (player.key("ı").inner_text(), player.key("i").inner_text()) == ("I", "İ")


def test_the_rules_say_how_letters_are_typed_and_name_the_zone_in_the_language(visit):
    player = visit("klasse")
    rules = player.show("Hilfe", "rules")
    expect(rules).to_contain_text("ß tippst du als SS")
    expect(rules).to_contain_text("(Mitteleuropäische Zeit)")


def test_a_hebrew_game_runs_from_the_right_and_draws_final_forms(visit):
    player = visit("kita")
    for key in [*"מלכמ", "enter"]:
        player.key(key).click()
    expect(player.scored).to_have_count(4)
    assert (shown(player.scored), player.colors()) == ("מלכם", "xgxg")
    assert player.key_colors("מ") == "g"
    first, second = (player.tiles.nth(place).bounding_box()["x"] for place in (0, 1))
    assert first > second
    assert player.key("ק").bounding_box()["x"] < player.key("ר").bounding_box()["x"]
    player.page.locator("#composer").focus()
    player.page.keyboard.insert_text("שלום")
    player.type("\n")
    expect(player.results).to_contain_text("Solved in 2")
