import pytest
from django.contrib.auth.models import Permission, User

from game.admin.urls import urlpatterns
from game.editions.curators import PERMISSIONS, ensure_group
from game.models import RefusedGuess, Word, WordSet
from tests.support.admin import (
    LATER,
    TOMORROW,
    add_puzzle,
    edition_under_test,
    in_main_alone,
    schedule,
    send,
    text_of,
    url,
    word,
)

pytestmark = in_main_alone
LISTS = ["word_changelist", "target_changelist", "refusedguess_changelist"]


@pytest.fixture
def addresses(edition):
    """Every custom page by name, so that a new one cannot miss these checks."""
    link = add_puzzle("slate")
    week = WordSet.objects.create(edition=edition, title="Week 3", public_id=link.public_id)
    in_set = add_puzzle("heart", kind="set", word_set=week)
    found = {name: url(name) for name in LISTS}
    for each in urlpatterns:
        route, name = str(each.pattern), each.name.removeprefix("game_")
        arguments = [link.public_id if "public_id" in route else TOMORROW] if "<" in route else []
        found[name] = url(name, *arguments, *([in_set.public_id] if "word_id" in route else []))
    return found


def keep_only(*codenames):
    ensure_group().permissions.set(Permission.objects.filter(codename__in=codenames))


def test_a_curator_can_open_every_page_but_not_the_accounts(curator, addresses):
    expected = {
        **dict.fromkeys(
            ["day_preview", "set_preview", "link_preview", "time_zone"],
            405,
        ),
        **dict.fromkeys(["close", "edition_copy"], 404),
        **dict.fromkeys(["colleagues", "invite", "edition_add", "edition_delete"], 403),
    }
    for name, address in addresses.items():
        assert curator.get(address).status_code == expected.get(name, 200), name
    assert curator.get("/admin/game/").url == "/admin/"
    assert curator.get("/admin/auth/user/").status_code == 403


def test_a_visitor_is_sent_to_sign_in(client, addresses):
    for address in addresses.values():
        assert client.get(address).url.startswith("/admin/login/")
    assert client.get("/admin/login/").status_code == 200


def test_staff_outside_the_group_are_refused_everywhere(curator, addresses):
    User.objects.get().groups.clear()
    assert curator.get(addresses.pop("editions")).context["rows"] == []
    for name, address in addresses.items():
        assert curator.get(address).status_code in {403, 405}, name
        assert curator.post(address).status_code in {403, 405}, name
    assert "ghost" not in text_of(curator.get("/admin/?reveal=1"))


def test_permission_to_view_does_not_allow_an_edit(curator, addresses):
    RefusedGuess.objects.create(edition=edition_under_test(), text="yeets")
    keep_only(*(name for name in PERMISSIONS if name.startswith("view_")))
    editing = ["month", "day", "fill", "clear", "links", "link"]
    for name in [*editing, "link_delete", "set", "set_delete", "refusedguess_changelist"]:
        assert curator.post(addresses[name], {"allow": "yeets"}).status_code == 403, name
    assert "Type a word" not in text_of(curator.get(addresses["month"]))


def test_typing_a_new_word_on_a_day_needs_permission_to_add_words(curator):
    keep_only(*(name for name in PERMISSIONS if name != "add_word"))
    page = send(curator, url("day", LATER), word="zelda", warned="word=zelda")
    assert "cannot add words" in text_of(page)
    assert LATER not in schedule()
    assert not Word.objects.filter(text="zelda").exists()


def test_the_group_gets_its_permissions_and_keeps_an_operators_additions(edition):
    keep_only("view_user")
    held = ensure_group().permissions.values_list("codename", flat=True)
    assert sorted(held) == sorted([*PERMISSIONS, "view_user"])


@pytest.mark.parametrize("path", ["game/calendar/", "game/word/", "auth/user/"])
def test_a_refusal_says_whose_account_it_is_and_leads_back(curator, path):
    keep_only()
    page = curator.get(f"/admin/{path}")
    assert page.status_code == 403
    assert "<strong>teacher</strong>, and that account cannot do this" in text_of(page)
    assert '<a class="action" href="/admin/">' in text_of(page)


def test_an_expired_form_is_explained(curator):
    curator.handler.enforce_csrf_checks = True
    page = curator.post(url("links"), {"word": "slate"})
    assert (page.status_code, "Nothing was saved." in text_of(page)) == (403, True)


def test_blocking_tells_nothing_of_puzzles_to_an_account_that_cannot_see_them(curator):
    add_puzzle("ghost")
    keep_only("view_word", "change_word")
    page = send(curator, url("word_changelist"), action="block", _selected_action=word("ghost").pk)
    assert [str(each) for each in page.context["messages"]] == ["Changed 1 word to “Blocked”."]
    assert TOMORROW not in schedule()
    assert "January" not in text_of(curator.get("/admin/?reveal=1"))
