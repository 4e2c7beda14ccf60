import pytest

from game.rules.languages import ENGLISH
from game.rules.lists.mappings import Answers
from game.rules.lists.words import read_words


def words_in(text):
    listing = read_words(text.encode(), ENGLISH, Answers(columns="word,meaning"))
    return [entry.word for entry in listing.entries]


@pytest.mark.parametrize(
    "top", ["Name: ____", "Name: _____\nDate: _____", "Nombre: .......", "Name ____  Date ____"]
)
def test_a_worksheets_lines_for_a_name_and_a_date_are_no_words(top):
    assert words_in(f"{top}\notter - swims in rivers\nheron - wades in them") == ["otter", "heron"]


def test_a_word_before_its_blank_stays_though_it_could_be_a_label():
    assert words_in("otter\t____\ndate\t____\nheron\t____") == ["otter", "date", "heron"]
