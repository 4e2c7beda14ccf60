from datetime import timedelta
from itertools import count

import pytest
from bs4 import BeautifulSoup
from django.core import serializers

from codes.models import Code
from game import editions
from game.models import WordSet
from members import roster
from members.classroom import entering, lessons
from members.models import DayPass, Lesson, Member

BOARD = "/admin/e/team/game/board/"
_requests = count(10**20)


@pytest.fixture
def pupils(team, user):
    return {each.name: each for each in roster.add(["Bea", "Ann", "Émile"], user, edition=team)}


@pytest.fixture
def teacher(organiser):
    def press(button=None, value="", place="", **more):
        address = f"{BOARD}code/?place={place}"
        reply = (
            organiser.post(address, {button: value, **more}) if button else organiser.get(address)
        )
        assert reply.status_code == 200
        return BeautifulSoup(reply.text, "html.parser")

    return press


@pytest.fixture
def go(client):
    return lambda code: client.post("/go", {"code": code}, "application/json")


@pytest.fixture
def let_in(teacher, go):
    """The code in full, as /go gives it for the digits on the board."""
    return lambda **more: go(teacher("open", **more).select_one("[data-code]").text).json()["key"]


@pytest.fixture
def enter(visitor):
    def enter(code, who, held=None, request=None):
        which = {"name": who} if isinstance(who, str) else {"memberId": who.pk}
        request = request or str(next(_requests))
        return visitor(held).post("class/enter", code=code, requestId=request, **which)

    return enter


def fault(reply):
    return reply.json()["error"]["code"]


def shown(board):
    return [name.text for name in board.select("#class-names bdi")]


def test_a_pupil_taps_her_name_and_is_in_until_the_day_closes(
    pupils, let_in, enter, visitor, teacher, go_to
):
    code = let_in()
    names = visitor().post("class/names", code=code).json()["names"]
    assert [each["name"] for each in names] == ["Ann", "Bea", "Émile"]
    token = enter(code, pupils["Bea"]).json()["token"]
    assert shown(teacher()) == ["Bea"]
    assert token not in serializers.serialize("json", DayPass.objects.all())
    go_to("2027-01-05T00:59")
    assert visitor(token).get("me").json()["name"] == "Bea"
    go_to("2027-01-05T01:00")
    assert visitor(token).get("me").status_code == 401
    assert visitor(pupils["Bea"].token).get("me").status_code == 200


def test_a_name_is_taken_once_a_code_but_a_lost_reply_can_be_asked_for_again(
    pupils, let_in, enter, teacher
):
    code, ann = let_in(), pupils["Ann"]
    token = enter(code, ann, request="r" * 20).json()["token"]
    assert fault(enter(code, ann)) == "name_taken"
    assert enter(code, ann, request="r" * 20).json()["token"] == token
    assert enter(code, ann, held=token).json()["token"] == token
    teacher("end")
    assert enter(let_in(), ann).status_code == 200


def test_undoing_a_name_frees_it_and_signs_out_each_of_its_passes(
    pupils, let_in, enter, teacher, visitor
):
    ann = pupils["Ann"]
    earlier = enter(let_in(), ann).json()["token"]
    teacher("end")
    code = let_in()
    assert teacher().select_one("#class-earlier bdi").text == "Ann"
    token = enter(code, ann).json()["token"]
    button = teacher().select_one('[aria-label="Undo Ann"]')
    assert shown(teacher("undo", button["value"])) == []
    assert [visitor(each).get("me").status_code for each in (earlier, token)] == [401, 401]
    assert enter(code, ann).status_code == 200
    assert shown(teacher("undo", button["value"])) == ["Ann"]


def test_a_code_ends_after_fifteen_minutes_or_when_the_teacher_says(
    pupils, let_in, enter, teacher, clock, go, visitor
):
    code = let_in()
    assert let_in() == code
    token = enter(code, pupils["Ann"]).json()["token"]
    clock.shift(timedelta(minutes=15))
    assert fault(go(code[:8])) == fault(enter(code, pupils["Bea"])) == "wrong_code"
    assert not teacher().select("[data-code]")
    code = let_in()
    teacher("end")
    assert fault(go(code)) == fault(visitor().post("class/names", code=code)) == "wrong_code"
    assert visitor(token).get("me").status_code == 200


def test_names_need_the_whole_code_of_this_game(pupils, let_in, visitor, make_edition, enter, user):
    code, other = let_in(), make_edition("other", members_only=True)
    assert fault(visitor().post("class/names", code=code[:8])) == "wrong_code"
    assert fault(visitor(edition=other).post("class/names", code=code)) == "wrong_code"
    assert fault(enter(code, roster.add(["Zed"], user, edition=other)[0])) == "invalid_name"
    token = enter(code, pupils["Ann"]).json()["token"]
    assert visitor(token, other).get("me").status_code == 401


def test_a_shared_tablet_holds_one_pass(pupils, let_in, enter, visitor):
    code = let_in()
    anns = enter(code, pupils["Ann"]).json()["token"]
    assert enter(code, pupils["Bea"], held=anns).status_code == 200
    assert visitor(anns).get("me").status_code == 401
    assert fault(enter(code, pupils["Ann"])) == "name_taken"


def test_a_device_keeps_its_own_link_only_for_its_own_name(pupils, let_in, enter):
    code, own = let_in(), pupils["Ann"].token
    assert enter(code, pupils["Ann"], held=own).json()["token"] == own
    assert enter(code, pupils["Bea"], held=own).json()["token"].startswith("day")


