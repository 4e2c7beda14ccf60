"""A race from its lobby to its podium, as its members and its projector are told it."""

import copy
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from jsonschema import Draft4Validator

from game.models import Tally
from game.play import sets
from members import roster
from members.models import Game, Member, Standing
from races import attempts, standings
from races.models import RaceGame
from tests.members.api.test_schema import closed

MISSES = "hello audio jumpy fuzzy ghost world"


def code_of(reply):
    return reply.json()["error"]["code"]


def test_a_race_ranks_fewer_tries_first_and_then_time(host, racer, clock):
    ann, ben, cy, dee, _eve = map(racer, ["Ann", "Ben", "Cy", "Dee", "Eve"])
    assert (ann.scene()["stage"], len(host.wall()["racers"])) == ("lobby", 5)
    wall = host.press("start")
    assert wall["puzzle"] == {"length": 5, "maxTries": 6, "clue": "A tall bird"}
    for pupil, words in [(ann, "slate crane"), (ben, "hello crane"), (cy, "crane"), (dee, MISSES)]:
        clock.shift(10)
        pupil.tries(words)
    boards = [(each["rows"][:2], each["won"]) for each in host.wall()["racers"]]
    assert boards[0] == (["xxgxg", "ggggg"], True)
    assert boards[3:] == [(["xyxxx", "yxxxx"], False), ([], None)]

    wall = host.press("close")
    assert wall["answer"]["display"] == ann.scene()["answer"]["display"] == "crane"
    ranked = [(each["name"], each["tries"], round(each["seconds"])) for each in wall["leaders"]]
    assert ranked == [("Cy", 1, 30), ("Ann", 2, 10), ("Ben", 2, 20)]

    host.press("next")
    clock.shift(5)
    ben.tries("otter")
    wall = host.press("next")
    ranked = [(each["name"], each["tries"], round(each["seconds"])) for each in wall["leaders"]]
    assert (wall["stage"], ranked) == ("podium", [("Ben", 3, 25), ("Cy", 8, 35), ("Ann", 9, 15)])
    assert [each["you"] for each in ben.scene()["leaders"]] == [True, False, False]
    assert (dee.scene()["solved"], ben.scene()["solved"]) == (0, 2)
    assert [each.name for each, _ in host.record().context["rows"]][3:] == ["Dee", "Eve"]


@pytest.mark.parametrize(("size", "shown"), [(1, 1), (2, 1), (3, 1), (4, 2), (6, 4), (30, 5)])
def test_the_wall_ranks_five_at_most_and_leaves_out_more_than_the_last(size, shown):
    everyone = [standings.Standing(n, n, "Pupil", 1, n, 0) for n in range(1, size + 1)]
    assert standings.leaders(everyone) == everyone[:shown]
    assert standings.leaders([each._replace(solved=0) for each in everyone]) == []


def test_a_word_closes_when_all_have_finished_or_its_time_is_up(host, racer, clock):
    ann, ben = racer("Ann"), racer("Ben")
    host.press("start", seconds=60)
    ann.tries("crane")
    assert ben.scene()["secondsLeft"] == pytest.approx(60, abs=5)
    ben.tries(MISSES)
    assert host.wall()["stage"] == "answer"

    seen = host.press("next")["version"]
    ann.tries("hello")
    clock.shift(61)
    assert host.poll(seen=seen).json()["answer"]["note"] == "It swims"
    assert code_of(ann.guess(ann.word_id(), "otter", 2)) == "out_of_step"
    # Its reply may have been lost.
    assert ann.guess(ann.word_id(), "hello", 1).json()["valid"]


def test_a_latecomer_or_a_second_device_carries_on(host, racer):
    ann = racer("Ann")
    host.press("start")
    first = ann.word_id()
    host.press("next")
    ben = racer("Ben")
    assert ben.scene()["previous"] == "crane"
    assert not ben.guess(ben.word_id(), "zzzzz").json()["valid"]
    ben.tries("hello")
    assert ben.scene()["guesses"] == [{"guess": "hello", "colors": list("xyxxy")}]
    assert code_of(ben.guess(ben.word_id(), "slate", 1)) == "out_of_step"
    assert code_of(ben.guess(first, "crane")) == "out_of_step"
    ben.play(ben.word_id(), "otter", first_try=2)
    assert [(each["name"], each["tries"]) for each in host.press("next")["leaders"]] == [("Ben", 9)]


@pytest.mark.parametrize("earlier", [[], ["slate"]])
@pytest.mark.parametrize(
    ("meanwhile", "status"), [("hello", 200), ("audio", 409), ("removed", 401)]
)
def test_a_try_is_taken_once_whatever_another_worker_does_meanwhile(
    earlier, meanwhile, status, host, racer, team, user, monkeypatch
):
    ann = racer("Ann")
    host.press("start")
    ann.tries(" ".join(earlier))
    save, try_number = attempts._save_next_try, len(earlier) + 1

    def overtaken(game):
        if meanwhile == "removed":
            roster.remove([game.member_id], user, edition=team)
        else:
            other = copy.deepcopy(game)
            other.rows[-1]["guess"] = meanwhile
            assert save(other)
        return save(game)

    monkeypatch.setattr(attempts, "_save_next_try", overtaken)
    reply = ann.guess(ann.word_id(), "hello", try_number)
    stored = [[row["guess"] for row in game.rows] for game in RaceGame.objects.all()]
    if meanwhile == "removed":
        # A later try finds its earlier rows gone.
        assert (reply.status_code, stored) == (409 if earlier else status, [])
    else:
        assert (reply.status_code, stored) == (status, [[*earlier, meanwhile]])


