"""The recorded sites upgrade unnoticed on either database, also when the upgrade is killed."""

from contextlib import ExitStack

import pytest

from tests.compat import upgrading
from tests.support import postgres

KILLED = [
    (kind, name) for kind in ["sqlite", "postgres"] for name in ["1.0.0-edited", "2.0.0-school"]
]
# Those that are killed are checked in full too. The delegated site is the edited one with a group.
CASES = [
    (kind, name)
    for kind in ["sqlite", "postgres"]
    for name in upgrading.NAMES
    if (kind, name) not in KILLED and name != "1.0.0-delegated"
]
# CI has each release on each database, and a kill on each.
IN_CI = [
    *(case for case in CASES if case[0] == "sqlite"),
    ("sqlite", "2.0.0-school"),
    ("postgres", "1.0.0-edited"),
    ("postgres", "2.0.0-office"),
]


def marked(cases):
    return [
        case if case in IN_CI else pytest.param(*case, marks=pytest.mark.exhaustive)
        for case in cases
    ]


@pytest.fixture(params=["sqlite", "postgres"])
def site(request, empty_site):
    with ExitStack() as stack:
        url = stack.enter_context(postgres.running()).url if request.param == "postgres" else ""
        yield empty_site(WORDLE_DATABASE_URL=url)


@pytest.mark.parametrize(("site", "name"), marked(CASES), indirect=["site"])
def test_users_see_what_they_saw_before_the_upgrade(name, site):
    upgrading.check_everything(name, upgrading.restore(name, site))


@pytest.mark.parametrize(("site", "name"), marked(KILLED), indirect=["site"])
def test_an_upgrade_that_is_killed_finishes_at_the_next_start(name, site):
    assert upgrading.prepare_and_kill_until_done(upgrading.restore(name, site)) > 0
    upgrading.check_everything(name, site)


def test_an_upgraded_site_takes_new_rows_and_tells_its_workers_of_edits(site, tmp_path):
    upgrading.restore("1.0.0-edited", site).start("--workers", "1")
    guess = {"wordId": site.get("/api/daily").json()["wordId"], "tryNo": 1}

    def accepted():
        replies = {
            word: site.post("/api/guess", guess | {"guess": word}) for word in ["qwert", "slate"]
        }
        return [word for word, reply in replies.items() if reply.json()["valid"]]

    assert accepted() == ["slate"]
    (edits := tmp_path / "edits.csv").write_text("word,role\nqwert,guess\nslate,blocked\n")
    site.manage("import_words", edits)
    site.manage("edition", "year-3", "--tries", "8")
    site.wait_for_refresh()
    assert accepted() == ["qwert"]
    assert site.get("/e/year-3/api/daily").json()["maxTries"] == 8
    assert site.post("/e/year-3/api/challenge", {"word": "slate"}).ok
