"""Members at their own devices, at a shared tablet, at the door and in a frame."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.player import SCORED, Player, figures, state, wins
from tests.support.publisher import Publisher

pytestmark = pytest.mark.slow

HOME = "/e/team/"
OPEN_KEY, GAMES_KEY = "wordle-state:/e/team/", "wordle-member-games:/e/team/"
SMALLEST = {"width": 320, "height": 568}
MARKUP = "<img src=x onerror=alert(1)>"
MAKE = f"""
import json
from datetime import date
from game import editions
from game import history
from game import schedule
from game.play import sets
from tests.support.data import content
from members import joining, roster
from members.models import Standing
user = history.command_line_user()
team = editions.create("team", user, members_only=True, contact="Ms Lee in room 4")
def plan(text):
    return content(team, text)
schedule.start_today(plan("crane"), user, edition=team)
week = sets.create("Week 3", [plan("shirt"), plan("apple")], user, edition=team)
names = ["Ann", "Ben", "Cy", "Dee", "Eve", {MARKUP!r}, *(f"Aa {{n}}" for n in range(60))]
members = roster.add(names, user, edition=team)
for winner in members[4:6]:
    Standing.objects.create(member=winner, month=date(2026, 12, 1), points=9, played=2, won=2)
joining.open_joining(user, edition=team)
print(json.dumps({{
    "tokens": {{member.name: member.token for member in members}},
    "set": week.public_id,
    "code": joining.joining_link(team).split("=")[1],
}}))
"""
TURN_AWAY = """
from game import history
from members import roster
hal = Member.objects.get(name="Hal")
roster.turn_away([hal.pk], history.command_line_user(), edition=hal.edition)
"""
# As a browser does for another site's frame.
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Denied", "SecurityError"); } })"""


@pytest.fixture(scope="module")
def team(copy_site):
    site = copy_site()
    site.made = json.loads(site.shell(MAKE))
    site.link = lambda name: f"{site.url}{HOME}#m={site.made['tokens'][name]}"
    yield site.start_prepared()
    site.kill()


@pytest.fixture
def device(new_context, team):
    return lambda: Player(new_context(viewport=SMALLEST).new_page(), team, GAMES_KEY)


def stored(page):
    return page.evaluate("({...localStorage})")


def expect_greeted(page, name):
    expect(page.locator("#hello")).to_have_text(f"Hello, {name}")


def expect_door(page, heading):
    expect(page.locator("#door h2")).to_have_text(heading)
    expect(page.locator("#board")).to_be_hidden()


def answer(page, label, text):
    page.get_by_label(label).fill(text)
    page.get_by_label(label).press("Enter")


def test_a_game_follows_a_member_between_devices_and_into_the_table(device, team):
    phone, laptop, rival = device(), device(), device()
    sent = []
    phone.page.on("request", lambda r: sent.append(f"{r.url} {r.headers.get('referer')}"))
    phone.open(team.link("Ann")).guess("hello")
    expect_greeted(phone.page, "Ann")
    assert phone.page.url == team.url + HOME
    laptop.open(team.link("Ann")).expect_letters("hello")

    # The server takes this guess, and its reply is lost.
    laptop.page.route("**/api/guess", lambda route: (route.fetch(), route.abort()), times=1)
    laptop.guess("audio")
    phone.type("crane\n")
    expect(phone.toast).to_contain_text("The board is now up to date.")
    phone.expect_letters("helloaudiocrane")
    phone.type("\n")
    expect(phone.results.locator(".points b")).to_have_text("4 points")
    assert figures(phone.results) == [1, 100, 1, 1]
    assert_accessible(phone.page)
    assert [each for each in sent if team.made["tokens"]["Ann"] in each] == []

    laptop.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(laptop.results).to_contain_text("Solved in 3 attempts")
    laptop.page.goto(f"{team.url}{HOME}archive")
    expect(laptop.page.locator("a.day.correct")).to_have_count(1)

    page = rival.page
    page.goto(team.link("Ben").replace("#", "table#"))
    rows = page.locator("#standings tbody tr")
    expect(rows).to_have_count(41)
    expect(rows.first.locator("> *")).to_have_text(["1", "Ann", "1", "1", "4"])
    expect(rows.last.locator("> *")).to_have_text(["2", "Ben You", "0", "0", "0"])
    expect(page.locator("#today .tile")).to_have_text([""] * 15)
    expect(page.locator("#winners li")).to_have_text(f"December 2026{MARKUP}, Eve9 points")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert_accessible(page)
    page.get_by_role("button", name="Show more").click()
    expect(rows).to_have_count(66)
    page.get_by_label("Find a name").fill("EVE")
    expect(rows.locator("th")).to_have_text(["Eve"])

    rival.open(HOME).finish("slate", "jumpy", "crane")
    rival.results.get_by_role("link", name="See the table").click()
    expect(page.locator("#today li").first.locator(".board")).to_have_text("helloaudiocrane")
    expect(rows.nth(1).locator("> *")).to_have_text(["1", "Ben You", "1", "1", "4"])
    expect(rows.nth(2).locator("td").first).to_have_text("3")


