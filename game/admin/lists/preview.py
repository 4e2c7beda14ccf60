"""What the pages for words and for people both show: questions, pickers, and rows to correct."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from game.admin import conflicts
from game.admin.lists.list_form import PICKERS, ListForm, Shown, checksum_of
from game.rules.lists.limits import MAX_TEXT_LENGTH
from game.rules.lists.mappings import UNUSED, Answers, Mapping, Question
from game.rules.lists.readings import OpenQuestions, Reading
from game.rules.lists.separators import SEPARATORS
from game.rules.lists.tables import Remark, Row, Table, printable, shorten

# Enough to show a school year of weekdays in full.
MOST_ROWS = 200
# Each has up to nine fields, and Django takes a thousand in all.
MOST_REFUSED_ROWS = 50
GRID_ROWS = 5
OUT_OF_DATE = gettext_lazy(
    "Nothing was saved, because the list, the options or the site changed after that preview. "
    "Here is a new one."
)


def hindrance(form: ListForm, effects: object, refused: Sequence[Remark]) -> str:
    """Why a confirmation cannot be taken, if it cannot."""
    if form.last.seen != conflicts.digest(effects):
        updated = _("Nothing is saved yet. Here is the preview with your changes.")
        return updated if form.is_corrected else str(OUT_OF_DATE)
    if refused and not form.cleaned_data["skip_bad"]:
        return _("Nothing was saved. Mend the refused rows, or choose to leave them out.")
    return ""


def refusal_context(sent: ListForm, fault: Exception) -> dict[str, Any]:
    """For a list that cannot be previewed, or not until its owner has answered."""
    if not isinstance(fault, OpenQuestions):
        sent.answers = Answers()  # One may be the cause, and this page has no picker to undo it.
        return {"form": sent.carried_on(Shown()), "problem": str(fault)}
    form = sent.carried_on(Shown(columns=fault.mapping.columns))
    context = {"form": form, **_pickers(form, fault.table, fault.mapping)}
    if {question.name for question in fault.mapping.questions} & set(
        sent.data.get("asked", "").split()
    ):
        context["problem"] = _("Choose an answer to go on.")
    return context


def preview_context(
    sent: ListForm,
    listing: Reading[Any],
    rows: Sequence[Row] = (),
    refused: Sequence[Remark] = (),
    effects: object = None,
) -> dict[str, Any]:
    """`rows` are those that the page shows with a tick box."""
    columns, left_out = listing.mapping.columns, listing.left_out[:MOST_ROWS]
    mendable = [
        (remark, _boxes(sent, remark.row, columns), remark.row.key)
        for remark in refused[:MOST_REFUSED_ROWS]
        if remark.row
    ]
    ticks = [*rows, *(remark.row for remark in left_out if remark.row)]
    shown = Shown(
        columns=columns,
        ticks=[*(row.key for row in ticks), *(key for *_row, key in mendable)],
        mendable={
            key: checksum_of([text for _label, text in boxes]) for _remark, boxes, key in mendable
        },
        seen=conflicts.digest(effects),
    )
    form = sent.carried_on(shown)
    return {
        "form": form,
        "refused": mendable,
        "refused_count": len(refused),
        "left_out": left_out,
        **_pickers(form, listing.table, listing.mapping),
    }


def _boxes(form: ListForm, row: Row, columns: Sequence[str]) -> list[tuple[str, str]]:
    """The label and text of a box for each column of a refused row. An unused one has none."""
    last = len(columns) - 1
    cells = [*map(row.cell, range(last)), ", ".join(filter(None, row.cells[last:]))]
    return [
        ("", "")
        if name in (UNUSED, form.contents)
        else (_(form.column_names[name]), printable(cell[: 2 * MAX_TEXT_LENGTH]))
        for name, cell in zip(columns, cells, strict=True)
    ]


def _pickers(form: ListForm, table: Table, mapping: Mapping) -> dict[str, Any]:
    """Adds a field for each thing that can be said of this list."""

    def add(name: str, label: str, choices: dict[str, str]) -> None:
        options = {"": _("Automatic"), **choices}
        form.fields[name] = forms.ChoiceField(label=label, required=False, choices=options)

    part = {form.contents: _("Part of the list")}
    if table.sheets:
        add("sheet", _("Sheet"), {name: shorten(name) for name in table.sheets})
    if table.separator:
        add("separator", _("Separated by"), _translated(SEPARATORS))
    if table.has_header is None:
        add("first_line", _("The first row is"), {"heading": _("A heading"), **part})
    if form.initial["titles"]:
        skipped = pgettext("after “Lines that stand out are”", "Skipped")
        add("titles", _("Lines that stand out are"), {"skip": skipped, **part})
    if "date" in mapping.columns:
        add("date_order", _("Dates have"), {"dmy": _("The day first"), "mdy": _("The month first")})
    for number, name in enumerate(mapping.columns, 1):
        form.fields[f"column_{number}"] = forms.ChoiceField(
            label=_("Column %(number)s") % {"number": number},
            choices=_translated(form.column_names),
            initial=name,
        )
    questions = [ask(form, _with_proposal(each, form, mapping)) for each in mapping.questions]
    asked = {question.name for question in questions}
    rows = [*([mapping.header] if mapping.header else []), *mapping.body[:GRID_ROWS]]
    width = len(mapping.columns) or mapping.width
    return {
        "questions": questions,
        "pickers": [form[n] for n in PICKERS if n in form.fields and n not in asked],
        "column_pickers": [form[name] for name in form.fields if name.startswith("column_")],
        "grid": [
            (row.line, row is mapping.header, [shorten(row.cell(at)) for at in range(width)])
            for row in rows
        ],
    }


def _translated(choices: dict[str, str]) -> dict[str, str]:
    return {value: _(label) for value, label in choices.items()}


def _with_proposal(question: Question, form: ListForm, mapping: Mapping) -> Question:
    """The pickers' own setting is always among the answers about columns."""
    one = form.contents.removesuffix("s")
    offered = {choice.replace(form.contents, one, 1) for choice in question.choices}
    proposal = ",".join(mapping.columns)
    if question.name != "columns" or not offered or proposal in offered | question.choices.keys():
        return question
    return question._replace(choices=question.choices | {proposal: _("As in the table below")})


def ask(form: ListForm, question: Question) -> forms.BoundField:
    form.fields[question.name] = forms.ChoiceField(
        label=question.prompt, required=False, widget=forms.RadioSelect, choices=question.choices
    )
    return form[question.name]
