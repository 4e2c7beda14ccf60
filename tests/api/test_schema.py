import subprocess
import sys

import pytest
from django.core.management import call_command
from drf_spectacular.management.commands.spectacular import Command


def test_the_schema_is_valid_and_complete(tmp_path, get, db):
    call_command(Command(), "--validate", "--fail-on-warn", "--file", tmp_path / "schema")
    names = "analysis challenge daily guess hint play-again puzzles/{wordId} readership".split()
    names += ["save", *(f"save/{name}" for name in ["code", "delete", "join", "sync"])]
    names += ["sets", "sets/{setId}", "summary"]
    assert sorted(get("schema").json()["paths"]) == [f"/api/{name}" for name in names]


@pytest.mark.slow
def test_schemathesis_finds_no_fault(make_site, tmp_path):
    site = make_site(WORDLE_RATE_LIMIT=0)
    # With only random ids nearly every reply would be a 404, so most requests name a real puzzle.
    (tmp_path / "hooks.py").write_text(
        f"""
import schemathesis

@schemathesis.hook
def map_body(context, body):
    if isinstance(body, dict) and type(body.get("wordId")) is int and body["wordId"] % 4 != 1:
        return body | {{"wordId": {site.get("/api/daily").json()["wordId"]}}}
    return body
"""
    )
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{site.url}/api/schema"]
    command += ["--seed", "1", "--max-examples", "30", "--phases", "coverage,fuzzing"]
    # A well-typed request may still be refused, as a hint is on the first try.
    command += ["--checks", "all", "--exclude-checks", "positive_data_acceptance"]
    environment = site.env | {"SCHEMATHESIS_HOOKS": "hooks"}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Tested: 16" in done.stdout
