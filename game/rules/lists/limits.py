"""How large a list may be."""

from game.rules.lists.errors import UnreadableList
from game.rules.wording import format_number
from game.rules.wording import gettext as _

MEGABYTE = 1024 * 1024
MAX_BYTES = 10 * MEGABYTE
MAX_UNPACKED_BYTES = 50 * MEGABYTE
MAX_ROWS = 200_000
# Room for a full edition's names, with repeats and headings.
MAX_PEOPLE = 5000
# Empty rows and cells cost time too. A spreadsheet can save this many empty rows by accident.
MAX_EMPTY_ROWS = 1_048_576
MAX_CELLS = 5_000_000
# Characters in a clue, a note or a meaning. Longer text that a site already holds may stay.
MAX_TEXT_LENGTH = 2000
# Titles and the header are looked for among the first rows, and do not count towards MAX_ROWS.
HEAD_ROWS = 30
# A mapping is worked out from this many rows and columns.
SAMPLE_ROWS = 200
SAMPLE_COLUMNS = 100


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise UnreadableList(
            _("The list is larger than %(most)s MB. Split it into smaller files.")
            % {"most": MAX_BYTES // MEGABYTE}
        )


def check_rows(count: int, most: int = MAX_ROWS, *, spare: int = 0) -> None:
    """`spare` allows for titles or empty rows, where those are in the count."""
    if count > most + spare:
        fault = _("The list has more than %(most)s rows. Split it into smaller files.")
        raise UnreadableList(fault % {"most": format_number(most)})


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise UnreadableList(
            _("The list has more than %(most)s cells. Delete the columns that are not needed.")
            % {"most": format_number(MAX_CELLS)}
        )
