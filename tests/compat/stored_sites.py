"""Rebuilding the sites in sites/, each of which held a whole shipped bank.

A recording leaves out those of main's shipped words that nothing points at. Its `bank` says which
they were, what ids they had and what curators changed in them. The rest comes from the fixtures.
"""

import hashlib
import json
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

from tests.support.site import ROOT

SITES = Path(__file__).parent / "sites"
# Release 2.0.0. Its fixtures are those of 1.0.0, with words added and none changed.
FIXTURES_COMMIT = "979e537"
FIXTURES_DIGEST = "d95029bfe110cb34eece8f6d3bf6b0b90e7ca4360666f49b93f87604caa35eba"
DEFAULTS = {
    "display": "",
    "homographs": None,
    "chosen": False,
    "difficulty": None,
    "definition": "",
}


def _digest(fixtures):
    files = [*sorted(fixtures.glob("**/words-*.json")), fixtures / "children.txt"]
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


def released_fixtures(scratch):
    """The fixtures that the recordings were made with: from git, once today's have changed."""
    if _digest(ROOT / "fixtures") == FIXTURES_DIGEST:
        return ROOT / "fixtures"
    archive = subprocess.check_output(["git", "archive", FIXTURES_COMMIT, "fixtures"], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=scratch, check=True)
    return scratch / "fixtures"


def shipped_words(fixtures, language):
    """Each word's fields, in the order in which the releases loaded them."""
    folder = fixtures if language == "en" else fixtures / language
    files = sorted(folder.glob("words-*.json"))
    entries = (entry["fields"] for file in files for entry in json.loads(file.read_bytes()))
    return {fields["text"]: DEFAULTS | fields for fields in entries}


def read(name):
    return json.loads((SITES / name / "site.json").read_text())


def left_out_words(name, fixtures):
    bank = read(name)["bank"]
    words = shipped_words(fixtures, bank["language"])
    for text in bank["except"].split():
        del words[text]
    for change in bank["changes"]:
        for text in change["words"].split():
            words[text] |= change["fields"]
    ids = [pk for first, last in bank["ids"] for pk in range(first, last + 1)]
    return dict(zip(ids, words.values(), strict=True)) if ids else {}


def _columns(database, table):
    return [name for _, name, *_ in database.execute(f"PRAGMA table_info({table})")]


def write_sqlite(name, fixtures, path):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript((SITES / name / "database.sql").read_text())
        columns = _columns(database, "game_word")
        database.executemany(
            f"INSERT INTO game_word VALUES ({', '.join(f':{column}' for column in columns)})",
            (
                fields | {"id": pk, "edition_id": 1}
                for pk, fields in left_out_words(name, fixtures).items()
            ),
        )
        database.commit()
        database.execute("VACUUM INTO ?", [str(path)])


def write_postgres(name, sqlite_file, target):
    """Copy a rebuilt site into an empty PostgreSQL database, under its release's own schema."""
    target.execute((SITES / f"postgres-{read(name)['release']}.sql").read_text())
    # As a replica, it runs no trigger and takes the tables in any order.
    target.execute("SET search_path = public; SET TIME ZONE UTC")
    target.execute("SET session_replication_role = replica")
    with closing(sqlite3.connect(sqlite_file)) as source:
        tables = target.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        for (table,) in tables.fetchall():
            columns = ", ".join(f'"{column}"' for column in _columns(source, table))
            with target.cursor().copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
                for row in source.execute(f"SELECT {columns} FROM {table}"):
                    copy.write_row(row)
        for table, last in source.execute("SELECT name, seq FROM sqlite_sequence WHERE seq > 0"):
            target.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, last])


def whole_dump(name, fixtures):
    """What the release's `dumpdata` wrote, by the steps in docs/deploying.md."""
    dump = json.loads((SITES / name / "dump.json").read_text())
    places = [place for place, row in enumerate(dump) if row["model"] == "game.word"]
    words = [dump[place] for place in places]
    for pk, known in left_out_words(name, fixtures).items():
        known |= {"edition": 1, "length": len(known["text"])}
        fields = {field: known[field] for field in words[0]["fields"]}
        words.append({"model": "game.word", "pk": pk, "fields": fields})
    dump[places[0] : places[-1] + 1] = sorted(words, key=lambda row: row["pk"])
    return dump