def test_a_page_with_no_game_takes_the_token_out_of_the_address(page, team):
    team.manage("edition", "ended", "--members", "--close")
    for path, heading in [("/e/ended/", "This game has closed"), (f"{HOME}x", "no such page")]:
        for token in ["opened", "pastedOverIt"]:
            page.goto(f"{team.url}{path}#m={token}")
            expect(page.locator("h1")).to_contain_text(heading)
            expect(page).to_have_url(team.url + path)


def test_a_shared_tablet_keeps_nothing_of_the_member_before(device, team):
    tablet, earlier = device(), state(results=wins("2027-01-03"), theme="dark")
    page = tablet.page
    Player(page, team, OPEN_KEY).seed(earlier)
    tablet.open(team.link("Cy")).guess("hello")
    assert figures(tablet.show("Statistics", "statistics")) == [0, 0, 0, 0]
    expect(tablet.button("Bring your streak")).to_have_count(0)
    tablet.open(f"{HOME}practice").guess("jumpy")
    other_tab = Player(page.context.new_page(), team).open(HOME).type("gho")

    page.goto(f"{team.url}{HOME}practice#m=replaced")
    expect_door(page, "Your link does not work")
    expect_door(other_tab.page, "Your link does not work")
    page.reload()
    expect_door(page, "Your link does not work")
    expect(page.locator("#door")).not_to_contain_text("Cy")
    answer(page, "Paste your link", team.link("Cy"))
    tablet.expect_letters("jumpy")

    page.goto(team.link("Dee").replace("#", "practice#"))
    for tab in [other_tab, tablet]:
        expect_greeted(tab.page, "Dee")
        tab.settle().expect_letters("")
    assert "jumpy" not in str(stored(page))
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")

    tablet.guess("fuzzy").click("Not you?").click("Forget")
    for tab in [other_tab, tablet]:
        expect_door(tab.page, "This game is for its members")
    while page.url != team.url + HOME:
        page.go_back()
        expect_door(page, "This game is for its members")
    assert stored(page) == {OPEN_KEY: json.dumps(earlier)}


def test_a_set_has_one_attempt_and_then_replays_that_are_not_recorded(device, team):
    first, second, week = device(), device(), f"set/{team.made['set']}#"
    first.open(team.link("Eve").replace("#", week)).guess("hello")
    expect(first.page.locator("#title")).to_have_text("Week 3: word 1 of 2 · First game counts")
    expect(first.button("Start again")).to_be_hidden()
    expect(first.show("Give up", "give-up")).to_contain_text("This is final.")
    first.click("Give up")
    expect(first.results).to_contain_text("The word was: shirt")

    second.open(team.link("Eve").replace("#", week)).finish("apple")
    expect(second.show("Summary", "set-summary")).to_contain_text("You solved 1 of 2 words.")
    second.click("Start again").finish("shirt")
    expect(second.page.locator("#title")).to_contain_text("Replay, not recorded")
    expect(second.results).to_contain_text("Your first game stands.")
    record = (
        "SELECT guesses, won FROM game_game g JOIN game_member m ON m.id = member_id "
        "WHERE name = 'Eve' ORDER BY g.id"
    )
    assert team.sql(record) == [('["hello"]', 0), ('["apple"]', 1)]


def test_a_newcomer_joins_waits_plays_and_is_turned_away_once_the_link_is_replaced(device, team):
    newcomer = device()
    page = newcomer.page
    page.goto(f"{team.url}{HOME}#join={team.made['code']}")
    answer(page, "Your name", "ANN")
    expect(page.get_by_role("alert").first).to_contain_text("Someone here has that name already.")
    expect(page.get_by_label("Type your code")).to_be_visible()
    assert_accessible(page)
    answer(page, "Your name", "Flo")
    expect_door(page, "Hello, Flo")
    assert page.url == team.url + HOME

    team.sql("UPDATE game_member SET approved = 1")
    page.evaluate("dispatchEvent(new Event('focus'))")
    newcomer.settle().guess("hello")
    team.sql("UPDATE game_member SET token = 'another' WHERE name = 'Flo'")
    newcomer.type("audio\n")
    expect_door(page, "Your link does not work")
    expect(page.locator("#door")).to_contain_text("Ms Lee in room 4")
    expect(page.locator("#door")).to_contain_text("Get a code from a device where you are in")
    answer(page, "Paste your link", f"{team.url}{HOME}#m=another")
    expect(newcomer.scored).to_have_text(list("hello"))


