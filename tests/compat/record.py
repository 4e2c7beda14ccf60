"""Record what a release stores and says: pytest tests/compat/record.py, once for each release.

It writes tests/compat/<version>/, and refuses to replace one. Until that version is released,
delete the folder to record it again.
"""

import json
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path

from tests.browser.player import Player
from tests.compat import record_class, record_editions, record_readers, record_teams
from tests.compat.curator import Curator
from tests.compat.recordings import ASKED_AT
from tests.support.chat import StandIn
from tests.support.site import ROOT

LOST = ["slate", "audio", "house", "mound", "jumpy", "fuzzy"]
# A later release may give other values for these, but of the same type.
FREE = {"secondsUntilNext", "message", "fields", "skill", "luck", "botTries", "botGuess", "token"}
# The same code makes every edition, and each part adds to `made` what its players will need.
CURATE = """
import json
from datetime import date
from game import editions, history, schedule
from game.play import sets
from game.words import dictionary
from members import joining, roster
from tests.compat.curator import PASSWORD, USERNAME
from tests.support.data import add_puzzle, content, main

owner = User.objects.create_superuser(USERNAME, password=PASSWORD)
user = User.objects.create_user("curator", is_staff=True)
user.groups.set(Group.objects.all())
zorua = content(main(), "zorua", clue="=Our mascot", note="Hello, class")
words = dictionary.find(["zorua", "ghost"], main())
dictionary.change([words["zorua"]], main(), difficulty=5.5, definition="Our mascot, né Zorro")
dictionary.change([words["ghost"]], main(), role="blocked")
schedule.set_days({date(2027, 1, 5): zorua}, user, edition=main())
Puzzle.objects.filter(date=date(2027, 1, 4)).update(clue="A bird", note="It wades")
made = {"link": add_puzzle("zorua", clue="A name").public_id}
"""
PARTS = [record_editions, record_class, record_teams, record_readers]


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
    site.set_time(ASKED_AT)
    reply = site.call(path, body, token)
    free = FREE | ({"wordId"} if path in {"/api/challenge", "/api/play-again"} else set())
    # A write moves a save's revision on by a random step.
    free |= {"revision"} if "changes" in (body or {}) else set()
    answer = {"status": reply.status_code, "reply": loosen(reply.json(), free)}
    return json.dumps({"at": ASKED_AT, "path": path, "body": body, "token": token} | answer)


def dump(site):
    """Without the Spanish bank, which is large, and which `prepare` loads again."""
    with closing(sqlite3.connect(site.database)) as live, closing(sqlite3.connect("")) as copy:
        live.backup(copy)
        copy.execute("DELETE FROM game_word WHERE edition_id IS NULL AND language = 'es'")
        copy.execute("DELETE FROM game_bank WHERE language = 'es'")
        return "\n".join(copy.iterdump())


def record(site, new_context, chat):
    code = [CURATE, f"address = {chat.address('general')!r}", *(part.CURATE for part in PARTS)]
    made = json.loads(site.shell("\n".join([*code, "print(json.dumps(made))"])))
    site.wait_for_refresh()
    player = Player(new_context().new_page(), site)
    files = {"backup.json": play(player, made["link"])}
    files["wordle-state.json"] = json.dumps(player.saved())
    for part in PARTS:
        files |= part.play(new_context, site, made)
    # The counts are written by then.
    site.wait_for_refresh()
    files["database.sql"] = dump(site)
    files["made.json"] = json.dumps(made)

    site.set_time(ASKED_AT)
    files["words.csv"] = site.manage("export_words").stdout
    files["schedule.csv"] = site.manage("export_schedule").stdout
    for slug, subjects in {k: v for part in PARTS for k, v in part.EXPORTS.items()}.items():
        for subject in subjects:
            exported = site.manage(f"export_{subject}", "--edition", slug).stdout
            files[f"{slug}-{subject}.csv"] = exported
    paths = [path.format(**made) for part in PARTS for path in part.DOWNLOADS]
    files["downloads.json"] = json.dumps(Curator(site).download(paths), indent=1)
    asked = calls(site, made["link"]) + [call for part in PARTS for call in part.calls(site, made)]
    files["api.jsonl"] = "\n".join(converse(site, *call) for call in asked)
    return files


def test_record(make_site, new_context):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    release = Path(__file__).parent / version
    assert not release.exists(), f"{version} has been recorded."
    with StandIn() as chat:
        files = record(make_site(WORDLE_RATE_LIMIT=0), new_context, chat)
    release.mkdir()
    for name, text in files.items():
        (release / name).write_text(text.rstrip("\n") + "\n")
