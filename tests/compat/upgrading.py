"""Upgrading a recorded site, and checking that its users see what they saw with 2.0.0."""

import json
import re
import subprocess
import sys
from pathlib import Path

import psycopg

from tests.compat import observing, stored_sites
from tests.compat.curator import Curator
from tests.compat.recordings import as_recorded
from tests.support.site import ROOT

NAMES = sorted(file.parent.name for file in stored_sites.SITES.glob("*/site.json"))
# 2.0.0 took these editions' commonest targets for children's words. They have lists now.
NOT_IN_ENGLISH = {
    "2.0.0-office": ["main", "team"],
    "2.0.0-relettered": ["klas"],
    "2.0.0-school": ["diario"],
    "2.0.0-spanish": ["clase", "main"],
}


def restore(name, site):
    """Give a site that has no data the recorded database, in SQLite or PostgreSQL as it is set."""
    stored_sites.write_sqlite(name, Path(site.env["TEST_FIXTURES"]), site.database)
    if url := site.env["WORDLE_DATABASE_URL"]:
        with psycopg.connect(url) as database:
            stored_sites.write_postgres(name, site.database, database)
        site.database.unlink()
    return site


def prepare_and_kill_until_done(site):
    """Kill each `prepare` later than the last, until one finishes. Returns how many were killed."""
    command = [sys.executable, ROOT / "manage.py", "prepare"]
    for kills in range(30):
        with subprocess.Popen(command, env=site.env, stdout=subprocess.PIPE) as process:
            # It prints its first line as it turns to the database.
            process.stdout.readline()
            try:
                assert process.wait(0.1 * 1.6**kills) == 0
                return kills
            except subprocess.TimeoutExpired:
                process.kill()
    raise AssertionError("`prepare` never finished.")


def _without_last_column(export):
    """Results have gained `late` since the recordings."""
    return re.sub(r",(late|true|false)$", "", export, flags=re.MULTILINE)


def check_exports(name, site):
    recorded = stored_sites.read(name)
    for command, export in observing.exports(site, recorded["editions"]).items():
        if command.startswith("export_results"):
            assert _without_last_column(export) == recorded["exports"][command], command
        else:
            assert export == recorded["exports"][command], command


def check_admin(name, site):
    recorded, curator = stored_sites.read(name), Curator(site)
    downloads = observing.downloads(curator, recorded["editions"])
    # The grid has marked late games since the recordings.
    unmarked = {
        path: re.sub(r"(solved|lost) late ", r"\1 ", csv) for path, csv in downloads.items()
    }
    # Readership has gained three columns, at the end.
    for path in filter(lambda path: path.endswith("/readership/"), unmarked):
        unmarked[path] = re.sub(r"(,\w+){3}\n", "\n", unmarked[path])
    assert unmarked == recorded["downloads"]
    for slug, was in recorded["history"].items():
        entries = observing.history(curator, slug)
        assert [each["text"] for each in entries] == [each["text"] for each in was], slug
        pairs = zip(was, entries, strict=True)
        assert [old["text"] for old, new in pairs if old["leads"] and not new["leads"]] == [], slug
        assert observing.broken_pages(curator, slug) == [], slug


def _to_the_millisecond(call):
    """`dumpdata` keeps no more of a time."""
    return json.loads(re.sub(r'(:\d\d\.\d{3})\d{3}Z"', r'\1Z"', json.dumps(call)))


def _moment_of(call):
    """These words had days to come. Since 3.0.0, practice shows their meanings only after them."""
    is_secret = call["path"].endswith("/summary") and call["reply"].get("word") == "were"
    return observing.LATER if is_secret else call["at"]


def check_play(name, site):
    """Every stored id, members' games, and a challenge for each word that a curator touched."""
    lines = (stored_sites.SITES / name / "api.jsonl").read_text().splitlines()
    calls = [_to_the_millisecond(json.loads(line)) for line in lines]
    differences = []
    for moment in [observing.RECORDED_AT, observing.LATER]:
        site.set_time(moment)
        for call in calls:
            if _moment_of(call) == moment:
                reply = _to_the_millisecond(as_recorded(observing.reply(site, call), call))
                differences += [f"Was {call}, is {reply}"] * (reply != call)
    assert not differences, "\n".join(differences)


def check_pools(name, site):
    recorded = stored_sites.read(name)
    pools = observing.targets_in_each_pool(site, recorded["editions"])
    changed = [case for case, targets in recorded["pools"].items() if pools[case] != targets]
    assert set(changed) <= {f"{slug}, children" for slug in NOT_IN_ENGLISH.get(name, [])}


def check_everything(name, site):
    """In this order, since playing adds results, and a change of pool is an edit."""
    site.set_time(observing.RECORDED_AT)
    site.start("--workers", "1")
    for check in [check_exports, check_admin, check_play, check_pools]:
        check(name, site)
