"""A curator may head her columns with the names that the importer shows her."""

import pytest
from django.utils.translation import gettext

from game.i18n import speaking
from game.rules.languages import LANGUAGES
from game.rules.lists import people, people_columns, word_columns
from game.rules.lists.headings import NAME_HEADINGS, STORY_HEADINGS, WORD_HEADINGS, heading_name
from tests.support.reading import read

WORD_CELLS = {
    "word": "iceage",
    "clue": "It was cold",
    "note": "It is over",
    "headline": "Mammoth found",
    "link": "https://example.org/mammoth",
    "meaning": "A time of glaciers",
    "date": "2041-05-03",
    "role": "guess",
    "difficulty": "4",
    "display": "Ice Age",
}

pytestmark = pytest.mark.parametrize("code", LANGUAGES)


def labels(columns, code):
    with speaking(LANGUAGES[code]):
        return {name: gettext(label) for name, label in columns.items()}


def test_every_label_is_a_known_heading(code):
    of_words = {*WORD_HEADINGS, *STORY_HEADINGS["headline"], *STORY_HEADINGS["link"]}
    for columns, known in [
        (word_columns.COLUMNS, of_words),
        (people_columns.COLUMNS, NAME_HEADINGS),
    ]:
        unknown = [
            each for each in labels(columns, code).values() if heading_name(each) not in known
        ]
        assert unknown == [], "Add them to game/rules/lists/vocabulary.py."


def test_the_labels_name_a_word_lists_columns_unasked(code):
    shown = labels(word_columns.COLUMNS, code)
    rows = [[shown[name] for name in WORD_CELLS], WORD_CELLS.values()]

    listing = read("\n".join(map("\t".join, rows)))

    assert listing.mapping.columns == list(WORD_CELLS)


def test_the_labels_name_a_rosters_columns_unasked(code):
    shown = labels(people_columns.COLUMNS, code)

    for text in [f"{shown['name']}\nSam Lee", f"{shown['last']}\t{shown['first']}\nLee\tSam"]:
        roster = read(text, reader=people.read_people)
        assert [person.name for person in roster.entries] == ["Sam Lee"]
