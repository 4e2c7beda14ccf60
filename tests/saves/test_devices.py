"""The browser's own modules, under Node, against a real site."""

import contextlib
import sqlite3
import subprocess
from pathlib import Path

from tests.support.site import wait_until

SEEDS = 16
TABLES = ["game_save", "game_savekey", "game_saveentry"]
SCRIPTS = {
    "backup": "DROP TABLE IF EXISTS old_{0}; CREATE TABLE old_{0} AS SELECT * FROM {0};",
    "restore": "DELETE FROM {0}; INSERT INTO {0} SELECT * FROM old_{0};",
}


def test_three_devices_converge_and_no_result_is_lost_or_counted_twice(make_site):
    site = make_site(WORDLE_RATE_LIMIT=0)
    command = ["node", Path(__file__).with_name("devices.js"), site.url, str(SEEDS)]
    asked = set()
    with subprocess.Popen(command, stdin=-1, stdout=-1, text=True, bufsize=1) as devices:
        for line in devices.stdout:
            script = "".join(SCRIPTS[line.strip()].format(table) for table in TABLES)
            with contextlib.closing(sqlite3.connect(site.database, timeout=20)) as database:
                database.executescript(f"BEGIN IMMEDIATE; {script} COMMIT;")
            asked.add(line.strip())
            print(file=devices.stdin)
    assert devices.returncode == 0
    assert asked == set(SCRIPTS)

    # Every second seed is one player of today's word. Counts are written in order, this one last.
    word_id = site.get("/api/daily").json()["wordId"]
    site.post("/api/guess", {"wordId": word_id, "guess": "qqqqq", "tryNo": 1})
    wait_until(lambda: site.sql("SELECT 1 FROM game_refusedguess WHERE text = 'qqqqq'"))
    today = "puzzle_id = (SELECT id FROM game_puzzle WHERE date = '2027-01-04')"
    for table in ["game_tally", "game_starttally"]:
        assert site.sql(f"SELECT SUM(count) FROM {table} WHERE {today}") == [(SEEDS // 2,)]
