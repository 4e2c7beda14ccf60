import json
from datetime import timedelta

import pytest
from django.core.management import call_command

from game import editions
from game.models import Edition
from game.worker import backlog
from saves import store
from saves.models import Save, SaveEntry, SaveKey
from tests.browser.player import TODAY, game, result, rows

GAME, RESULT = game("2027-01-04"), result("2027-01-04")
OPENING = {"played": 9, "won": 8, "currentStreak": 2, "maxStreak": 5, "bars": []}
OPENING["date"] = "2027-01-03"

pytestmark = pytest.mark.usefixtures("db", "clock")


class Device:
    def __init__(self, client, root="/", address="127.0.0.1"):
        self.client, self.root, self.address, self.key, self.revision = client, root, address, "", 1
        self.created = self.post("")
        self.key = self.created.json().get("key")

    def post(self, path, body=None):
        return self.client.post(
            f"{self.root}api/save{path}",
            body or {},
            "application/json",
            headers={"Authorization": f"Bearer {self.key}"},
            REMOTE_ADDR=self.address,
        )

    def write(self, changes):
        reply = self.post("/sync", {"revision": self.revision, "changes": changes, "checksum": "a"})
        self.revision = reply.json().get("revision", self.revision)
        return reply

    def read(self, revision=0):
        return self.post("/sync", {"revision": revision}).json()

    def fill(self, batches, prefix=0):
        """Each batch is 0.2 MB. Returns the last reply."""
        for batch in range(batches):
            large = {
                f"practice:{prefix}:{batch}.{n}": GAME | {"clue": "x" * 9700} for n in range(21)
            }
            reply = self.write(large)
        return reply


def refusal(reply):
    return reply.status_code, reply.json()["error"]["code"]


def test_a_stale_write_stores_nothing_and_is_given_what_it_missed(client):
    device = Device(client)
    device.write({"opening": OPENING})
    stale = device.revision
    assert device.write({TODAY: RESULT}).json()["written"]
    device.revision = stale
    reply = device.write({TODAY: GAME}).json()
    assert (reply["written"], reply["entries"]) == (False, {TODAY: RESULT})
    assert json.dumps(device.read()["entries"]) == json.dumps({"opening": OPENING, TODAY: RESULT})


def test_of_two_writes_that_found_the_same_revision_only_one_is_stored(client):
    key = Device(client).key
    first, second = (store.find(key, Edition.objects.get()) for _ in range(2))
    store.write(first, {TODAY: json.dumps(RESULT)}, "a")
    with pytest.raises(store.Stale):
        store.write(second, {TODAY: json.dumps(GAME)}, "b")


def test_a_long_history_comes_in_pages(client):
    device = Device(client)
    for part in range(2):
        device.write({f"practice:{part}:{n}": RESULT for n in range(300)})
    first = device.read()
    second = device.read(first["revision"])
    assert [(len(p["entries"]), p["more"]) for p in [first, second]] == [(500, True), (100, False)]
    assert second["revision"] == device.revision


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("film.mp4", GAME),
        (TODAY + "\0", GAME),
        ("daily:" + "x" * 200, GAME),
        (TODAY, "text"),
        (TODAY, {}),
        (TODAY, GAME | {"wordId": "5"}),
        (TODAY, GAME | {"file": "x" * 500}),
        (TODAY, GAME | {"clue": "x" * 20_000}),
        (TODAY, GAME | {"clue": "\ud800"}),
        (TODAY, GAME | {"guesses": rows("hello zzzzz")}),
        (TODAY, GAME | {"guesses": [{"guess": "hello", "colors": [], "file": "x" * 99}]}),
        (TODAY, RESULT | {"won": None}),
        ("opening", OPENING | {"played": -1}),
        ("opening", OPENING | {"finishedAt": 1}),
        ("set:1", {"round": [], "wordId": 1}),
    ],
    ids=lambda value: ascii(value)[-30:],
)
def test_what_is_no_part_of_a_game_state_is_refused_by_name(client, name, value):
    reply = Device(client).write({name: value, "daily:en:2027-01-01": RESULT})
    assert refusal(reply) == (400, "invalid_entries")
    assert reply.json()["error"]["names"] == [name]
    assert not SaveEntry.objects.exists()