def test_a_race_has_no_hints_and_no_giving_up(host, racer):
    ann, _ben = racer("Ann"), racer("Ben")
    host.press("start")
    ann.tries("hello audio jumpy fuzzy")
    game = {"wordId": ann.word_id(), "gaveUp": True}
    assert code_of(ann.post("hint", **game)) == "hint_locked"
    for route in ["summary", "analysis"]:
        assert code_of(ann.post(route, **game, replay=True)) == "game_not_finished"


def test_a_spelling_list_is_raced_by_its_own_rules(open_race, racer, plan, team, user):
    words = [plan("believe", clue="I believe you.")]
    host = open_race(sets.create("Spellings", words, user, spelling=True, edition=team))
    ann = racer("Ann")
    assert host.press("start")["puzzle"]["length"] == 0
    assert ann.scene()["puzzle"]["say"] == "believe"
    assert ann.guess(ann.word_id(), "beleve").json()["missing"] == [3]
    assert "believe" not in host.poll().text
    [board] = host.wall()["racers"]
    assert (board["rows"], board["won"]) == (["ggg ggg"], None)
    ann.play(ann.word_id(), "believe", first_try=2)
    assert host.wall()["leaders"][0]["tries"] == 2


def test_a_race_touches_neither_league_nor_homework_and_can_be_run_again(open_race, racer, week):
    host, ann = open_race(), racer("Ann")
    assert code_of(ann.get(f"sets/{week.public_id}")) == "race_on"
    host.press("start")
    ann.tries("crane")
    host.press("end")
    assert [model.objects.count() for model in (Game, Standing, Tally)] == [0, 0, 0]
    ann.play(ann.get(f"sets/{week.public_id}").json()["puzzles"][0]["wordId"], "hello crane")

    again = open_race()
    assert (ann.scene()["stage"], ann.scene()["joined"]) == ("lobby", False)
    again.press("start")
    assert ann.scene()["guesses"] == []
    ann.tries("slate hello crane")
    assert [each.record().context["rows"][0][0].tries for each in (host, again)] == [1, 3]
    assert [len(game["guesses"]) for game in ann.games()] == [2]


def test_an_abandoned_race_is_not_offered_and_lets_its_list_go(host, racer, week, clock):
    ann = racer("Ann")
    host.press("start")
    word_id = ann.word_id()
    assert ann.get("race/offer").json() == {"title": "Week 3"}
    clock.shift(timedelta(minutes=30))
    assert ann.get("race/offer").json() == {"title": None}
    assert ann.scene()["stage"] == "none"
    assert host.wall().keys() == {"version", "stage"}
    assert code_of(ann.guess(word_id, "crane")) == "out_of_step"
    assert ann.get(f"sets/{week.public_id}").status_code == 200

    assert host.press("resume")["stage"] == "word"
    assert code_of(ann.get(f"sets/{week.public_id}")) == "race_on"
    ann.tries("crane")


def test_a_poll_that_finds_nothing_new_makes_one_query(open_race, member, monkeypatch):
    # The revisions are read once a second for the whole worker, whoever is asking.
    monkeypatch.setattr("game.worker.cache.CHECK_SECONDS", 3600)
    ann, ben = member("Ann"), member("Ben")

    def assert_cheap(poll):
        seen = poll().json()["version"]
        with CaptureQueriesContext(connection) as queries:
            assert poll(seen=seen).json() == {"version": seen}
        assert len(queries) == 1
        return seen

    def poll(**query):
        return ann.get("race", **query)

    assert_cheap(poll)
    host = open_race()
    ann.post("race/join")
    for step in ["resume", "start", "close", "next", "next"]:
        host.press(step)
        own, walls = assert_cheap(poll), assert_cheap(host.poll)
        if step == "start":
            ben.play(poll().json()["puzzle"]["wordId"], "hello")
            assert poll(seen=own).json() == {"version": own}
            assert host.poll(seen=walls).json()["racers"][1]["rows"] == ["xyxxx"]


def test_polls_use_up_nobody_elses_allowance(host, racer, visitor, settings):
    ann, ben = racer("Ann"), racer("Ben")
    own, walls = ann.scene()["version"], host.wall()["version"]
    settings.RATE_LIMIT = 5
    assert [ann.get("race", seen=own).status_code for _ in range(6)][::5] == [200, 429]
    assert [host.poll(seen=walls).status_code for _ in range(6)][::5] == [200, 429]
    assert ben.get("race", seen=own).status_code == 200
    assert visitor("stranger").get("race", seen=own).status_code == 401


def test_a_removed_member_leaves_the_wall_and_is_refused(host, racer, team, user):
    ann, ben = racer("Ann"), racer("Ben")
    host.press("start")
    ben.tries("crane")
    own, walls = ben.scene()["version"], host.wall()["version"]
    roster.remove([Member.objects.get(name="Ben").pk], user, edition=team)
    assert [each["name"] for each in host.poll(seen=walls).json()["racers"]] == ["Ann"]
    assert ben.get("race", seen=own).status_code == 401
    ann.tries("hello crane")
    assert [each["name"] for each in host.wall()["leaders"]] == ["Ann"]


def test_the_schema_describes_each_stage(host, racer):
    ann = racer("Ann")
    schema = ann.get("schema").json()
    described = schema["paths"]["/api/race"]["get"]["responses"]["200"]["content"]
    shape = closed({"components": schema["components"], **described["application/json"]["schema"]})
    for step in ["resume", "start", "next", "next"]:
        if host.press(step, seconds=30)["stage"] == "word":
            Draft4Validator(shape).validate(ann.scene())
            ann.tries("crane")
        Draft4Validator(shape).validate(ann.scene())
