"""What a race's host may do to it, and to its list."""

import pytest
from django.contrib import admin
from django.core.exceptions import ValidationError

from game import editions
from game.editions import deletion
from game.models import Kind, Puzzle
from game.play import set_settings, sets
from members.classroom import lessons
from members.models import DayPass, Member
from races import hosting
from races.models import Race, RaceGame
from tests.races.conftest import ADMIN


def test_a_second_click_or_tab_changes_nothing(host, open_race):
    assert open_race().race == host.race
    for _ in range(2):
        assert host.press("start", position=0)["position"] == 1
    assert open_race().race == host.race
    for _ in range(2):
        assert host.press("next", position=1)["position"] == 2
    assert host.press("close", position=1)["stage"] == "word"


def test_a_list_may_be_changed_or_deleted_while_it_is_raced(host, racer, week, plan, user):
    ann = racer("Ann")
    host.press("start")
    sets.change_word(sets.words_of(week)[0], plan("shirt"), [], user)
    ann.tries("crane")
    assert host.wall()["racers"][0]["won"]
    sets.delete(week, user)
    host.press("next")
    ann.tries("otter")
    assert host.press("next")["leaders"][0]["tries"] == 2
    assert "otter" in host.record().text
    assert host.browser.get(host.address).status_code == 200


def test_shuffling_races_each_word_once(open_race, monkeypatch):
    monkeypatch.setattr("random.SystemRandom.shuffle", lambda _self, words: words.reverse())
    host, shown = open_race(), []
    for step in ["start", "next"]:
        host.press(step, shuffle="on")
        shown.append(host.press("close")["answer"]["display"])
    assert shown == ["otter", "crane"]


def test_a_colleagues_race_is_ended_only_on_purpose(
    host, open_race, racer, sign_in, plan, team, user, week
):
    ann = racer("Ann")
    host.press("start")
    other = sets.create("Week 4", [plan("shirt")], user, edition=team)
    colleague, address = sign_in("kim", team), f"{ADMIN}sets/{other.public_id}/race/"
    assert "“Week 3” is being raced now" in colleague.post(address).text
    assert ann.scene()["title"] == "Week 3"
    assert colleague.post(address, {"confirmed": "yes"}).status_code == 302
    assert (ann.scene()["title"], host.wall()["stage"]) == ("Week 4", "podium")
    assert ann.get(f"sets/{week.public_id}").status_code == 200
    # Her own gives way at once, and leaves no record, as it never started.
    open_race(browser=colleague)
    assert list(Race.objects.values_list("title", flat=True)) == ["Week 3", "Week 3"]


def test_changing_a_raced_list_gives_no_word_away(host, racer, week, plan, user):
    ann = racer("Ann")
    sets.change_word(sets.words_of(week)[1], plan("otters"), [], user)
    with pytest.raises(ValidationError, match="in a race"):
        set_settings.switch(week, True, [], user)
    replies = [ann.get(f"puzzles/{each.public_id}") for each in sets.words_of(week)]
    assert [reply.status_code for reply in replies] == [409, 409]
    host.press("end")
    assert set_settings.switch(week, True, [], user).spelling


def test_a_cancelled_lobby_leads_back_to_its_list(host, week):
    host.press("end")
    assert host.browser.get(host.address).url == f"{ADMIN}sets/{week.public_id}/"
    assert "Week 3" not in host.browser.get(f"{ADMIN}races/").text


def test_the_record_names_no_word_that_is_still_to_be_found(host, racer):
    ann, _ben = racer("Ann"), racer("Ben")
    host.press("start")
    ann.tries("slate crane")
    assert "crane" not in host.record().text + host.browser.get(host.address).text
    host.press("next")
    assert [word in host.record().text for word in ["slate", "crane", "otter"]] == [1, 1, 0]


def test_a_race_is_exported_as_text_and_is_in_the_editions_copy(host, racer, team, clock):
    ann = racer("=Ann")
    host.press("start")
    clock.shift(2.5)
    ann.tries("slate crane")
    exported = host.browser.get(f"{ADMIN}races/{host.race.pk}/export/").text
    assert exported.splitlines()[1] == "2027-01-04,Week 3,crane,'=Ann,true,2,2.5,slate crane"
    assert "".join(admin.site.copy_files(team)["races.csv"]) == exported[1:]


@pytest.mark.parametrize("what", ["race", "edition"])
def test_deleting_takes_every_row(what, host, racer, team, week):
    ann = racer("Ann")
    host.press("start")
    ann.tries("hello")
    if what == "edition":
        deletion.delete(team)
    else:
        for _ in range(2):
            assert host.browser.post(f"{ADMIN}races/{host.race.pk}/delete/").status_code == 302
        assert (ann.scene()["stage"], host.poll().status_code) == ("none", 401)
        assert ann.get(f"sets/{week.public_id}").status_code == 200
    left = [Race.objects, RaceGame.objects, Puzzle.objects.filter(kind=Kind.RACE)]
    assert [rows.count() for rows in left] == [0, 0, 0]


@pytest.mark.parametrize(
    "fields", [{}, {"step": "fly", "position": 0}, {"step": "start", "position": 0, "seconds": 7}]
)
def test_a_bad_step_is_refused(fields, host):
    assert host.browser.post(f"{ADMIN}races/{host.race.pk}/step/", fields).status_code == 400
    assert host.wall()["stage"] == "lobby"


def test_only_a_members_game_has_races(organiser, client, team, user, week):
    page = f"{ADMIN}sets/{week.public_id}/"
    assert f"{page}race/" in organiser.get(page).text
    assert client.get("/e/team/race").status_code == 200
    editions.change(team, user, members_only=False)
    assert f"{page}race/" not in organiser.get(page).text
    assert organiser.post(f"{page}race/").status_code == 404
    assert client.get("/race").status_code == 404


@pytest.mark.parametrize("steps", ["end", "start end", "start next next", "delete"])
def test_the_class_code_ends_with_its_race(steps, host, team):
    for step in steps.split():
        assert lessons.live_code(lessons.latest(team, hosting.PLACE))
        hosting.delete(host.race) if step == "delete" else host.press(step)
    assert not lessons.live_code(lessons.latest(team, hosting.PLACE))


def test_an_undone_name_that_has_not_played_holds_no_word_up(host, racer, team):
    ann, _ben = racer("Ann"), racer("Ben")
    lesson = lessons.latest(team, hosting.PLACE)
    passes = [
        DayPass.objects.create(lesson=lesson, member=each, expires=host.race.pauses).pk
        for each in Member.objects.all()
    ]
    host.press("start")
    ann.tries("crane")
    seen = host.wall()["version"]
    host.browser.post(f"{ADMIN}board/code/?place=race", {"undo": passes})
    wall = host.poll(seen=seen).json()
    assert (wall["stage"], [each["name"] for each in wall["racers"]]) == ("answer", ["Ann"])


def test_a_lists_board_does_not_show_the_link_that_would_give_its_words_away(host, week, settings):
    settings.PUBLIC_URL = "https://school.example/"
    board = host.browser.get(f"{ADMIN}sets/{week.public_id}/board/").text
    assert ("Let the class in" in board, "school.example" in board) == (True, False)
    assert "school.example" in host.browser.get(f"{ADMIN}board/").text
