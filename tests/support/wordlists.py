"""What the tests of importing share."""

from hypothesis import strategies as st

from game.models import Puzzle, Word
from tests.support.data import dictionary_of

_HEADERS = ["", "Word\n", "date,word,clue,note\n", "word;role;difficulty;definition\n", "[", "{"]
_PIECES = [
    *("heron", "Birch", "word", "Name", "target", "blocked", "Week 1", "Total", "é", "²", "٣"),
    *("2041-05-03", "03/05/41", "13/5/2041", "2001-01-01", "May", "Mon", "3.5", "9" * 30, "nan"),
    *',,,;;\t|\n\n\n\r""\' #[]{}:=-.(',
    *(" - ", "1. ", "\ufeff", "\x1b", "\u2028"),
]

# Random bytes alone would seldom get past the first check.
_near_lists = st.builds(
    lambda header, start, pieces, encoding: (header + start + "".join(pieces)).encode(
        encoding, "replace"
    ),
    st.sampled_from(_HEADERS),
    st.sampled_from(["", "trout\n", "trout,"]),
    st.lists(st.sampled_from(_PIECES), max_size=30),
    st.sampled_from(["utf-8", "utf-8", "utf-16", "cp1252"]),
)
any_list = st.one_of(_near_lists, st.binary(), st.text().map(str.encode))


def stored():
    """Everything that an import could change."""
    return list(Word.objects.order_by("pk").values()), list(Puzzle.objects.order_by("pk").values())


def with_role(role):
    return set(dictionary_of().with_role(role).values_list("text", flat=True))


def january():
    return {puzzle.date.day: puzzle.answer for puzzle in Puzzle.objects.dailies()}
