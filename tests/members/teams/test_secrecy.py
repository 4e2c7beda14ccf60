"""Monday the 4th is over in the east from 10:00 UTC, and closes in the west at noon on Tuesday."""

import pytest

from game import editions
from game.models import Puzzle
from tests.members.api.test_secrecy import addresses, assert_lacks, claims

MONDAYS, TUESDAYS, WEDNESDAYS = "zorbs", "quexy", "flurb"


@pytest.fixture
def week(team, put, kiri, pago, go_to):
    """The words' ids. Kiri has solved Monday's, and it is her Tuesday."""
    go_to("2027-01-02T12:00")
    for day, word in enumerate([MONDAYS, TUESDAYS, WEDNESDAYS], 4):
        put(day, word)
    go_to("2027-01-03T20:00")
    kiri.win()
    go_to("2027-01-04T12:00")
    return list(Puzzle.objects.dailies().order_by("date").values_list("public_id", flat=True))


@pytest.mark.slow
@pytest.mark.parametrize("moment", ["2027-01-04T10:30", "2027-01-05T10:30", "2027-01-05T11:59"])
def test_no_route_gives_a_word_to_someone_who_can_still_score_it(
    moment, week, client, kiri, pago, go_to
):
    go_to(moment)
    kiri.win()
    for headers in ({}, pago.headers):
        for address in sorted({*addresses(week), "?today=2027-01-05", "daily/2027-01-06"}):
            replies = [client.get(f"/e/team/{address}", headers=headers)]
            if replies[0].status_code == 405:
                for body in claims(week):
                    sent = (f"/e/team/{address}", body, "application/json")
                    replies.append(client.post(*sent, headers=headers))
            for reply in replies:
                secrets = [MONDAYS, TUESDAYS, WEDNESDAYS, '"letter":"', '"botguess":"']
                assert_lacks(secrets, address, reply)
    for day in ("2027-01-04", "2027-01-05"):
        assert_lacks([MONDAYS, TUESDAYS], "api/results", pago.get("results", date=day))
    assert pago.games() == []


def test_an_own_word_is_unknown_until_it_has_closed_for_the_latest_team(
    team, user, week, kiri, go_to
):
    editions.change(team, user, pool="own")
    practice = kiri.post("challenge", word="otter").json()["wordId"]

    def what_knows_it():
        return [
            kiri.guess(practice, MONDAYS).json()["valid"],
            kiri.post("challenge", word=MONDAYS).status_code == 200,
            kiri.post("play-again").status_code == 200,
        ]

    go_to("2027-01-05T11:59")
    assert what_knows_it() == [False] * 3
    go_to("2027-01-05T12:00")
    assert what_knows_it() == [True] * 3


def test_the_admin_hides_a_word_until_it_has_closed_for_the_latest_team(
    team, week, organiser, go_to
):
    pages = ["calendar/2027-01/", "calendar/2027-01-04/", "results/", "progress/", "export/grid/"]

    def showing_it():
        replies = {page: organiser.get(f"/admin/e/team/game/{page}") for page in pages}
        assert {reply.status_code for reply in replies.values()} == {200}
        return [
            page for page, reply in replies.items() if MONDAYS in reply.getvalue().decode().lower()
        ]

    go_to("2027-01-05T11:59")
    assert showing_it() == []
    go_to("2027-01-05T12:00")
    assert showing_it() == pages
