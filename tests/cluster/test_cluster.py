import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import game
from tests.support import chromium
from tests.support.site import wait_until

PASSWORD = "a long test password"


def guess(word_id, word):
    return {"wordId": word_id, "guess": word, "tryNo": 1}


@pytest.fixture
def word_id(cluster):
    return cluster.proxy.post(f"{cluster.url}/api/challenge", json={"word": "otter"}).json()[
        "wordId"
    ]


@pytest.fixture
def page():
    with sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page(ignore_https_errors=True)
        failed = []
        page.on("response", lambda reply: reply.status >= 400 and failed.append(reply.url))
        yield page
        assert [url for url in failed if not url.endswith("favicon.ico")] == []


def test_both_servers_racing_for_a_new_day_give_the_same_daily(cluster):
    for server in cluster.servers:
        server.set_time("2027-01-05T00:00:00Z")
    with ThreadPoolExecutor(8) as pool:
        replies = list(
            pool.map(lambda server: server.get("/api/daily").json(), cluster.servers * 4)
        )
    assert len({reply["wordId"] for reply in replies}) == 1
    assert replies[0]["number"] == 2


def test_devices_that_write_to_one_save_at_once_take_turns_and_lose_nothing(cluster):
    key = cluster.servers[0].post("/api/save", {}).json()["key"]
    games = {f"practice:{n}:0": game("2027-01-04") for n in range(8)}

    def sync(n, body):
        reply = cluster.servers[n % 2].call("/api/save/sync", body, key)
        assert reply.status_code == 200, reply.text
        return reply.json()

    waiting, saved = list(games), sync(0, {"revision": 0})
    with ThreadPoolExecutor(len(games)) as pool:
        while waiting:
            bodies = [{"revision": saved["revision"], "changes": {n: games[n]}} for n in waiting]
            written = [reply["written"] for reply in pool.map(sync, range(len(bodies)), bodies)]
            assert written.count(True) == 1
            del waiting[written.index(True)]
            saved = sync(0, {"revision": 0})
            assert saved["entries"].keys() == games.keys() - set(waiting)
    assert saved["entries"] == games


def test_a_curator_signs_in_and_an_edit_is_live_on_both_servers(cluster, word_id, page):
    def accepted():
        replies = [server.post("/api/guess", guess(word_id, "zorua")) for server in cluster.servers]
        return [reply.json()["valid"] for reply in replies]

    assert accepted() == [False, False]
    cluster.servers[0].shell(f"User.objects.create_superuser('curator', password={PASSWORD!r})")
    page.goto(f"{cluster.url}/admin/game/word/add/")
    page.get_by_label("Username").fill("curator")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    page.locator("#id_text").fill("zorua")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".messagelist .success")).to_be_visible(timeout=30_000)

    assert {(cookie["secure"], cookie["path"]) for cookie in page.context.cookies()} == {
        (True, "/games/wordle/admin/")
    }
    cluster.servers[1].wait_for_refresh()
    assert accepted() == [True, True]


def test_the_rate_limit_is_shared_and_ignores_forged_addresses(cluster):
    def analysis(n):
        headers = {"X-Forwarded-For": f"192.0.2.{n}"}
        return cluster.proxy.post(f"{cluster.url}/api/analysis", json={}, headers=headers)

    # Counts start again each minute, so begin early in one.
    wait_until(lambda: time.time() % 60 < 45)
    allowed = cluster.limit // 10
    assert [analysis(n).status_code for n in range(allowed + 10)] == [400] * allowed + [429] * 10


