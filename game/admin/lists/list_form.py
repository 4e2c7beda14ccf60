"""The form that takes a list of words or of people, and carries it from preview to preview.

Nothing is kept on the server, so any worker can take the confirmation, and an abandoned preview
leaves nothing behind.
"""

import base64
import zlib
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple, Self

from django import forms
from django.core import signing
from django.core.exceptions import ValidationError
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from game.rules.lists.dates import ORDERS
from game.rules.lists.limits import MAX_BYTES, MEGABYTE
from game.rules.lists.mappings import Answers
from game.rules.lists.readings import Corrections
from game.rules.lists.separators import SEPARATORS

# A longer paste would make the page slow, so it is carried as a file is.
MOST_EDITABLE_BYTES = 100_000
# The answers that a page can ask for.
PICKERS = ("sheet", "separator", "first_line", "titles", "columns", "date_order")


class Shown(NamedTuple):
    """What the last page was made from, and what it showed."""

    # Tells a list with a mended row from another list.
    first_line: int = 0
    answers: Sequence[str] = ()
    columns: Sequence[str] = ()
    left_out: Sequence[str] = ()
    mended: dict[str, list[str]] = {}
    # The keys of the rows with a tick box, and a checksum of each row's boxes for mending.
    ticks: Sequence[str] = ()
    mendable: dict[str, int] = {}
    # A digest of what confirming would do.
    seen: str = ""


class ListForm(forms.Form):
    # What the list is of, and what its columns can hold.
    contents: ClassVar[str]
    column_names: ClassVar[dict[str, str]]
    # Shown under the box to paste into.
    advice: ClassVar[StrOrPromise]

    text = forms.CharField(
        label=_("Paste a list"),
        required=False,
        strip=False,
        widget=forms.Textarea(
            {"rows": 10, "class": "vLargeTextField prose", "spellcheck": "false"}
        ),
    )
    file = forms.FileField(
        label=_("Or choose a file"),
        required=False,
        help_text=format_lazy(
            _("Excel (.xlsx), CSV, text or JSON, up to {most} MB."), most=MAX_BYTES // MEGABYTE
        ),
    )
    skip_bad = forms.BooleanField(label=_("Leave out the refused rows"), required=False)
    source = forms.CharField(required=False, widget=forms.HiddenInput)
    packed = forms.CharField(required=False, widget=forms.HiddenInput)
    shown = forms.CharField(required=False, widget=forms.HiddenInput)

    # Set by `clean`.
    content: bytes
    last: Shown
    answers: Answers
    corrections: Corrections

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["text"].help_text = self.advice

    def clean(self) -> None:
        if self.errors:
            return
        given = self.cleaned_data
        self.content = self._read_content()
        self.last = _unsigned(given["shown"])
        if given["file"] or self.last.first_line != _first_line_of(self.content):
            self.last = Shown()  # What was said of the last list says nothing of this one.
        self.answers = self._read_answers()
        self.corrections = self._read_corrections()

    def _read_content(self) -> bytes:
        given = self.cleaned_data
        if given["file"] and given["text"].strip():
            raise ValidationError(_("Give one list: empty the box, or choose no file."))
        if given["file"]:
            given["source"] = given["file"].name
            return bytes(given["file"].read(MAX_BYTES + 1))
        if given["text"].strip():
            content: bytes = given["text"].encode(errors="replace")
            is_long = len(content) > MOST_EDITABLE_BYTES
            given["source"] = str(_("the list that you pasted")) if is_long else ""
            return content
        if given["packed"]:
            return _unpack(given["packed"])
        raise ValidationError(_("Paste a list or choose a file."))

    def _read_answers(self) -> Answers:
        if not self.last.answers:
            return Answers()
        before = Answers(*self.last.answers)
        answers = before._replace(**{n: self.data[n] for n in PICKERS if n in self.data})
        if answers.separator not in ("", *SEPARATORS) or answers.date_order not in ("", *ORDERS):
            raise ValidationError(_("That is not one of the choices."))
        if (answers.sheet, answers.separator) != (before.sheet, before.separator):
            return Answers(answers.sheet, answers.separator)  # The table is another.
        # A picker that is left alone answers nothing.
        picks = [self.data.get(f"column_{n}", was) for n, was in enumerate(self.last.columns, 1)]
        return answers if picks == self.last.columns else answers._replace(columns=",".join(picks))

    def _read_corrections(self) -> Corrections:
        last = self.last
        left_out = {*last.left_out, *last.ticks}
        left_out -= {key for key in last.ticks if f"keep-{key}" in self.data}
        if list(self.answers) != last.answers:
            return Corrections(left_out)  # The mended cells belong to other columns.
        mended = dict(last.mended)
        for key, checksum in last.mendable.items():
            cells = [self.data.get(f"mend-{key}-{at}", "") for at in range(len(last.columns))]
            if any(cells) and checksum_of(cells) != checksum:
                mended[key] = [cell.strip() for cell in cells]
        return Corrections(left_out, mended)

    @property
    def is_corrected(self) -> bool:
        """Whether the curator has changed an answer, a tick or a row since the last preview."""
        left_out, mended = self.corrections
        before = self.last.answers, set(self.last.left_out), self.last.mended
        return (list(self.answers), left_out, mended) != before

    def carried_on(self, shown: Shown) -> Self:
        """The form for the next page. A browser cannot be handed a file back, so it is packed."""
        shown = shown._replace(
            first_line=_first_line_of(self.content),
            answers=self.answers,
            left_out=sorted(self.corrections.left_out),
            mended=self.corrections.mended,
        )
        initial = self.cleaned_data | self.answers._asdict() | {"file": None, "packed": ""}
        initial["shown"] = signing.dumps(shown, salt=__name__, compress=True)
        if initial["source"]:
            fits = len(self.content) <= MAX_BYTES
            initial |= {"text": "", "packed": _pack(self.content) if fits else ""}
        return type(self)(initial=initial)


def _first_line_of(content: bytes) -> int:
    return zlib.crc32(content[:200].lstrip().split(b"\n")[0].rstrip())


def checksum_of(cells: list[str]) -> int:
    return zlib.crc32(ascii(cells).encode())


def _unsigned(signed: str) -> Shown:
    try:
        return Shown(*signing.loads(signed, salt=__name__))
    except signing.BadSignature:
        return Shown()


def _pack(content: bytes) -> str:
    return base64.b64encode(zlib.compress(content)).decode()


def _unpack(packed: str) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(base64.b64decode(packed), MAX_BYTES + 1)
    except (ValueError, zlib.error):
        content = b""
    if not unpacker.eof:
        raise ValidationError(_("The list was damaged on its way here. Choose the file again."))
    return content