def test_the_longest_spelling_game_is_kept(client):
    attempt = {"guess": "é-" * 22, "colors": ["x"] * 44, "missing": list(range(45))}
    spelled = {"say": "árbol", "sentence": "ж" * 2000, "clue": "ж" * 2000, "guesses": [attempt] * 3}
    assert Device(client).write({"challenge:1:set": GAME | spelled}).json()["written"]


def test_a_save_stops_at_5_mb_and_can_still_be_read_and_shrunk(client):
    device = Device(client)
    assert refusal(device.write({"opening": "x" * 6_000_000})) == (413, "too_large")
    assert device.fill(25).status_code == 200
    assert refusal(device.fill(1, prefix=1)) == (413, "save_full")
    assert device.write({"practice:0:0.0": None}).json()["written"]
    stored = SaveEntry.objects.values_list("name", "value")
    assert Save.objects.get().size == sum(len(name + value) for name, value in stored)


def test_a_full_site_refuses_new_saves_and_old_ones_go_on(client, settings):
    settings.SAVES_MB = 1
    old = Device(client)
    old.fill(6)
    assert refusal(Device(client).created) == (403, "saves_full")
    assert old.write({TODAY: GAME}).json()["written"]
    old.post("/delete")
    assert Device(client).key


def test_one_address_adds_10_mb_a_day_and_its_neighbours_play_on(client, clock):
    neighbour = Device(client)
    for _ in range(2):
        Device(client).fill(25)
    assert refusal(neighbour.fill(2)) == (429, "saved_too_much")
    assert refusal(Device(client).created) == (429, "saved_too_much")
    assert neighbour.write({TODAY: GAME}).json()["written"]
    assert Device(client, address="192.0.2.1").key
    clock.shift(timedelta(days=1))
    assert Device(client).key


def test_with_no_space_linking_is_off_and_hidden(client, settings, schedule):
    schedule("2027-01-04", "crane")
    device = Device(client)
    assert b"bundles/saves" in client.get("/").content
    settings.SAVES_MB = 0
    assert b"bundles/saves" not in client.get("/").content
    for path in ["", "/sync", "/code"]:
        assert refusal(device.post(path)) == (403, "saves_off")


def test_a_save_is_deleted_400_days_after_it_was_last_read(client, clock):
    used, unused = Device(client), Device(client)
    unused.write({TODAY: RESULT})
    clock.shift(timedelta(days=399))
    used.read()
    clock.shift(timedelta(days=1))
    assert refusal(unused.write({})) == (404, "no_save")
    for job in backlog.hourly:
        job()
    assert [model.objects.count() for model in [Save, SaveKey, SaveEntry]] == [1, 1, 0]
    assert used.write({TODAY: GAME}).json()["written"]


def test_a_joined_saves_key_opens_the_other_unless_it_had_moved_on(client):
    new, old = Device(client), Device(client)
    new.write({TODAY: RESULT})
    old.write({"opening": OPENING})
    assert refusal(new.post("/join", {"key": old.key, "revision": 1})) == (409, "out_of_step")
    for _ in range(2):
        assert new.post("/join", {"key": old.key, "revision": old.revision}).status_code == 200
    assert old.read() == new.read()
    assert Save.objects.count() == 1


def test_a_code_gives_the_key_until_the_save_is_deleted(client):
    device = Device(client)
    first, second = (device.post("/code").json()["code"] for _ in range(2))
    assert client.post("/go", {"code": first}, "application/json").json()["key"] == device.key
    device.post("/delete")
    assert client.post("/go", {"code": second}, "application/json").status_code == 404
    assert refusal(device.post("/code")) == (404, "no_save")


def test_a_key_opens_nothing_in_another_edition_and_goes_with_its_own(client, make_edition):
    paper = make_edition("paper")
    device = Device(client, "/e/paper/")
    assert device.write({TODAY: GAME}).json()["written"]
    device.root = "/"
    assert refusal(device.write({})) == (404, "no_save")
    editions.delete(paper)
    assert not Save.objects.exists()


def test_a_dump_has_the_games_and_no_key(client, tmp_path):
    device = Device(client)
    device.write({TODAY: RESULT})
    device.post("/code")
    call_command("dumpdata", "game", output=tmp_path / "dump.json", verbosity=0)
    dump = (tmp_path / "dump.json").read_text()
    assert TODAY in dump
    assert device.key not in dump
