"""Record what a release stores and says: pytest tests/compat/record.py, once for each release.

It writes tests/compat/<version>/, and refuses to replace one.
"""

import json
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path

from tests.browser.player import Player
from tests.compat import record_editions
from tests.support.site import ROOT

LOST = ["slate", "audio", "house", "mound", "jumpy", "fuzzy"]
# A later release may give other values for these, but of the same type.
FREE = {"secondsUntilNext", "message", "fields", "skill", "luck", "botTries", "botGuess", "token"}
CURATE = """
from datetime import date
curator = User.objects.create_user("curator", is_staff=True)
curator.groups.set(Group.objects.all())
zorua = Word.objects.create(text="zorua", difficulty=5.5, definition="Our mascot, né Zorro")
Word.objects.filter(text="ghost").update(role="blocked")
Puzzle.objects.create(answer=zorua, date=date(2027, 1, 5), clue="=Our mascot", note="Hello, class")
Puzzle.objects.filter(date=date(2027, 1, 4)).update(clue="A bird", note="It wades")
print(Puzzle.objects.create(answer=zorua, clue="A name").public_id)
"""


def loosen(reply, free):
    if isinstance(reply, list):
        return [loosen(item, free) for item in reply]
    if not isinstance(reply, dict):
        return reply
    return {
        name: f"<{type(value).__name__}>" if name in free else loosen(value, free)
        for name, value in reply.items()
    }


def play(player, link):
    """Leave a result or a game of every mode, and return the backup that the page saves."""
    player.open("/daily/2027-01-01").finish(*LOST)
    player.open("/").finish("slate", "crane")
    player.open("/practice").guess("hello")
    player.open(f"/challenge/{link}?t=abc").guess(*LOST[:4])
    with player.page.expect_response("**/api/hint"):
        player.page.get_by_role("button", name="hint").click()
    player.show("Statistics", "statistics")
    player.show("Back up or restore", "backup")
    with player.page.expect_download() as download:
        player.click("Save to a file")
    return download.value.path().read_text()


def calls(site, link):
    today = {"wordId": site.get("/api/daily").json()["wordId"]}
    return [
        ("/healthz", None),
        ("/api/daily", None),
        ("/api/daily?date=2027-01-01", None),
        ("/api/daily?date=2027-01-05", None),
        (f"/api/puzzles/{link}", None),
        ("/api/summary", today | {"guesses": ["slate", "crane"]}),
        ("/api/summary", today | {"guesses": ["slate"]}),
        ("/api/summary", {"wordId": link, "guesses": [], "gaveUp": True}),
        ("/api/guess", today | {"guess": "react", "tryNo": 1}),
        ("/api/guess", today | {"guess": "CRANE", "tryNo": 2}),
        ("/api/guess", today | {"guess": "hello", "tryNo": 6}),
        ("/api/guess", today | {"guess": "ghost", "tryNo": 6}),
        ("/api/guess", today | {"guess": "crane", "tryNo": 7}),
        ("/api/hint", today | {"guesses": LOST[:3]}),
        ("/api/hint", today | {"guesses": LOST[:4]}),
        ("/api/hint", today | {"guesses": LOST[:5]}),
        ("/api/analysis", today | {"guesses": ["slate", "crane"], "hardMode": True}),
        ("/api/challenge", {"word": "garden"}),
        ("/api/challenge", {"word": "zzzzz"}),
        ("/api/play-again", {"seen": [link], "skill": 0.5, "length": 7}),
    ]


def converse(site, path, body, token=None):
    reply = site.call(path, body, token)
    free = FREE | ({"wordId"} if path in {"/api/challenge", "/api/play-again"} else set())
    answer = {"status": reply.status_code, "reply": loosen(reply.json(), free)}
    return json.dumps({"path": path, "body": body, "token": token} | answer)


def test_record(own_site, page, new_context):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    link = int(own_site.shell(CURATE))
    made = json.loads(own_site.shell(record_editions.CURATE))
    own_site.wait_for_refresh()
    player = Player(page, own_site)
    files = {"backup.json": play(player, link), "wordle-state.json": json.dumps(player.saved())}
    files |= record_editions.play(new_context().new_page(), own_site, made)
    # The counts are written by then.
    own_site.wait_for_refresh()
    with closing(sqlite3.connect(own_site.database)) as database:
        files["database.sql"] = "\n".join(database.iterdump())
    files["words.csv"] = own_site.manage("export_words").stdout
    files["schedule.csv"] = own_site.manage("export_schedule").stdout
    files |= record_editions.exports(own_site)
    asked = calls(own_site, link) + record_editions.calls(own_site, made)
    files["api.jsonl"] = "\n".join(converse(own_site, *call) for call in asked)

    release = Path(__file__).parent / version
    release.mkdir()
    for name, text in files.items():
        (release / name).write_text(text.rstrip("\n") + "\n")
