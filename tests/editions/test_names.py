import pytest

from game import editions, history
from game.play import sets
from game.schedule import Content
from members import roster


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("Year\n3", "Year 3"),
        ("Year\u00a03 ", "Year 3"),
        ("\x1bYear \u202e3\x00", "Year 3"),
        ("Zoe\u0308", "Zoë"),
        ("می\u200cروم", "می\u200cروم"),
    ],
)
def test_every_name_is_cleaned_alike(make_edition, typed, stored):
    user, edition = history.command_line_user(), make_edition("one", name=typed)
    assert edition.name == stored
    assert editions.change(edition, user, contact=typed).contact == stored
    assert sets.create(typed, [Content("crane")], user, edition=edition).title == stored
    assert roster.add([typed], user, edition=edition)[0].name == stored
