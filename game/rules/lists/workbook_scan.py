"""A first pass over a workbook's XML. It bounds openpyxl's work, and notes what that hides."""

import io
import zipfile
from contextlib import suppress
from xml.parsers import expat

from game.rules.lists import limits
from game.rules.lists.errors import UnreadableList
from game.rules.wording import gettext as _
from game.rules.wording import gettext_noop

# openpyxl holds a whole row in memory, and the whole of any part that is not rows or strings.
MOST_TAGS_HELD = 250_000
# Spreadsheets write fewer than this in the most that may be unpacked.
MOST_TAGS = 3_500_000
DEEPEST_TAG = 64
# The parser reads a tag whole before it can be counted.
LONGEST_TAG = 250_000
TOO_COMPLEX = gettext_noop(
    "The workbook has far more cells in a row, or more formatting, than a list needs. "
    "Save the sheet with the list as CSV."
)


class PartScan:
    """One file of the archive: its hidden rows and columns, and its formulas with no value."""

    def __init__(self, content: bytes) -> None:
        self.hidden_rows: set[int] = set()
        self.has_hidden_columns = False
        self.unsaved: dict[int, list[str]] = {}  # Each row's formulas that have no value.
        self.line = self.depth = self.in_record = self.outside = self.record_depth = 0
        self.cell: dict[str, str] = {}
        self.lacks_value = False
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = self.end
        self.parser.EntityDeclHandler = self.refuse_entities
        with suppress(expat.ExpatError):  # A picture, or damage that openpyxl will meet too.
            self.parser.Parse(content, True)

    def refuse_entities(self, *declaration: object) -> None:
        raise ValueError("XML entities can expand without limit.")

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.depth += 1
        tag = tag.rpartition(":")[2]
        if self.record_depth:
            self.in_record += 1 + len(attributes) // 4
            if tag == "c":
                self.cell = attributes
            elif tag == "f" and self.cell.get("t") != "str":  # A text result may be empty.
                self.lacks_value = True
                self.parser.CharacterDataHandler = None
            elif tag == "v" and self.lacks_value:
                self.parser.CharacterDataHandler = self.value
        elif tag in ("row", "si"):
            self.record_depth, self.in_record = self.depth, 0
            self.outside += len(attributes) // 12  # openpyxl keeps every row's.
            self.line = int(float(attributes.get("r", self.line + 1)))
            limits.check_rows(self.line, spare=limits.MAX_EMPTY_ROWS)
            if attributes.get("hidden") in ("1", "true"):
                self.hidden_rows.add(self.line)
        else:
            self.outside += 1 + len(attributes) // 4
            self.has_hidden_columns |= tag == "col" and attributes.get("hidden") in ("1", "true")
        if self.depth > DEEPEST_TAG or self.in_record + self.outside > MOST_TAGS_HELD:
            raise UnreadableList(_(TOO_COMPLEX))

    def value(self, text: str) -> None:
        self.lacks_value = False
        self.parser.CharacterDataHandler = None

    def end(self, tag: str) -> None:
        if self.lacks_value and self.depth == self.record_depth + 1:
            self.unsaved.setdefault(self.line, []).append(self.cell.get("r", "A1"))
            self.value("")
        elif self.depth == self.record_depth:
            self.record_depth = 0
        self.depth -= 1


def scan_workbook(data: bytes) -> dict[str, PartScan]:
    scans, tags = {}, 0
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > limits.MAX_UNPACKED_BYTES:
            raise UnreadableList(
                _(
                    "The workbook unpacks to more than %(most)s MB. "
                    "Save the sheet with the list as CSV."
                )
                % {"most": limits.MAX_UNPACKED_BYTES // limits.MEGABYTE}
            )
        for part in parts:
            with archive.open(part) as packed:
                # Asking for the declared size bounds the work even if that size is a lie.
                content = packed.read(part.file_size)
            if b'xmlns="http://purl.oclc.org/ooxml/spreadsheetml' in content:
                raise UnreadableList(
                    _(
                        "This is a Strict Open XML workbook. Save it as an ordinary Excel Workbook "
                        "(.xlsx) or as CSV."
                    )
                )
            # A row that closes straight after a value, or after text, is not an empty one.
            filled = content.count(b"</v></c></row>") + content.count(b"</is></c></row>")
            limits.check_rows(filled, spare=limits.HEAD_ROWS)
            tags += content.count(b"<") - content.count(b"</")
            pieces = (content[at : at + LONGEST_TAG] for at in range(0, len(content), LONGEST_TAG))
            if tags > MOST_TAGS or any(b"<" not in p and p.count(b"=") > 1000 for p in pieces):
                raise UnreadableList(_(TOO_COMPLEX))
            if not part.filename.startswith(("xl/calcChain", "xl/pivotCache")):  # Never loaded.
                scans[part.filename] = PartScan(content)
    return scans
