"""On SQLite a transaction holds up every edition's guesses, so large jobs are many small ones."""

from collections import Counter

import pytest
from django.core.management import call_command
from django.db import connection

from game import editions
from game.models import Edition, Word
from members import roster
from members.models import Game, Member
from tests.support.admin import filled_in, send


@pytest.fixture
def transactions(monkeypatch):
    """How many statements that start so are in each transaction that has any."""
    commits, statements, commit = [], [], connection.commit

    def note(execute, sql, *arguments):
        statements.append((len(commits), sql))
        if not connection.in_atomic_block:
            commits.append(sql)
        return execute(sql, *arguments)

    def counts(start):
        return list(Counter(number for number, sql in statements if sql.startswith(start)).values())

    monkeypatch.setattr(connection, "commit", lambda: commits.append(commit()))
    with connection.execute_wrapper(note):
        yield counts


@pytest.fixture
def school(team, user, ann, start):
    """Three transactions' worth of members."""
    ann.play(start("crane"), "crane")
    names = [f"Pupil {number}" for number in range(2 * editions.MEMBERS_A_TRANSACTION)]
    roster.add(names, user, edition=team)


def test_members_are_removed_a_few_at_a_time(organiser, school, transactions):
    until = Member.objects.latest("pk").pk
    send(organiser, f"/admin/e/team/game/members/remove/?until={until}")
    assert transactions('DELETE FROM "game_member"') == [1, 1, 1]
    assert (Member.objects.count(), Game.objects.count()) == (0, 0)


def test_a_large_edition_is_deleted_in_parts(sign_in, school, transactions):
    owner, page = sign_in("owner", is_superuser=True), "/admin/e/team/game/settings/delete/"
    send(owner, page, **filled_in(owner.get(page)))
    assert transactions('DELETE FROM "game_member"') == [1, 1, 1]
    assert not Edition.objects.filter(slug="team").exists()


def test_an_edition_whose_deletion_is_cut_short_is_closed(team, school):
    editions.delete_bulk(team)
    team.refresh_from_db()
    assert team.closed


@pytest.mark.parametrize("way", ["command", "new edition", "settings"])
def test_a_new_language_is_loaded_a_batch_at_a_time(way, sign_in, team, transactions):
    owner = sign_in("owner", is_superuser=True)
    if way == "command":
        call_command("edition", "klas", "--language", "nl")
    elif way == "new edition":
        send(owner, "/admin/game/editions/new/", name="Klas", preset="public", language="nl")
    else:
        page = "/admin/e/team/game/settings/"
        form = owner.get(page).context["form"]
        shown = {field.name: field.value() for field in form if field.value() is not None}
        send(owner, page, **shown | {"language": "nl"})
    assert Edition.objects.filter(language="nl").exists()
    assert Word.objects.filter(language="nl").count() > 2000
    assert set(transactions("INSERT INTO game_word")) == {1}
