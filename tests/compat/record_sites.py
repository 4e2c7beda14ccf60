"""python -m tests.compat.record_sites CHECKOUT_OF_1.0.0 CHECKOUT_OF_2.0.0

Records the sites that sites/ lacks. Each checkout needs its own .venv. A release builds the site
through its commands, admin and API. Then 2.0.0 serves it, and what users see is recorded too.
"""

import json
import os
import re
import sqlite3
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import closing
from pathlib import Path

from tests.compat import observing, scenarios, stored_sites
from tests.compat.curator import PASSWORD, USERNAME, Curator
from tests.compat.record import FREE, loosen
from tests.compat.stored_sites import SITES
from tests.support import postgres
from tests.support.site import Site

CHECKOUTS = dict(
    zip(["1.0.0", "2.0.0"], (Path(each).resolve() for each in sys.argv[1:]), strict=False)
)
DUMP = ["dumpdata", "auth.group", "auth.user", "admin", "game", "--natural-foreign"]
POINTED_AT = """
SELECT answer_id FROM game_puzzle UNION
SELECT CAST(object_id AS INTEGER) FROM django_admin_log
JOIN django_content_type type ON type.id = content_type_id WHERE model = 'word'
"""


class ReleasedSite(Site):
    def install(self, release):
        self.release, self.checkout = release, CHECKOUTS[release]
        # gunicorn imports from the working directory first.
        os.chdir(self.checkout)
        self.env |= {"PYTHONPATH": str(self.checkout), "TEST_FIXTURES": f"{self.checkout}/fixtures"}
        self.wordle = [self.checkout / ".venv/bin/python", self.checkout / "manage.py"]
        return self

    def manage(self, *arguments, stdin=None):
        command = [*self.wordle, *map(str, arguments)]
        done = subprocess.run(command, env=self.env, input=stdin, capture_output=True, text=True)
        assert done.returncode == 0, (arguments, done.stdout, done.stderr)
        return done

    def start(self):
        self.spawn("serve", "--bind", f"127.0.0.1:{self.port}", "--workers", 1, python=self.wordle)
        return self.wait_for_answer()

    def stop(self):
        """Gently, so that the counts are written."""
        self.process.terminate()
        self.process.wait()


def _runs(numbers):
    numbers = set(numbers)
    firsts = sorted(number for number in numbers if number - 1 not in numbers)
    lasts = sorted(number for number in numbers if number + 1 not in numbers)
    return list(zip(firsts, lasts, strict=True))


def take_out_bank(database, fixtures):
    """Delete the words that `stored_sites.left_out_words` can put back, and describe them."""
    database.row_factory = sqlite3.Row
    has_editions = database.execute("PRAGMA table_info(game_edition)").fetchall()
    main = has_editions and database.execute("SELECT * FROM game_edition WHERE id = 1").fetchone()
    language = main["language"] if main else "en"
    shipped = {} if main and main["keyboard"] else stored_sites.shipped_words(fixtures, language)
    kept = {pk for (pk,) in database.execute(POINTED_AT)}
    left_out, changes = {}, defaultdict(list)
    for row in map(dict, database.execute("SELECT * FROM game_word").fetchall()):
        fields = shipped.get(row["text"])
        if (
            not fields
            or row.get("edition_id", 1) != 1
            or row["id"] in kept
            or row.get("homographs")
        ):
            continue
        left_out[row["text"]] = row["id"]
        if changed := {
            name: row[name] for name in fields if row.get(name, fields[name]) != fields[name]
        }:
            changes[json.dumps(changed)].append(row["text"])
    database.row_factory = None
    database.executemany("DELETE FROM game_word WHERE id = ?", [[pk] for pk in left_out.values()])
    database.commit()
    return {
        "language": language,
        "except": " ".join(text for text in shipped if text not in left_out),
        "changes": [
            {"fields": json.loads(key), "words": " ".join(texts)} for key, texts in changes.items()
        ],
        "ids": _runs(left_out.values()),
    }


def _path(slug):
    return "/" if slug == "main" else f"/e/{slug}/"


def describe_editions(site, watched):
    editions = site.sql("SELECT id, slug, members_only FROM game_edition ORDER BY id")
    return {
        slug: {"members": bool(members), "watched": " ".join(sorted(watched[pk]))}
        for pk, slug, members in editions
    }


def calls(site, slug, edition):
    """The requests for the moment of the recording, and those for later."""
    api = f"{_path(slug)}api"
    [(pk, logo)] = site.sql("SELECT id, logo_digest FROM game_edition WHERE slug = ?", slug)
    members = site.sql("SELECT token FROM game_member WHERE edition_id = ? ORDER BY id", pk)
    # The last member has played nothing.
    asker = {"token": members[-1][0]} if members else {}
    now, later = [{"path": f"{api}/daily", **asker}], []
    if logo:
        now.append({"path": f"{_path(slug)}brand/logo.png"})
    for (token,) in members:
        now += [{"path": f"{api}/{page}", "token": token} for page in ["me", "table", "results"]]
    for (set_id,) in site.sql("SELECT public_id FROM game_wordset WHERE edition_id = ?", pk):
        now.append({"path": f"{api}/sets/{set_id}", **asker})
    puzzles = site.sql(
        "SELECT public_id, text, date > '2027-01-04' FROM game_puzzle puzzle "
        "JOIN game_word word ON word.id = answer_id WHERE puzzle.edition_id = ?",
        pk,
    )
    for word_id, answer, is_ahead in puzzles:
        game = {"wordId": word_id, "gameId": "recorded"}
        if is_ahead:
            now.append({"path": f"{api}/puzzles/{word_id}", **asker})
        (later if is_ahead else now).extend(
            [
                {"path": f"{api}/puzzles/{word_id}", **asker},
                {"path": f"{api}/guess", "body": game | {"guess": answer, "tryNo": 1}, **asker},
                {"path": f"{api}/summary", "body": game | {"guesses": [answer]}, **asker},
            ]
        )
    previews = "SELECT public_id FROM game_puzzle WHERE edition_id = ? AND expires IS NOT NULL"
    later += [{"path": f"{api}/puzzles/{each}", **asker} for (each,) in site.sql(previews, pk)]
    if not members:
        words = edition["watched"].split()
        later += [{"path": f"{api}/challenge", "body": {"word": word}} for word in words]
    return now, later