def test_connections_stay_bounded_under_more_requests_than_postgres_allows(cluster, word_id):
    def summary(n):
        body = {"wordId": daily, "guesses": ["hello"] * 6}
        headers = {"X-Forwarded-For": f"198.51.100.{n % 200}"}
        return cluster.servers[n % 2].post("/api/summary", body, headers=headers).status_code

    daily = cluster.servers[0].get("/api/daily").json()["wordId"]
    counts = []
    with psycopg.connect(cluster.database.url, autocommit=True) as watcher:
        assert watcher.execute("SHOW max_connections").fetchone() == ("100",)
        clients = "SELECT count(*) FROM pg_stat_activity WHERE backend_type = 'client backend'"
        with ThreadPoolExecutor(150) as pool:
            for status in pool.map(summary, range(600)):
                assert status == 200
                counts += watcher.execute(clients).fetchone()
    # Two servers of at most four workers with four connections each, and the watcher.
    assert 2 < max(counts) <= 2 * 4 * 4 + 1


def test_players_play_while_redis_hangs(cluster, word_id):
    cluster.cache.send_signal(signal.SIGSTOP)
    try:
        assert cluster.servers[0].post("/api/guess", guess(word_id, "otter")).json()["correct"]
    finally:
        cluster.cache.send_signal(signal.SIGCONT)


def test_a_database_that_is_away_gives_503_and_the_site_recovers(cluster, word_id):
    server = cluster.servers[0]
    cluster.database.stop()
    try:
        server.wait_for_refresh()
        for reply in [server.post("/api/guess", guess(word_id, "otter")), server.get("/healthz")]:
            assert (reply.status_code, reply.json()["error"]["code"]) == (503, "unavailable")
        assert server.get("/").status_code == 503
    finally:
        cluster.database.start()
    for server in cluster.servers:
        wait_until(lambda s=server: all(s.get("/healthz").ok for _ in range(20)))
        assert server.post("/api/guess", guess(word_id, "otter")).json()["correct"]


def test_an_editions_frame_and_members_pass_through_the_proxy(cluster, tmp_path):
    server, root = cluster.servers[0], f"{cluster.url}/e/team/"
    server.manage("edition", "team", "--members", "--embed-from", "https://news.example")
    (tmp_path / "names.txt").write_text("Ana\n")
    link = server.manage("add_members", tmp_path / "names.txt", "--edition", "team").stdout.split()[
        -1
    ]
    address, token = link.split("#m=")
    assert address == f"Ana,{root}"

    headers = cluster.proxy.get(root.removesuffix("/")).headers
    assert "frame-ancestors https://news.example" in headers["Content-Security-Policy"]
    assert "X-Frame-Options" not in headers
    assert cluster.proxy.get(f"{root}api/me").status_code == 401
    me = cluster.proxy.get(f"{root}api/me", headers={"Authorization": f"Bearer {token}"})
    assert me.json()["name"] == "Ana"


def test_an_editions_request_goes_to_another_server_when_one_dies_holding_it(cluster):
    def challenge(n):
        return cluster.proxy.post(f"{cluster.url}/e/paper/api/challenge", json={"word": "otter"})

    dying = cluster.servers[1]
    dying.manage("edition", "paper")
    os.killpg(dying.process.pid, signal.SIGSTOP)
    with ThreadPoolExecutor(4) as pool:
        replies = [pool.submit(challenge, n) for n in range(4)]
        time.sleep(1)
        dying.restart()
        assert [reply.result().status_code for reply in replies] == [200] * 4


def test_a_game_goes_on_when_a_server_is_killed(cluster, word_id, page):
    page.goto(f"{cluster.url}/challenge/{word_id}")
    page.get_by_role("button", name="Play", exact=True).click()
    for row, word in enumerate(["slate", "house", "crane", "otter"], start=1):
        page.keyboard.type(f"{word}\n")
        scored = page.locator("#board .tile:is(.correct, .present, .absent)")
        expect(scored).to_have_count(5 * row, timeout=30_000)
        cluster.servers[0].kill()
    expect(page.locator("#results")).to_contain_text("Solved in 4 attempts.", timeout=30_000)
    [key] = page.evaluate("Object.keys(localStorage)")
    assert key.startswith("wordle-state:/games/wordle")
