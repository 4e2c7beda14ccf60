import pytest

from game.models import Puzzle, Word
from tests.support.admin import (
    TOMORROW,
    add_puzzle,
    filled_in,
    in_main_alone,
    send,
    text_of,
    url,
    word,
)

pytestmark = in_main_alone
LINK_ID = 10**14
FORMS = {
    "day": lambda: (url("day", TOMORROW) + "?reveal=1", "clue", {}),
    "new link": lambda: (url("links"), "note", {"word": "heart"}),
    "link": lambda: (url("link", LINK_ID), "clue", {}),
    "word": lambda: (url("word_change", word("slate").pk), "definition", {"role": "guess"}),
    "row": lambda: (
        url("word_changelist") + "?q=slate",
        "form-0-definition",
        {"form-0-role": "guess", "_save": 1},
    ),
    "new word": lambda: (url("word_add"), "definition", {"text": "zelda", "role": "guess"}),
}


@pytest.fixture(autouse=True)
def _link(edition):
    add_puzzle("slate", public_id=LINK_ID)


@pytest.mark.parametrize("form", FORMS)
def test_a_text_past_the_limit_is_refused_and_kept_in_its_box(curator, form):
    address, box, others = FORMS[form]()
    page = curator.get(address)
    refused = curator.post(address, filled_in(page, **others, **{box: "x" * 2001}))
    assert "up to 2,000 characters, and it has 2,001" in text_of(refused)
    assert filled_in(refused)[box] == "x" * 2001
    assert curator.post(address, filled_in(page, **others, **{box: "x" * 2000})).status_code == 302


@pytest.mark.parametrize("form", ["day", "link", "word", "row"])
def test_a_longer_text_that_the_site_holds_stays(curator, form):
    long = "An old\ntext. " * 300 + "End."
    Puzzle.objects.update(clue=long)
    Word.objects.update(definition=long)
    address, box, others = FORMS[form]()
    data = filled_in(curator.get(address), **others, **{box: long.replace("\n", "\r\n")})
    assert send(curator, address, **data).redirect_chain
    assert {*Puzzle.objects.values_list("clue", flat=True), word("slate").definition} == {long}