def observe(site, watched):
    site.set_time(observing.RECORDED_AT)
    site.install("2.0.0").start()
    editions, curator = describe_editions(site, watched), Curator(site)
    seen = {
        "editions": editions,
        "exports": observing.exports(site, editions),
        "downloads": observing.downloads(curator, editions),
        "history": {slug: observing.history(curator, slug) for slug in editions},
    }
    stored_ids = {word_id for (word_id,) in site.sql("SELECT public_id FROM game_puzzle")}
    asked = [calls(site, slug, edition) for slug, edition in editions.items()]
    lines = []
    for moment, parts in zip(
        [observing.RECORDED_AT, observing.LATER], zip(*asked, strict=True), strict=True
    ):
        site.set_time(moment)
        for call in (observing.reply(site, call) for part in parts for call in part):
            is_new = call["reply"].get("wordId") not in stored_ids and "challenge" in call["path"]
            free = (FREE - {"token"}) | ({"wordId"} if is_new else set())
            lines.append({"at": moment} | call | {"reply": loosen(call["reply"], free)})
    seen["pools"] = observing.targets_in_each_pool(site, editions)
    return seen, lines


def _json_lines(rows):
    return [json.dumps(row, ensure_ascii=False) for row in rows]


def _all_rows(path):
    """Without the ids of main's words, and the revisions, which a rebuilt site need not share."""
    with closing(sqlite3.connect(path)) as database:
        lines = (line for line in database.iterdump() if 'INTO "game_sitestate"' not in line)
        return sorted(re.sub(r'(?<="game_word" VALUES\()\d+', "", line) for line in lines)


def record(name, site):
    release, build, env = scenarios.SITES[name]
    site.env |= env | {"WORDLE_RATE_LIMIT": "0", "DJANGO_SUPERUSER_PASSWORD": PASSWORD}
    site.set_time("2027-01-01T12:00:00Z")
    site.install(release).start()
    site.manage("createsuperuser", "--no-input", "--username", USERNAME, "--email", "")
    build(site, Curator(site))
    site.stop()

    fixtures, original = CHECKOUTS["2.0.0"] / "fixtures", site.data_dir / "original.sqlite3"
    site.sql("VACUUM INTO ?", str(original))
    with closing(sqlite3.connect(original)) as source, closing(sqlite3.connect(":memory:")) as copy:
        source.backup(copy)
        stored = {"release": site.release, "bank": take_out_bank(copy, fixtures)}
        files = {"database.sql": "\n".join(copy.iterdump())}
        owner = "edition_id" if site.release != "1.0.0" else "1"
        kept = copy.execute(f"SELECT id, {owner}, text FROM game_word").fetchall()
    watched = defaultdict(set)
    for _, edition, text in kept:
        watched[edition].add(text)
    if name in scenarios.DUMPED:
        dump, ids = json.loads(site.manage(*DUMP).stdout), {pk for pk, *_ in kept}
        rows = [row for row in dump if row["model"] != "game.word" or row["pk"] in ids]
        files["dump.json"] = "[\n" + ",\n".join(_json_lines(rows)) + "\n]"
    seen, lines = observe(site, watched)
    files["site.json"] = json.dumps(stored | seen, ensure_ascii=False, indent=1)
    files["api.jsonl"] = "\n".join(_json_lines(lines))

    (SITES / name).mkdir()
    for file, text in files.items():
        (SITES / name / file).write_text(f"{text}\n")
    stored_sites.write_sqlite(name, fixtures, rebuilt := site.data_dir / "rebuilt.sqlite3")
    assert _all_rows(rebuilt) == _all_rows(original)
    assert name not in scenarios.DUMPED or stored_sites.whole_dump(name, fixtures) == dump


def record_postgres_schema(release, directory):
    with postgres.running() as server:
        ReleasedSite(directory, WORDLE_DATABASE_URL=server.url).install(release).manage("migrate")
        dump = ["pg_dump", "--schema-only", "--no-owner", server.url]
        lines = subprocess.check_output(dump, text=True).splitlines()
    # Comments, and commands that are for psql alone.
    statements = (line for line in lines if line and not line.startswith(("--", "\\")))
    (SITES / f"postgres-{release}.sql").write_text("\n".join(statements) + "\n")


def main():
    if len(CHECKOUTS) != 2:
        sys.exit(__doc__)
    for name in scenarios.SITES:
        if not (SITES / name).exists():
            with tempfile.TemporaryDirectory() as directory:
                site = ReleasedSite(directory)
                try:
                    record(name, site)
                finally:
                    site.kill()
            print(f"Recorded {name}", flush=True)
    for release in CHECKOUTS:
        if not (SITES / f"postgres-{release}.sql").exists():
            with tempfile.TemporaryDirectory() as directory:
                record_postgres_schema(release, directory)


if __name__ == "__main__":
    main()
