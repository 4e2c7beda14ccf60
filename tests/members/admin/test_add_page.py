import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from members import joining
from members.models import Member
from tests.support.admin import text_of
from tests.support.forms import fields_of, name_of, resend

ADD = "/admin/e/team/game/members/add/"


def names():
    return list(Member.objects.approved().order_by("pk").values_list("name", flat=True))


def tokens(page):
    return re.findall(r"http://testserver/e/team/#m=(\w+)", page.content.decode())


def upload(client, text):
    return client.post(ADD, {"file": SimpleUploadedFile("class.csv", text.encode("cp1252"))})


def test_pasted_names_are_previewed_and_get_links_that_work(organiser, visitor):
    preview = organiser.post(ADD, {"text": "Zoë\r\n=Bo\r\n\r\nZoë\r\n"})
    assert "Line 4: Zoë: Listed on line 1 too" in text_of(preview)
    assert names() == []

    page = resend(preview, confirm="yes")
    resend(preview, confirm="yes")

    assert "Added 2 names." in text_of(page)
    assert [visitor(token).get("me").json()["name"] for token in tokens(page)] == ["=Bo", "Zoë"]
    assert names() == ["Zoë", "=Bo"]


def test_a_member_who_is_listed_again_keeps_their_link(organiser, ann):
    page = resend(upload(organiser, "First name,Surname\nÉmile,Roy\nAnn,\n"), titles="names")
    page = resend(page, confirm="yes")

    assert "with the links that they had: Ann." in text_of(page)
    assert tokens(page) == [Member.objects.get(name="Émile Roy").token]
    export = organiser.get("/admin/e/team/game/export/members/").content.decode("utf-8-sig")
    assert [line.split(",")[0] for line in export.splitlines()] == ["name", "Ann", "Émile Roy"]


def test_an_export_is_mapped_mended_and_unticked(organiser):
    page = upload(
        organiser,
        "email,fullname,displayname\ni@x.org,Ida Ames,ida\nt@x.org,,Tommy\nb@x.org,Lunch Bot,",
    )
    assert "Which columns hold the names?" in text_of(page)

    page = resend(page, columns="-,name,-")
    changes = {name_of(page, "Name on line 3"): "Tommy", name_of(page, "Keep Lunch Bot"): None}
    resend(resend(page, **changes), confirm="yes")

    assert names() == ["Ida Ames", "Tommy"]


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("Bo\nANN", "“ANN” looks the same as “Ann”."),
        (" \n", "Paste a list"),
        ("\n".join(f"Pupil {n}" for n in range(2001)), "at most 2,000 names"),
    ],
    ids=["alike", "empty", "too many"],
)
def test_a_faulty_list_adds_nobody_and_stays_in_the_box(organiser, ann, typed, fault):
    page = resend(organiser.post(ADD, {"text": typed}), confirm="yes")

    assert fault in text_of(page)
    assert fields_of(page)["text"] == typed
    assert names() == ["Ann"]


def test_the_organiser_is_asked_about_someone_who_waits_to_join(organiser, team, user, visitor):
    joining.open_joining(user, edition=team)
    bo = joining.join(joining.joining_link(team).split("=")[1], "Bo", edition=team)

    page = resend(organiser.post(ADD, {"text": "Bo\nCy"}), confirm="yes")
    assert "Someone has asked to join as “Bo”." in text_of(page)
    assert names() == []

    resend(page, confirm="yes", waiting="admit")
    assert visitor(bo.token).get("me").json()["name"] == "Bo"
    assert names() == ["Bo", "Cy"]
