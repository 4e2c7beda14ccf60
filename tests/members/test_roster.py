import pytest
from django.contrib.admin.models import LogEntry
from django.core.exceptions import ValidationError

from game import editions, history
from members import joining, names, roster
from members.models import Game, Member, Standing


def code(response):
    return response.status_code, response.json()["error"]["code"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ann Lee", "ANN  lee "),
        ("Ann Lee", "Ann\u00a0Lee"),
        ("Zoë", "Zoe\u0308"),
        ("Ann", "A\u200bn\u200dn\u3164\u00ad\ufe0f"),
        ("Ann", "\u202eAnn"),
        ("Ann", "Аnn"),
        ("Ann", "Ａｎｎ"),
        ("Ann", "𝐀𝐧𝐧"),
        ("Bob", "ВОВ"),
        ("Zoë", "Zоё"),
        ("Маша", "МАША"),
        ("Ian", "lan"),
        ("Ian", "Іan"),
        ("Oli", "0li"),
        ("O'Neil", "O’Neil"),
        ("Strauß", "STRAUSS"),
    ],
)
def test_these_names_look_the_same(one, other):
    assert names.looks(names.read_name(one)) & names.looks(names.read_name(other))


def test_these_names_all_differ():
    different = (
        "Mei,Mel,Sam I,Sam L,Dana,Dan A,José,Jose,Amie,Arnie,Вера,Вова,李明,李朋,علي,عمر,🦊,🐼"
    )
    looks = [look for name in different.split(",") for look in names.looks(names.read_name(name))]
    assert len(set(looks)) == len(looks)


@pytest.mark.parametrize("typed", ["", " \u200b", "\u3164", "...", "\ud800", "a" * 61, "a" * 9999])
def test_a_name_must_be_seen_and_short(typed):
    with pytest.raises(ValidationError):
        names.read_name(typed)


def test_a_list_with_a_fault_adds_nobody_and_names_each_fault(team, user):
    roster.add(["Ann"], user, edition=team)
    with pytest.raises(ValidationError) as faults:
        roster.add(["Bo", "ann", "--", "Ann"], user, edition=team)
    assert faults.value.messages == [
        "“ann” looks the same as “Ann”. Add an initial or a surname.",
        "'--': A name needs at least one letter.",
    ]
    assert [member.name for member in team.members.all()] == ["Ann"]


def test_an_edition_holds_2000_members(team, user, visitor):
    roster.add([f"Pupil {n}" for n in range(2000)], user, edition=team)
    assert len(roster.add(["Pupil 7"], user, edition=team)) == 1
    with pytest.raises(ValidationError, match="at most 2,000 names, and this makes 2,001"):
        roster.add(["Ann"], user, edition=team)
    joining.open_joining(user, edition=team)
    assert code(visitor().post("join", code=team.joining.code, name="Ann")) == (409, "full")


def test_games_outlast_a_new_name_and_a_new_link(ann, member, user, visitor, start):
    ann.play(start("crane"), "slate")
    member("Bo")
    row = Member.objects.get(name="Ann")
    with pytest.raises(ValidationError, match="looks the same as “Bo”"):
        roster.rename(row, "BO", user)
    roster.rename(row, "ANN", user)
    roster.replace_link(row, user)
    assert code(ann.get("me")) == (401, "members_only")
    me = visitor(row.token).get("me").json()
    assert (me["name"], len(me["games"])) == ("ANN", 1)


def test_removing_a_member_leaves_nothing_of_them(ann, member, make_edition, team, user, start):
    today = start("crane")
    ann.play(today, "crane")
    member("Bo").play(today, "crane")
    ids = [Member.objects.get(name="Ann").pk]
    assert roster.remove(ids, user, edition=make_edition("other")) == 0
    assert [roster.remove(ids, user, edition=team) for _ in range(2)] == [1, 0]
    assert (Game.objects.count(), Standing.objects.count()) == (1, 1)
    assert "Ann" not in str(list(LogEntry.objects.values_list()))
    editions.delete(team)
    assert (Member.objects.count(), Game.objects.count()) == (0, 0)


