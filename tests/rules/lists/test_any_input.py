"""Seeded properties: whatever comes in, the reader gives a sound list or a clear refusal."""

import json
import re
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.lists import limits
from game.rules.lists.errors import UnreadableList
from game.rules.lists.people import read_people
from game.rules.lists.separators import SEPARATORS
from game.rules.lists.shielding import shield, unshield
from game.rules.lists.word_columns import SECOND_COLUMNS
from tests.support.reading import read
from tests.support.wordlists import any_list

CHOICES = {
    "columns": ["word,clue", "-,word,date", "words,role,word", "names", "last,first", "?"],
    "separator": SEPARATORS,
    "first_line": ["heading", "words"],
    "titles": ["skip", "words"],
    "second_column": SECOND_COLUMNS,
    "date_order": ["dmy", "mdy"],
}
answers = st.fixed_dictionaries(
    {name: st.just("") | st.sampled_from(list(each)) for name, each in CHOICES.items()}
)
json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.floats()
    | st.sampled_from(["heron", "\ud800", "a\0b", "3/4/41"]),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.sampled_from(["word", "date", "clue", "\udc00", ""]), inner)
    ),
    max_leaves=10,
)


def test_any_input_gives_sound_entries_or_a_refusal():
    outcomes = Counter()

    @settings(max_examples=300, deadline=None)
    @given(any_list | json_values.map(lambda value: json.dumps(value).encode()), answers)
    def check(data, answers):
        try:
            listing = read(data, **answers)
        except UnreadableList as refusal:
            outcomes["refused"] += 1
            told = [str(refusal)]
        else:
            outcomes["gave words"] += bool(listing.entries)
            told = [str(each) for each in listing.skipped + listing.refused + listing.notices]
            for entry in listing.entries:
                assert re.fullmatch("[a-z]{3,15}", entry.word)
                assert entry.role in ("", "target", "guess", "blocked")
                assert entry.difficulty is None or 1 <= entry.difficulty <= 7
                assert b"\0" not in (entry.definition + entry.clue + entry.note).encode()
        assert all(sentence.isprintable() for sentence in told)

    check()

    # Or a reader that refused everything, or found no words, would pass.
    assert min(outcomes["gave words"], outcomes["refused"]) >= 10, outcomes


@settings(max_examples=300, deadline=None)
@given(any_list | json_values.map(lambda value: json.dumps(value).encode()), answers)
def test_any_input_gives_names_or_a_refusal(data, answers):
    with suppress(UnreadableList):
        for person in read(data, reader=read_people, **answers).entries:
            assert person.name
            assert b"\0" not in person.name.encode()


@settings(max_examples=150, deadline=None)
@given(st.text(st.characters(codec="utf-8", exclude_characters='"\0\r\n'), max_size=40))
def test_one_line_of_anything_does_not_cost_a_list_its_other_rows(line):
    listing = read(f"Word,Meaning\nheron,A bird\n{line}\nbirch,A tree\n", titles="words")

    found = {entry.line: (entry.word, entry.definition) for entry in listing.entries}
    assert (found[2], found[4]) == (("heron", "A bird"), ("birch", "A tree"))


@given(st.lists(st.from_regex(r"[a-z]{4,8}", fullmatch=True) | st.just("words"), min_size=1))
def test_no_word_of_a_plain_list_goes_missing_in_silence(words):
    listing = read("\n".join(["Word", *words]))

    accounted = [each.line for each in listing.entries + listing.skipped]
    assert sorted(accounted) == list(range(1, len(words) + 2))
    assert [entry.word for entry in listing.entries] == list(dict.fromkeys(words))


@given(st.text("'=+-@ 1/ae") | st.text())
def test_shielding_is_undone_exactly(text):
    assert unshield(shield(text)) == text


@pytest.mark.parametrize("text", ["=1+1", "+44", "-ing", "@all", "true", "007", "1/2", "4 March"])
def test_text_that_a_spreadsheet_would_convert_is_shielded(text):
    assert shield(text) == f"'{text}"


@pytest.mark.parametrize("text", ["march", "truer", "'Tis so", "4 legs", "a = b"])
def test_other_text_is_left_alone(text):
    assert shield(text) == unshield(text) == text


@pytest.mark.parametrize(
    ("piece", "count", "cause"),
    [
        (b"a", limits.MAX_BYTES + 1, "10 MB"),
        (b"heron\n", limits.MAX_ROWS + 1, "200,000 rows"),
        (b"heron,", limits.MAX_ROWS + 1, "200,000 rows"),
        (b'"heron"\n', limits.MAX_ROWS + 1, "200,000 rows"),
        (b"heron ", limits.MAX_ROWS + 1, "200,000 rows"),
        (b"\n", limits.MAX_BYTES, "200,000 rows"),
        (b",", limits.MAX_BYTES, "cells"),
    ],
)
def test_a_list_over_a_limit_is_refused(piece, count, cause):
    with pytest.raises(UnreadableList, match=cause):
        read(piece * count)


@pytest.mark.parametrize("text", ["Bo;=1+1", "Bo; =1+1;", 'a;"@b', "a\t+1", "a;'=1"])
def test_no_formula_starts_a_cell_where_semicolons_or_tabs_part_them(text):
    assert not re.search(r"""[;\t][" ]*[=+@]""", shield(text))
    assert unshield(shield(text)) == text
