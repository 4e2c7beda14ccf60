from django.contrib.admin.models import LogEntry

from game.models import Kind, Puzzle, Role
from tests.support.admin import (
    TOMORROW,
    add_puzzle,
    send,
    send_anyway,
    text_of,
    url,
    word,
)


def test_each_link_is_a_puzzle_of_its_own(curator, edition):
    page = send(curator, url("links"), word="slate", clue="A rock", note="Well done")
    send(curator, url("links"), word="slate", clue="A roof")
    first, second = Puzzle.objects.links().order_by("pk")
    assert (first.clue, first.note, second.clue) == ("A rock", "Well done", "A roof")
    assert f"http://testserver/{edition.path}challenge/{first.public_id}" in text_of(page)


def test_a_link_uses_the_public_address(curator, edition, settings):
    settings.PUBLIC_URL = "https://school.example/"
    page = send(curator, url("links"), word="slate")
    assert f"https://school.example/{edition.path}challenge/" in text_of(page)


def test_a_links_new_word_is_guessable_but_not_dealt(curator):
    send_anyway(curator, url("links"), word="Zelda")
    assert Puzzle.objects.links().get().answer == "zelda"
    assert word("zelda").role == Role.GUESS


def test_a_link_can_be_edited_and_deleted(curator):
    link = add_puzzle("slate")
    send(curator, url("link", link.public_id), clue="A rock")
    assert Puzzle.objects.get(public_id=link.public_id).clue == "A rock"
    assert "will stop working" in text_of(curator.get(url("link_delete", link.public_id)))
    send(curator, url("link_delete", link.public_id))
    assert not Puzzle.objects.links().exists()
    assert LogEntry.objects.count() == 2


def test_the_link_pages_reach_no_other_puzzle(curator):
    shared = add_puzzle("slate", kind=Kind.SHARED)
    for public_id in [shared.public_id, Puzzle.objects.get(date=TOMORROW).public_id, 10**30]:
        assert curator.get(url("link", public_id)).status_code == 404
        assert curator.post(url("link_delete", public_id)).status_code == 404


def test_blocking_a_links_word_says_that_the_link_still_works(curator):
    links = [add_puzzle(text) for text in ["slate", "heart"]]
    pages = [
        send(curator, url("target_changelist"), action="block", _selected_action=word("slate").pk),
        send(curator, url("word_change", word("heart").pk), role="blocked", difficulty=3.5),
    ]
    for link, page in zip(links, pages, strict=True):
        address = f"{curator.root}game/links/{link.public_id}/"
        assert f'is the answer of a link, which still works. <a href="{address}">' in text_of(page)
        assert "the link works until you delete it" in text_of(curator.get(address))
    assert text_of(curator.get(url("links"))).count("Blocked word") == 2
