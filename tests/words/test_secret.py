"""A curator's scheduled word is secret until its day is over. Today is Monday 4 January 2027."""

import re
from datetime import UTC, date, datetime
from itertools import count
from random import Random
from types import SimpleNamespace

import pytest

from game import history, schedule
from game.models import Kind, Puzzle, Role
from game.play import practice
from game.words import dictionary, roles
from members import roster
from tests.members.api.test_secrecy import routes
from tests.members.conftest import Visitor
from tests.support.data import content

# A name, a new length, a phrase, a shipped guess, and another word with a shipped word's tiles.
SECRETS = ["zorbs", "caterpillar", "ice age", "slate", "bri'ck"]
# A new save's key, and a device's code with its link and its QR code.
RANDOM = re.compile(rb'"key": ?"[\w-]{32}"|"code": ?"\d{8}"|go#\d{8}-\w{12}|"qr": ?"<svg.*</svg>"')


@pytest.fixture(params=[False, True], ids=["open", "members"])
def make(request, transactional_db, clock, make_edition, client, user, settings):
    """Make an edition, and give it with one of its players."""
    settings.RATE_LIMIT = 0

    def make(slug="one", **fields):
        edition = make_edition(slug, members_only=request.param, **fields)
        [member] = roster.add(["Ann"], user, edition=edition)
        return edition, Visitor(client, edition, member.token)

    return make


@pytest.fixture
def user(db):
    return history.command_line_user()


@pytest.fixture
def put(user):
    """Schedule words as an import does, which makes each one of the curator's own targets."""

    def put(edition, first_day, *spellings):
        days = {date(2027, 1, at): content(edition, s) for at, s in enumerate(spellings, first_day)}
        words = dictionary.find({each.answer for each in days.values()}, edition).values()
        dictionary.change(words, edition, role=Role.TARGET, chosen=True, definition="Week 3")
        if today := days.pop(date(2027, 1, 4), None):
            schedule.start_today(today, user, edition=edition)
        schedule.set_days(days, user, edition=edition)

    return put


def test_no_route_names_deals_or_confirms_a_secret_word(make, put, client, monkeypatch):
    edition, player = make(pool="children")
    put(edition, 4, "otter")
    known = player.post("challenge", word="crane").json()["wordId"]
    found = {*routes("wordle_site.edition_urls"), *routes("wordle_site.members_api_urls")}
    assert {"api/guess", "api/analysis", "api/me", "practice", "challenge"} <= found

    def everything(ids):
        """Each route's replies to everything that could ask after those words."""
        monkeypatch.setattr(practice._random, "random", Random(1).random)
        bodies = [{}] * 10 + [{"length": length} for length in (5, 6, 11)]
        for typed in SECRETS:
            tiles = re.sub(r"\W", "", typed)
            game = {"wordId": known, "guess": tiles, "tryNo": 1, "guesses": [tiles, "crane"]}
            bodies += [game | {"word": typed}, game | {"word": tiles, "guesses": [tiles] * 4}]
        replies = []
        for route in sorted(found):
            for value in (
                ["2027-01-05"] if "<day>" in route else [known, *ids] if "<" in route else [0]
            ):
                address = re.sub(r"\(\?P<.*\)|<.*?>", str(value), route).replace("\\", "")
                replies.append(client.get(f"/{edition.path}{address}", headers=player.headers))
                if replies[-1].status_code == 405:
                    replies += [player.post(address[4:], **body) for body in bodies]
        for dealt in Puzzle.objects.filter(kind=Kind.SHARED).order_by("pk"):
            replies.append(player.post("summary", wordId=dealt.public_id, guesses=[], gaveUp=True))
        return [(reply.status_code, RANDOM.sub(b"", reply.content)) for reply in replies]

    future_id = 10**14
    without = everything([future_id])
    ids = count(future_id)
    monkeypatch.setattr("game.models.puzzles.secrets", SimpleNamespace(choice=lambda _: next(ids)))
    put(edition, 5, *SECRETS)
    assert Puzzle.objects.get(public_id=future_id).answer == "zorbs"
    assert everything([future_id]) == without
    assert {200, 400, 404} <= {status for status, _ in without}


def test_a_name_is_a_guess_once_anyone_may_know_it_and_in_practice_once_it_has_closed(
    make, put, clock
):
    edition, player = make(pool="own")
    put(edition, 5, "zorbs")
    other = player.post("challenge", word="otter").json()["wordId"]

    def known_at(day, hour, minute):
        clock.move_to(datetime(2027, 1, day, hour, minute, tzinfo=UTC))
        is_a_guess = player.guess(other, "zorbs").json()["valid"]
        assert (player.post("challenge", word="zorbs").status_code == 200) is is_a_guess
        return is_a_guess, player.post("play-again").json().get("error", {}).get("code")

    assert known_at(4, 23, 59) == (False, "no_words")
    assert known_at(5, 0, 0) == (not edition.members_only, "no_words")
    assert known_at(6, 0, 59) == (not edition.members_only, "no_words")
    assert known_at(6, 1, 0) == (True, None)


def test_a_name_cannot_be_tried_for_at_no_cost_by_members(make, put):
    edition, player = make()
    put(edition, 4, "zorbs")
    today = player.get("daily").json()
    assert today["anyLetters"] is edition.members_only
    assert player.guess(today["wordId"], "quexy").json()["valid"] is edition.members_only


def test_a_shipped_target_stays_in_practice_unless_the_curator_took_it_out(make, put, user):
    edition, _ = make()
    put(edition, 5, "planet", "garden")
    roles.set_role(dictionary.find(["garden"], edition).values(), "guess", user, edition=edition)
    dealt = {practice.deal(length=6, random=Random(n), edition=edition).answer for n in range(20)}
    assert dealt == {"planet", "silver"}


def test_a_word_is_no_secret_after_its_first_day_but_another_with_its_tiles_is(make, put, clock):
    edition, player = make(pool="own")
    put(edition, 4, "zorbs", "quexy", "zorbs", "zorb's")
    both = {"zorbs": {"meaning": "", "target": True}, "zorb's": {"meaning": "", "target": True}}
    dictionary.change(dictionary.find(["zorbs"], edition).values(), edition, homographs=both)
    clock.move_to(datetime(2027, 1, 5, 12, tzinfo=UTC))
    dealt = {practice.deal(random=Random(n), edition=edition).spelling for n in range(10)}
    assert dealt == {"zorbs"}
    assert player.post("challenge", word="zorb's").json()["error"]["code"] == "unknown_word"
