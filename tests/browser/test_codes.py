"""Getting in by a code, on a site under a sub-path with the default limits."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.player import Player

pytestmark = pytest.mark.slow

HOME, BOARD = "/e/year-3/", "/admin/e/year-3/game/board/"
SMALLEST, PROJECTOR = {"width": 320, "height": 568}, {"width": 1920, "height": 1080}
NAMES = """Amelia Arjun Bea Callum Chloé Daniel Émile Fatima Finn Grace Harvey Isla Jack Kacper
Layla Maximilian Mei Mohammed Niamh Noah Olivia Oscar Priya Rosie Sam Theo Yusuf Zoë""".split()
MAKE = f"""
import json
from game import editions, history, schedule
from members import roster
from tests.support.data import content
lee = User.objects.create_user("lee", password="spring-term", is_staff=True)
user = history.command_line_user()
editions.create("year-5", user, kind="class", members_only=True)
for slug in ["year-4", "year-3"]:
    year = editions.create(slug, user, name=slug.replace("year-", "Year "), members_only=True)
    year.curators.add(lee)
    schedule.start_today(content(year, "crane"), user, edition=year)
print(json.dumps({{each.name: each.token for each in roster.add({NAMES!r}, user, edition=year)}}))
"""


@pytest.fixture(scope="module")
def school(copy_site):
    site = copy_site(WORDLE_URL="http://127.0.0.1:{port}/words/")
    site.tokens = json.loads(site.shell(MAKE))
    yield site.start_prepared()
    site.kill()


@pytest.fixture
def device(new_context, school):
    def device(**options):
        page = new_context(viewport=SMALLEST, **options).new_page()
        return Player(page, school, f"wordle-member-games:/words{HOME}")

    return device


@pytest.fixture
def board(new_context, school):
    page = new_context(viewport=PROJECTOR).new_page()
    page.goto(school.url + BOARD)
    page.get_by_label("Username").fill("lee")
    page.get_by_label("Password").fill("spring-term")
    press(page, "Log in")
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def type_code(page, code):
    page.locator("[name=code]").fill(code)
    page.keyboard.press("Enter")


def expect_greeted(page, name):
    expect(page.locator("#hello")).to_have_text(f"Hello, {name}")


def expect_door(page):
    expect(page.locator("#door h2")).to_have_text("This game is for its members")


def check_look(page, name):
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name


def cookies(page):
    return [(each["name"], each["httpOnly"]) for each in page.context.cookies()]


def scanned_link(school, digits):
    [(secret,)] = school.sql("SELECT secret FROM game_code WHERE digits = ?", digits)
    return f"{school.url}/go#{digits}-{secret}"


def test_a_member_links_a_device_which_safari_cannot_make_forget(device, school):
    phone, laptop, preview = device(), device(), device(locale="de-DE")
    token, sent = school.tokens["Sam"], []
    phone.open(f"{HOME}#m={token}").guess("hello")
    press(phone.page, "Statistics")
    press(phone.page, "Link a device")
    digits = phone.page.locator("[data-code]").inner_text().replace(" ", "")
    check_look(phone.page, "device's code")

    preview.page.goto(scanned_link(school, digits), wait_until="networkidle")
    expect(preview.page.locator("html")).to_have_attribute("lang", "de")
    page = laptop.page
    page.on("request", lambda r: sent.append(f"{r.url} {r.headers.get('referer')}"))
    page.goto(scanned_link(school, digits))
    check_look(page, "scanned")
    with page.expect_response("**/api/key/keep"):
        press(page, "Continue")
    laptop.settle().expect_letters("hello")
    expect(phone.page.locator("#link-device")).to_contain_text("The code has been used.")
    assert cookies(page) == [("wordle_key_year-3", True)]
    assert [each for each in sent if token in each or digits in each] == []

    page.evaluate("localStorage.clear()")
    laptop.reload().expect_letters("hello")
    # Even if the cookie cannot be removed just now, it does not bring her back.
    page.route("**/api/key/keep", lambda route: route.abort())
    press(page, "Not you?")
    press(page, "Forget")
    expect_door(page)
    page.unroute("**/api/key/keep")
    page.reload()
    expect_door(page)
    assert cookies(page) == []
    type_code(page, digits)
    expect(page.locator("#code-problem")).to_contain_text("That code does not work.")
    check_look(page, "door")


def test_a_class_gets_in_and_shares_a_tablet(board, device, school):
    check_look(board, "board before")
    press(board, "Let the class in")
    code = board.locator("[data-code]").inner_text()
    tablet = device()
    page = tablet.page
    with page.expect_response("**/api/key/keep"):
        tablet.open(f"{HOME}#m={school.tokens['Zoë']}").guess("audio")
    page.goto(f"{school.url}/go")
    type_code(page, code[:-1])
    expect(page.get_by_role("alert")).to_have_text("A code has eight digits.")
    check_look(page, "go")
    type_code(page, code)
    press(page, "Bea")
    tablet.settle()
    expect_greeted(page, "Bea")
    expect(tablet.scored).to_have_count(0)
    assert cookies(page) == []
    tablet.guess("hello")
    press(page, "Statistics")
    expect(page.locator("#statistics")).to_be_visible()
    expect(page.get_by_role("button", name="Link a device")).to_have_count(0)
    expect(board.get_by_role("status")).to_contain_text("Bea")

    def get_in(name):
        school.post("/go", {"code": "0000 0000"})
        key = {"code": school.post("/go", {"code": code}).json()["key"]}
        names = school.post(f"{HOME}api/class/names", key).json()["names"]
        [who] = [each["id"] for each in names if each["name"] == name]
        body = key | {"memberId": who, "requestId": f"{who:020}"}
        return school.post(f"{HOME}api/class/enter", body).status_code

    with ThreadPoolExecutor(26) as pool:
        assert set(pool.map(get_in, set(NAMES) - {"Bea"})) == {200}
    page.goto(scanned_link(school, code.replace(" ", "")) + "-c")
    expect(page.get_by_role("button", name="Finn")).to_be_disabled()
    check_look(page, "names")
    press(board, "Undo Finn")
    press(page, "Finn")
    expect_greeted(page, "Finn")
    expect(tablet.scored).to_have_count(0)
    expect(board.locator("#class-count")).to_have_text("Who is in: 28 of 28")
    check_look(board, "board")
    assert board.evaluate("document.documentElement.scrollHeight <= innerHeight")

    board.get_by_role("button", name="Undo Finn").press("Enter")
    expect(board.locator("#class-count")).to_have_text("Who is in: 27 of 28")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect_door(page)
    assert page.evaluate("Object.keys(localStorage)") == []
    board.set_viewport_size(SMALLEST)
    check_look(board, "small board")
    press(board, "End the code")
    expect(board.locator("[data-code]")).to_have_count(0)


def test_with_no_roster_a_pupil_types_her_name_and_the_teacher_removes_it(board, device, school):
    board.goto(school.url + BOARD.replace("year-3", "year-4"))
    press(board, "Let the class in")
    page = device().page
    page.goto(f"{school.url}/e/year-4/")
    type_code(page, board.locator("[data-code]").inner_text())
    page.get_by_label("Your first name").fill("Shit")
    press(page, "Continue")
    expect(page.get_by_role("alert")).to_contain_text("That name cannot be used.")
    check_look(page, "typing")
    page.get_by_label("Your first name").fill("Kit")
    press(page, "Continue")
    expect_greeted(page, "Kit")
    press(board, "Remove Kit")
    expect(board.locator("#class-count")).to_have_text("Who is in: 0")
    page.reload()
    expect_door(page)


def test_a_classs_fresh_tablet_asks_for_the_teachers_code(device, school):
    page = device().page
    page.goto(f"{school.url}/e/year-5/")
    expect(page.locator("#door h2")).to_have_text("Ask your teacher for a code or a link")
    expect(page.locator("[name=code]")).to_be_in_viewport()
    expect(page.locator("#door")).not_to_contain_text("organiser")
