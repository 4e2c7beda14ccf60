import re

from django.contrib.admin.models import LogEntry

from game import editions
from game.editions import curators
from game.models import Edition, RefusedGuess
from members import roster
from members.models import Game, Member
from tests.support.admin import send, text_of

HOME = "/admin/e/team/"
MEMBERS = f"{HOME}game/members/"


def names():
    return list(Member.objects.order_by("pk").values_list("name", flat=True))


def find(name):
    return Member.objects.get(name=name)


def tokens(page):
    return re.findall(r"http://testserver/e/team/#m=(\w+)", page.content.decode())


def menu(page):
    return {link.name: link.address for link in page.context["menu"].sections}


def test_a_member_is_renamed_given_a_new_link_and_removed(organiser, ann, member, start, visitor):
    member("Bo")
    ann.play(start("crane"), "slate")
    address = f"{MEMBERS}{find('Ann').pk}/"
    assert "looks the same as “Bo”" in text_of(send(organiser, address, name="BO"))
    send(organiser, address, name="Annie")
    assert ann.get("me").json()["name"] == "Annie"

    [token] = tokens(send(organiser, f"{address}replace/"))
    assert ann.get("me").status_code == 401
    assert len(visitor(token).games()) == 1

    removal = f"{MEMBERS}remove/?member={find('Annie').pk}"
    assert "<li>Annie</li> <li>1 game, with every guess" in text_of(organiser.get(removal))
    assert "Removed 1 name" in text_of(send(organiser, removal))
    assert "removed already" in text_of(send(organiser, removal))
    assert (names(), Game.objects.count()) == (["Bo"], 0)
    assert not LogEntry.objects.filter(change_message__contains="Ann").exists()


def test_removal_takes_only_those_whom_its_page_named(organiser, ann, member):
    assert "Tick the names" in text_of(send(organiser, f"{MEMBERS}remove/"))
    assert organiser.post(f"{MEMBERS}remove/?member=").status_code == 400
    confirmation = organiser.get(f"{MEMBERS}remove/?everyone").url
    member("Bo")
    send(organiser, confirmation)
    assert names() == ["Bo"]


def test_people_join_by_one_link_and_are_approved_or_turned_away(organiser, visitor):
    joining = f"{MEMBERS}joining/"
    [code] = re.findall(r"#join=(\w+)", text_of(send(organiser, joining, open="")))
    ann, bo = (
        visitor(visitor().post("join", code=code, name=name).json()["token"])
        for name in ["Ann", "Bo"]
    )
    assert "Waiting to join: Ann, Bo." in text_of(organiser.get(HOME))
    both = f"{find('Ann').pk},{find('Bo').pk}"
    assert "Approved 1 person." in text_of(send(organiser, joining, approve=find("Ann").pk))
    # From a colleague's page, which still listed both.
    assert "Turned away 1 person." in text_of(send(organiser, joining, refuse=both))
    assert [each.get("me").status_code for each in (ann, bo)] == [200, 401]
    assert code not in text_of(send(organiser, joining, close=""))
    assert visitor().post("join", code=code, name="Cy").status_code == 403


def test_a_long_list_is_in_pages_and_can_be_searched(organiser, team, user):
    roster.add(["Émile", *(f"Pupil {n}" for n in range(1, 150))], user, edition=team)

    def listed(query):
        return re.findall("<bdi>(.*?)</bdi>", text_of(organiser.get(MEMBERS + query)))

    assert listed("")[:4] == ["Émile", "Pupil 1", "Pupil 2", "Pupil 3"]
    assert listed("?page=2")[::49] == ["Pupil 100", "Pupil 149"]
    assert listed("?q=EMI") == ["Émile"]


def test_no_page_with_a_token_is_cached_or_shown_to_a_mere_reader(organiser, ann, sign_in, user):
    token = find("Ann").token
    holders = ["members/links/", "members/cards/", f"members/{find('Ann').pk}/", "export/members/"]
    for path in holders:
        page = organiser.get(f"{HOME}game/{path}")
        assert token in page.content.decode()
        assert "no-store" in page["Cache-Control"]

    reader, group = sign_in("reader"), curators.ensure_group()
    editions.change(Edition.objects.get(slug="main"), user, members_only=True)
    reader.account.user_permissions.set(group.permissions.filter(codename__startswith="view"))
    assert {reader.get(f"/admin/game/{path}").status_code for path in holders} == {403}
    assert reader.get("/admin/game/progress/").status_code == 200
    assert reader.post("/admin/game/table/", {"hide": ""}).status_code == 403


def test_cards_are_worded_in_the_editions_language(make_edition, member, sign_in):
    spanish = make_edition("clase", language="es", members_only=True)
    member("Íñigo", spanish)
    page = text_of(sign_in("ana", spanish).get("/admin/e/clase/game/members/cards/"))
    assert "<p>Escanea el código" in page
    assert "Back to the links" in page


def test_the_table_is_hidden_from_members_and_still_shown_to_her(organiser, ann, start):
    ann.play(start("crane"), "slate crane")
    page = send(organiser, f"{HOME}game/table/", hide="")
    assert "<bdi>Ann</bdi></th><td>5</td>" in text_of(page)
    assert ann.get("table").status_code == 404
    assert organiser.get(f"{HOME}game/table/?month=0001-01").status_code == 404


def test_a_plain_site_shows_six_entries_and_nothing_of_members(transactional_db, sign_in):
    owner = sign_in("owner", is_superuser=True)
    entries = ["Calendar", "Words", "Lists", "Readers", "Results", "Settings"]
    assert list(menu(owner.get("/admin/"))) == entries
    assert "member" not in text_of(owner.get("/admin/")).lower()
    for path in ["members/", "members/add/", "progress/", "table/", "chat/", "export/results/"]:
        assert owner.get(f"/admin/game/{path}").status_code == 404


def test_an_edition_that_was_opened_keeps_its_pages_until_it_is_empty(organiser, ann, team, user):
    editions.change(team, user, members_only=False)
    assert MEMBERS in menu(organiser.get(HOME)).values()
    home = send(organiser, f"{MEMBERS}remove/?member={find('Ann').pk}")
    assert "Removed 1 name" in text_of(home)
    assert MEMBERS not in menu(home).values()


def test_a_refused_guess_can_be_allowed_for_members(organiser, team, ann, start):
    RefusedGuess.objects.create(edition=team, text="yeety", count=3)
    assert organiser.post(f"{HOME}game/refusedguess/", {"allow": "yeety"}).status_code == 302
    assert ann.guess(start("crane"), "yeety").json()["valid"]


def test_a_game_without_names_can_begin_with_a_joining_link(
    make_edition, sign_in, transactional_db
):
    lee = sign_in("lee", make_edition("club", kind="team"))

    page = lee.post("/admin/e/club/game/members/start/", {"joining": "yes"}, follow=True)

    assert "/e/club/#join=" in text_of(page)
