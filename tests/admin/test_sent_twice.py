"""A form sent twice acts once, and the second request sees what the first one saw."""

from copy import deepcopy

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from game.admin import submissions, submitting
from game.models import Puzzle, RefusedGuess
from tests.support.desk import LATER, TOMORROW, filled_in, schedule, send, text_of, url, word

RANGE = {"first": TOMORROW, "last": "2027-01-14"}
LINK_ID = 10**14
ROW = {"form-TOTAL_FORMS": 1, "form-INITIAL_FORMS": 1, "form-0-role": "guess", "_save": 1}
FORMS = {
    "swap": lambda: (url("day_move", TOMORROW), {"to": LATER}),
    "clear a day": lambda: (url("day_clear", TOMORROW), {}),
    "month": lambda: (url("month", LATER), {"2027-01-25": "heart"}),
    "fill": lambda: (url("fill", LATER), RANGE | {"level": "any"}),
    "clear days": lambda: (url("clear", LATER), RANGE),
    "link": lambda: (url("links"), {"word": "heart"}),
    "delete a link": lambda: (url("link_delete", LINK_ID), {}),
    "add a word": lambda: (url("word_add"), {"text": "zelda", "role": "guess", "difficulty": 4}),
    "rows": lambda: (url("word_changelist"), ROW | {"form-0-id": word("heart").pk}),
    "block": lambda: (
        url("word_changelist"),
        {"action": "block", "_selected_action": word("ghost").pk},
    ),
    "allow": lambda: (url("refusedguess_changelist"), {"allow": "yeets"}),
}


@pytest.fixture(autouse=True)
def _things_to_change(desk):
    Puzzle.objects.create(date=LATER, answer=word("slate"))
    Puzzle.objects.create(public_id=LINK_ID, answer=word("train"))
    RefusedGuess.objects.create(text="yeets")


def told(page):
    return [(message.level, message.message) for message in page.context["messages"]]


@pytest.mark.parametrize("form", FORMS)
def test_the_second_request_changes_nothing_and_gets_the_same_page(curator, form):
    address, data = FORMS[form]()
    first = send(curator, address, **data, submission="one page")
    after = list(Puzzle.objects.values()), LogEntry.objects.count()
    second = send(curator, address, **data, submission="one page")
    assert after[1] > 0
    assert (list(Puzzle.objects.values()), LogEntry.objects.count()) == after
    assert (second.redirect_chain, told(second)) == (first.redirect_chain, told(first))


def test_when_the_browser_drops_the_first_reply_its_message_is_shown_once(curator):
    data = filled_in(curator.get(url("word_add")), text="zelda", role="guess")
    curator.post(url("word_add"), data)
    assert text_of(send(curator, url("word_add"), **data)).count("added successfully") == 1


def test_a_repeated_message_keeps_its_link(curator):
    data = filled_in(curator.get(url("word_add")), text="zelda", role="guess")
    send(curator, url("word_add"), **data)
    assert b'/change/">zelda</a>\xe2\x80\x9d was' in send(curator, url("word_add"), **data).content


def test_an_import_confirmed_twice_says_the_same_both_times(curator):
    preview = curator.post(url("import"), {"text": "heron\nstork", "role": "guess"})
    data = filled_in(preview, role="guess", confirm="yes")
    data = {name: data[name] for name in data if name != "file"}
    first, second = (send(curator, url("import"), **data) for _ in range(2))
    assert word("heron").role == "guess"
    assert [level for level, _ in told(second)] == [25]
    assert told(second) == told(first)


def test_an_uploaded_file_still_reaches_its_page(curator):
    upload = SimpleUploadedFile("birds.txt", b"heron\nstork")
    page = send(curator, url("import"), file=upload, role="guess", submission="one page")
    assert "stork" in text_of(page).lower()


def test_every_form_that_posts_is_stamped(admin_client):
    pages = ["", "game/word/", "game/word/add/", "game/import/", "game/links/", "auth/user/add/"]
    for path in pages:
        page = text_of(admin_client.get(f"/admin/{path}"))
        assert page.count('name="submission"') == page.count('method="post"') > 0


def test_the_same_answers_from_a_fresh_page_or_a_script_act_again(curator):
    for _ in range(2):
        send(curator, url("links"), **filled_in(curator.get(url("links")), word="heart"))
        send(curator, url("links"), word="heart")
    assert Puzzle.objects.links().filter(answer__text="heart").count() == 4


def test_other_answers_from_the_same_page_act_too(curator):
    for text in ["heart", "mummy"]:
        send(curator, url("links"), word=text, submission="one page")
    assert Puzzle.objects.links().count() == 3


def test_a_form_that_was_refused_or_failed_can_be_sent_again(curator, monkeypatch):
    for _ in range(2):
        assert "A word has" in text_of(send(curator, url("links"), word="1", submission="a"))
    with monkeypatch.context() as broken:
        broken.setattr("game.schedule.move_day", lambda *_, **__: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            send(curator, url("day_move", TOMORROW), to=LATER, submission="a")
    send(curator, url("day_move", TOMORROW), to=LATER, submission="a")
    assert schedule()[LATER] == "ghost"


def test_if_the_first_never_finishes_the_second_says_so_and_does_not_act(curator, monkeypatch):
    monkeypatch.setattr(submissions, "settle", lambda *_: None)
    monkeypatch.setattr(submitting, "MOST_WAIT_SECONDS", 0)
    send(curator, url("day_move", TOMORROW), to=LATER, submission="a")
    page = send(curator, url("day_move", TOMORROW), to=LATER, submission="a")
    assert "the first has not finished" in text_of(page)
    assert schedule()[LATER] == "ghost"


def test_old_submissions_are_swept_away(curator, clock):
    send(curator, url("links"), word="heart", submission="a")
    clock.shift(3601)
    send(curator, url("links"), word="heart", submission="b")
    assert Session.objects.count() == 2  # The curator's sign-in, and the newer receipt.


def test_a_password_change_that_overlaps_itself_leaves_the_curator_signed_in(
    teacher, client, monkeypatch
):
    teacher.set_password("chalk and talk")
    teacher.save()
    client.force_login(teacher, "django.contrib.auth.backends.ModelBackend")
    dropped = Client()
    dropped.cookies = deepcopy(client.cookies)
    data = {"old_password": "chalk and talk", "submission": "a"}
    data |= dict.fromkeys(["new_password1", "new_password2"], "slate and sponge")

    def let_the_first_finish(key):
        monkeypatch.setattr(submissions, "claim", claim)
        dropped.post("/admin/password_change/", data)
        return claim(key)

    claim = submissions.claim
    monkeypatch.setattr(submissions, "claim", let_the_first_finish)
    assert "Your password was changed" in text_of(send(client, "/admin/password_change/", **data))
