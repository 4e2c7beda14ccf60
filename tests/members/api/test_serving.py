"""Real workers on SQLite. tests/cluster has PostgreSQL, and the crowds."""

from tests.support.members import API, Team


def test_racing_devices_take_one_try_which_survives_a_kill_and_logs_no_token(make_site):
    site = make_site(workers=2)
    team = Team(site)
    team.race()
    team.race_for_codes()
    team.survive_a_kill()

    headers = next(team.unused)
    site.sql("ALTER TABLE game_game RENAME TO gone")
    assert site.get(f"{API}me", headers=headers).status_code >= 500
    assert (
        site.get(f"{API}me", headers={"Authorization": f"Bearer {team.tokens[0]}é"}).status_code
        == 401
    )
    log = site.log.read_text()
    assert "ERROR" in log
    assert [token for token in team.tokens if token in log] == []