def test_joining_survives_a_lost_reply_and_a_second_person_and_tells_of_a_refusal(device, team):
    tablet, link = device(), f"{team.url}{HOME}#join={team.made['code']}"
    page = tablet.page
    waiting = "SELECT name FROM game_member WHERE NOT approved"
    page.goto(f"{team.url}{HOME}#join=closed")
    expect(page.locator("#door")).to_contain_text("does not work any more")
    expect(page.get_by_label("Your name")).to_have_count(0)

    page.goto(link)
    page.route("**/api/join", lambda route: (route.fetch(), route.abort()), times=1)
    answer(page, "Your name", "Gus")
    expect(page.get_by_role("alert")).to_contain_text("Could not reach")
    page.reload()
    answer(page, "Your name", "Gus")
    expect_door(page, "Hello, Gus")

    page.goto(f"{team.url}/healthz")
    page.goto(link)
    expect(tablet.show("Not you?", "not-you")).to_contain_text("Gus would have to ask again")
    tablet.click("Withdraw")
    answer(page, "Your name", "Hal")
    expect_door(page, "Hello, Hal")
    assert team.sql(waiting) == [("Hal",)]

    team.shell(TURN_AWAY)
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect_door(page, "You were not let in")


def test_a_friends_link_says_when_challenges_are_off(device, team):
    token = team.made["tokens"]["Aa 2"]
    word_id = team.call(f"{HOME}api/challenge", {"word": "crane"}, token).json()["wordId"]
    team.manage("edition", "team", "--no-challenges")
    team.wait_for_refresh()
    page = device().page
    page.goto(f"{team.url}{HOME}challenge/{word_id}#m={token}")
    expect_door(page, "No challenges here")
    team.manage("edition", "team", "--challenges")
    team.wait_for_refresh()


def test_an_open_edition_hides_a_link_and_follows_one_once_it_is_its_members(device, team):
    player = device()
    team.sql("UPDATE game_edition SET members_only = 0 WHERE slug = 'team'")
    team.wait_for_refresh()
    player.open(team.link("Aa 1").replace("#", "?from=chat#"))
    assert player.page.url == f"{team.url}{HOME}?from=chat"
    player.open(HOME)
    team.sql("UPDATE game_edition SET members_only = 1 WHERE slug = 'team'")
    team.wait_for_refresh()
    player.type("hello\n")
    expect(player.toast).to_have_text("This game is for its members. Reload the page.")
    player.page.goto(team.link("Aa 1"))
    expect_greeted(player.page, "Aa 1")


def test_a_frame_without_storage_takes_a_pasted_link_from_page_to_page(context, page, team):
    with Publisher() as paper:
        team.sql("UPDATE game_edition SET embed_from = ?, hide_table = 1", paper.url)
        team.wait_for_refresh()
        context.add_init_script(BLOCK_STORAGE)
        page.goto(paper.publish(f'<iframe src="{team.url}{HOME}" width=300 height=480></iframe>'))
        frame = page.frame_locator("iframe")
        answer(frame, "Paste your link", team.link(MARKUP))
        expect_greeted(frame, MARKUP)
        frame.locator("#rules button").click()
        page.keyboard.type("crane\n")
        expect(frame.locator("#results")).to_be_visible()
        about = {"mode": "daily", "date": "2027-01-04"}
        assert page.evaluate("heard") == [
            {"type": "wordle:started", **about},
            {"type": "wordle:finished", **about, "won": True, "tries": 1},
        ]
        expect(frame.locator("a[href$=table], .points")).to_have_count(0)

        frame.get_by_role("button", name="Play Again").click()
        expect(frame.locator("#title")).to_have_text("Practice")
        frame.get_by_role("button", name="Menu").click()
        with context.expect_page() as opened:
            frame.locator("#menu").get_by_role("link", name="Open in its own tab").click()
        expect_greeted(opened.value, MARKUP)
        assert opened.value.url == f"{team.url}{HOME}practice"
        frame.get_by_role("link", name="Daily").click()
        expect(frame.locator(f"#board .tile{SCORED}")).to_have_count(5)
        team.sql("UPDATE game_edition SET hide_table = 0")
