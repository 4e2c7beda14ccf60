"""Whole sites upgrade unnoticed. tests/cluster has the other sites, PostgreSQL and the kills."""

import csv
import json
import shutil

import pytest

from game.rules.languages import LANGUAGES
from tests.compat import stored_sites, upgrading
from tests.support.site import ROOT


@pytest.mark.slow
@pytest.mark.exhaustive
def test_users_see_what_they_saw_before_the_upgrade(empty_site):
    upgrading.check_everything("2.0.0-school", upgrading.restore("2.0.0-school", empty_site()))


@pytest.mark.slow
def test_a_later_release_reaches_each_upgraded_edition_that_left_the_word_alone(
    empty_site, released_fixtures, tmp_path
):
    site = upgrading.restore("2.0.0-spanish", empty_site())
    site.manage("prepare")
    later = shutil.copytree(released_fixtures, tmp_path / "fixtures")
    entries = json.loads((file := later / "es/words-5.json").read_text())
    changes = {"radio": {"role": "blocked"}, "perro": {"definition": "New"}}
    for entry in entries:
        entry["fields"] |= changes.get(entry["fields"]["text"], {})
    file.write_text(json.dumps(entries))
    site.env["TEST_FIXTURES"] = str(later)
    site.manage("prepare")

    def words(slug):
        lines = site.manage("export_words", "--edition", slug).stdout.splitlines()
        return {row["word"]: row for row in csv.DictReader(lines)}

    # Both had a row for RADIO, which was a challenge in one. Main's curator had blocked PERRO.
    main, further = words("main"), words("clase")
    assert (main["radio"]["role"], further["radio"]["role"]) == ("blocked", "blocked")
    assert (further["perro"]["role"], further["perro"]["definition"]) == ("target", "New")
    assert main["perro"]["role"] == "blocked"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fixtures_still_hold_what_2_0_0_shipped(language, released_fixtures):
    now = stored_sites.shipped_words(ROOT / "fixtures", language)
    was = stored_sites.shipped_words(released_fixtures, language)
    changed = [text for text, fields in was.items() if now.get(text) != fields]
    assert not changed, (
        "Migration 0011 and game/dumps.py take a row that differs from the fixtures for a "
        "curator's change, so a site that upgrades from 2.0.0 would keep these words' old values "
        "for good. Ship the old values, compare with them in both places, and allow for them here."
    )


@pytest.mark.slow
def test_a_dump_made_by_2_0_0_loads(empty_site, released_fixtures, tmp_path):
    site, dump = empty_site(), tmp_path / "site.json"
    dump.write_text(json.dumps(stored_sites.whole_dump("2.0.0-office", released_fixtures)))
    site.manage("migrate")
    site.manage("loaddata", dump)
    upgrading.check_everything("2.0.0-office", site)