def test_a_member_links_a_device_and_a_days_pass_cannot(pupils, let_in, enter, visitor, go):
    ann = pupils["Ann"]
    reply = go(visitor(ann.token).post("device-code").json()["code"]).json()
    assert (reply["kind"], reply["key"], reply["root"]) == ("member", ann.token, "/e/team/")
    token = enter(let_in(), ann).json()["token"]
    assert fault(visitor(token).post("device-code")) == "day_pass"
    assert fault(visitor().post("device-code")) == "members_only"


def test_a_replaced_link_or_a_removed_member_leaves_no_code(pupils, visitor, user, team):
    for name in ["Ann", "Bea"]:
        assert visitor(pupils[name].token).post("device-code").status_code == 200
    roster.replace_link(pupils["Ann"], user)
    roster.remove([pupils["Bea"].pk], user, edition=team)
    assert not Code.objects.exists()


def test_the_cookie_authorises_nothing(pupils, visitor):
    visitor().post("key/keep", kind="member", key=pupils["Ann"].token)
    assert visitor().get("key").json()["key"] == pupils["Ann"].token
    assert visitor().get("me").status_code == 401


def test_with_no_roster_pupils_type_names_that_the_teacher_can_remove(
    team, teacher, let_in, enter, visitor
):
    assert teacher().select_one("[name=takes_names]").has_attr("checked")
    code = let_in(takes_names="on")
    tokens = [enter(code, name).json()["token"] for name in [" Zoë ", "O'Neil", "Poo"]]
    assert shown(teacher()) == ["Zoë", "O'Neil", "Poo"]
    assert fault(enter(code, "ZOË")) == "name_taken"
    assert fault(enter(code, "Second", held=tokens[0])) == "full"
    teacher("remove", teacher().select_one('[aria-label="Remove Poo"]')["value"])
    assert visitor(tokens[2]).get("me").status_code == 401
    assert fault(enter(code, "POO")) == "invalid_name"
    teacher("typing", "off")
    assert fault(enter(code, "Late")) == "full"
    teacher("remove", teacher().select_one("#class-clear")["value"])
    assert not Member.objects.exists()


def test_rude_and_odd_names_are_refused_and_real_ones_pass(team, let_in, enter):
    code = let_in(takes_names="on")
    refused = ["Fuck", "f u c k", "Mr Sh1t", "BigTwat", "fück", "ѕhit", "<b>", "🍆", "", "x" * 25]
    for name in [*refused, "12", "\ud800"]:
        assert fault(enter(code, name)) == "invalid_name", ascii(name)
    for name in ["Cassie", "Anne-Marie", "Sam 2", "Kshitij", "Даша", "محمد", "Titus", "Ana L."]:
        assert enter(code, name).status_code == 200, name


def test_a_flood_of_names_is_bounded(team, let_in, enter, monkeypatch):
    monkeypatch.setattr(entering, "MOST_TYPED", 3)
    code = let_in(takes_names="on")
    assert [enter(code, f"Kim {n}").status_code for n in range(2, 7)] == [200] * 3 + [409] * 2


def test_a_listed_pupil_is_never_erased_from_the_board(pupils, let_in, enter, teacher):
    code = let_in()
    assert fault(enter(code, "Stranger")) == "full"
    enter(code, pupils["Ann"])
    assert shown(teacher("remove", DayPass.objects.get().pk)) == ["Ann"]


def test_a_lists_code_leads_to_the_list(pupils, set_word, organiser, let_in, enter):
    place = f"set/{WordSet.objects.get().public_id}"
    page = organiser.get(f"/admin/e/team/game/sets/{place[4:]}/board/")
    assert f"?place={place}" in page.text
    assert enter(let_in(place=place), pupils["Ann"]).json()["place"] == place
    assert organiser.get(f"{BOARD}code/?place=//example.org").status_code == 400


def test_an_open_classs_code_only_leads_to_its_game(team, make_edition, sign_in, go):
    lee = sign_in("kay", make_edition("year-3", kind="class"), make_edition("paper"))
    assert "Let the class in" not in lee.get("/admin/e/paper/game/board/").text
    board = "/admin/e/year-3/game/board/"
    page = lee.post(f"{board}code/", {"open": "", "next": board}, follow=True)
    reply = go(BeautifulSoup(page.text, "html.parser").select_one("[data-code]").text).json()
    assert (reply["key"], reply["root"]) == (None, "/e/year-3/")
    assert lee.post(f"{BOARD}code/", {"open": ""}).status_code == 404


def test_on_localhost_the_board_says_that_nobody_else_can_reach_it(pupils, organiser, team, user):
    lessons.open_lesson(team, user)
    page = organiser.get(BOARD, headers={"Host": "localhost"}).text
    assert "data-code" in page
    assert "WORDLE_URL" in page


def test_deleting_a_member_or_a_game_takes_its_rows(pupils, let_in, enter, team, user):
    code = let_in()
    enter(code, pupils["Ann"]), enter(code, pupils["Bea"])
    roster.remove([pupils["Ann"].pk], user, edition=team)
    assert DayPass.objects.count() == 1
    editions.delete(team)
    assert not any(model.objects.exists() for model in (Code, Lesson, DayPass))


def test_replacing_a_link_signs_out_that_pupils_pass_alone(pupils, let_in, enter, visitor, user):
    code = let_in()
    held = [enter(code, pupils[name]).json()["token"] for name in ("Ann", "Bea")]
    roster.replace_link(pupils["Ann"], user)
    assert [visitor(each).get("me").status_code for each in held] == [401, 200]