def test_whoever_joins_waits_for_approval(team, user, visitor, ann):
    def join(name, secret=None):
        return visitor().post("join", code=secret or joining_code, name=name)

    assert code(join("Bo", "none")) == (403, "joining_closed")
    joining.open_joining(user, edition=team)
    address, joining_code = joining.joining_link(team).split("#join=")
    assert address == "http://127.0.0.1:8000/e/team/"
    assert code(join("Bo", "\ud800")) == (403, "joining_closed")
    assert code(join("ANN")) == (409, "name_taken")
    assert code(join("\0")) == (400, "invalid_name")
    bo = visitor(join(" Bo ").json()["token"])
    assert code(bo.get("daily")) == (403, "awaiting_approval")
    assert [row["name"] for row in ann.get("table").json()["rows"]] == ["Ann"]

    joining.close_joining(user, edition=team)
    roster.approve([team.members.get(name="Bo").pk], user, edition=team)
    assert bo.get("me").json()["name"] == "Bo"
    joining.open_joining(user, edition=team)
    assert code(join("Cy")) == (403, "joining_closed")


def test_adding_a_name_does_not_let_in_whoever_asked_for_it(team, user, visitor):
    joining.open_joining(user, edition=team)
    impostor = visitor(joining.join(team.joining.code, "Ann", edition=team).token)
    [ann] = roster.add(["Ann"], user, roster.REPLACE, edition=team)
    assert visitor(ann.token).get("me").status_code == 200
    assert impostor.get("me").status_code == 401


def test_someone_who_waits_and_is_listed_twice_is_added_once(team, user):
    joining.open_joining(user, edition=team)
    joining.join(joining.joining_link(team).split("=")[1], "Bo", edition=team)
    with pytest.raises(ValidationError, match="has asked to join"):
        roster.add(["Bo"], user, edition=team)
    roster.add(["Bo", "Bo"], user, roster.ADMIT, edition=team)
    assert history.split(LogEntry.objects.latest("pk")) == ("Added 1 name.", "")


def test_asking_again_is_safe(team, user, visitor):
    def ask(name, request_id="a" * 21):
        return visitor().post("join", code=joining_code, name=name, requestId=request_id)

    joining.open_joining(user, edition=team)
    joining_code = team.joining.code
    assert ask("Bo", "short").status_code == 400
    token = ask("Bob").json()["token"]
    assert ask("Bo").json() == ask("Bo").json() == {"token": token}
    assert code(ask("Bo", "b" * 21)) == (409, "name_taken")
    [bo] = team.members.all()

    roster.approve([bo.pk], user, edition=team)
    assert ask("Cy").json()["token"] != token
    joining.close_joining(user, edition=team)
    assert visitor(ask("Bo").json()["token"]).get("me").json()["name"] == "Bo"


def test_a_code_can_be_checked_and_only_a_waiting_request_withdrawn(team, user, visitor, ann):
    joining.open_joining(user, edition=team)
    assert visitor().post("join/check", code=team.joining.code).status_code == 200
    assert code(visitor().post("join/check", code="old")) == (403, "joining_closed")
    bo, _ = (joining.join(team.joining.code, name, edition=team) for name in ["Bo", "Cy"])
    for holder in [visitor(bo.token), ann, visitor()]:
        assert holder.post("join/withdraw").status_code == 200
    assert sorted(each.name for each in team.members.all()) == ["Ann", "Cy"]


def test_a_token_that_stopped_working_is_told_why(team, user, visitor, make_edition):
    joining.open_joining(user, edition=team)
    bo, cy = (joining.join(team.joining.code, name, edition=team) for name in ["Bo", "Cy"])
    dee, eve = roster.add(["Dee", "Eve"], user, edition=team)
    tokens = [each.token for each in (bo, cy, dee, eve)]
    roster.turn_away([bo.pk], user, edition=team)
    roster.add(["Cy"], user, roster.REPLACE, edition=team)
    roster.remove([dee.pk], user, edition=team)
    roster.replace_link(eve, user)
    reasons = [visitor(token).get("me").json()["error"]["reason"] for token in tokens]
    assert reasons == ["turned_away", "turned_away", "removed", None]
    elsewhere = visitor(dee.token, make_edition("other", members_only=True))
    assert elsewhere.get("me").json()["error"]["reason"] is None
