from contextlib import ExitStack

import pytest

from tests.support import postgres
from tests.support.chat import StandIn
from tests.support.members import Team


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def team(request, copy_site):
    """Two workers on SQLite, or two machines on PostgreSQL."""
    env = {"WORDLE_RATE_LIMIT": 0, "TEST_CHAT_SECONDS": 0.2, "no_proxy": "127.0.0.1"}
    with ExitStack() as stack:
        if request.param == "sqlite":
            sites, workers = [copy_site(**env)], 2
        else:
            url = stack.enter_context(postgres.running()).url
            shared = {"WORDLE_DATABASE_URL": url, "WORDLE_SECRET_KEY": "the same on both machines"}
            sites = [copy_site(**shared, **env) for _ in range(2)]
            workers = 1
        for site in sites:
            stack.callback(site.kill)
            site.start("--workers", workers)
        yield Team(*sites)


def test_racing_devices_take_one_try(team):
    team.race()


def test_racing_devices_use_a_code_or_take_a_name_once(team):
    team.race_for_codes()


def test_400_members_finish_together_with_no_error(team):
    team.finish_together()


def test_an_answered_guess_survives_a_kill(team):
    team.survive_a_kill()


def test_a_day_is_posted_to_chat_once(team):
    with StandIn() as stand_in:
        team.post_to_chat(stand_in)
