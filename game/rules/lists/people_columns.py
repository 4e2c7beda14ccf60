"""Works out which columns of a roster hold the names, and which the teams."""

import re
from collections.abc import Sequence

from game.rules.lists import cells, dates, limits
from game.rules.lists.cells import EMAIL_ADDRESS, mostly
from game.rules.lists.headings import NAME_HEADINGS, heading_name
from game.rules.lists.mappings import UNUSED, Mapping, given_columns
from game.rules.lists.tables import Row, Table, shorten
from game.rules.wording import gettext as _
from game.rules.wording import gettext_noop

# What a column can hold, as the command and the page name it.
COLUMNS = {
    "name": gettext_noop("Name"),
    "first": gettext_noop("First name"),
    "last": gettext_noop("Last name"),
    # Translators: A column of a list of people: the team or house that each is in.
    "team": gettext_noop("Team or house"),
    "names": gettext_noop("More names"),
    UNUSED: gettext_noop("Not used"),
}

# Far longer than any name that an edition takes.
LONGEST_CELL = 1000

_NAME_KINDS = ("full name", "name", "first name", "last name")
_MARKER = re.compile(rf"\A(?:{cells.BULLET}|\(?\d{{1,4}}[.)])\s+")


def heading_kind(cell: str) -> str | None:
    return NAME_HEADINGS.get(heading_name(cell))


def is_header(row: list[str]) -> bool:
    return any(heading_kind(cell) in _NAME_KINDS for cell in row[: limits.SAMPLE_COLUMNS])


def cell_kind(cell: str) -> str:
    if EMAIL_ADDRESS.search(cell[:LONGEST_CELL]) or "://" in cell:
        return "address"
    return "figure" if cells.is_number(cell) or dates.looks_like_date(cell) else "text"


def is_text(sample: Sequence[str]) -> bool:
    return mostly(sample, lambda cell: cell_kind(cell) == "text")


def map_columns(mapping: Mapping, table: Table) -> None:
    samples = mapping.samples()
    header = mapping.header.cells[: len(samples)] if mapping.header else []
    named = [(at, kind) for at, c in enumerate(header) if (kind := heading_kind(c)) in _NAME_KINDS]
    teams = headed_teams(mapping)
    filled = [at for at, sample in enumerate(samples) if sample and at not in teams]
    text = [at for at in filled if is_text(samples[at])]
    prompt = _("Which columns hold the names?")
    if header[1:] and named:
        names, is_sure = _named_columns([each for each in named if each[0] in text], samples)
        if not names and filled:
            at = named[0][0]
            other = _("The “%(heading)s” column does not hold names. Which column holds the names?")
            empty = _("The “%(heading)s” column is empty. Which column holds the names?")
            prompt = (other if samples[at] else empty) % {"heading": shorten(header[at])}
    else:
        names, is_sure = {}, len(text) == 1 or len(filled) <= 1
    if not names:
        names = {[*text, *filled, 0][0]: "name"}
        if len(mapping.body) == 1 and len(text) > 2:
            names = dict.fromkeys(text, "names") | names
    mapping.columns = [names.get(at, UNUSED) for at in range(len(samples))]
    if teams and _is_surely_teams(mapping, teams, samples):
        mapping.columns[teams[0]] = "team"
    if not is_sure and filled:
        if not header[1:] and len(samples) == 2 and table.separator in ("comma", "dash"):
            # Translators: “none” is the choice "None: one entry a line".
            prompt += " " + _("To keep each line as one name, choose the separator “none”.")
        # Under a lone heading, "Lee, Sam" is one name in two cells.
        headed = [at for at, _kind in named if at in text and header[1:]]
        mapping.ask("columns", prompt, _likely_answers(mapping, samples, headed or text))
    elif teams and "team" not in mapping.columns:
        _ask_of_teams(mapping, teams, samples)


def headed_teams(mapping: Mapping) -> list[int]:
    """The columns whose headings say that they hold teams, or else those that may."""
    header = mapping.header.cells[: limits.SAMPLE_COLUMNS] if mapping.header else []
    kinds = list(map(heading_kind, header)) if header[1:] else []
    if "team" in kinds:
        return [at for at, kind in enumerate(kinds) if kind == "team"]
    # With figures, an office is a room or a telephone, and a house is an address.
    return [
        at
        for at, kind in enumerate(kinds)
        if kind in ("house", "maybe team") and mostly(mapping.samples()[at], _has_no_figures)
    ]


def _has_no_figures(cell: str) -> bool:
    return cell_kind(cell) == "text" and not any(map(str.isdigit, cell))


def _is_surely_teams(mapping: Mapping, teams: list[int], samples: Sequence[Sequence[str]]) -> bool:
    """An export has House or Office whether or not teams are wanted. A typed list means it."""
    kind = mapping.header and heading_kind(mapping.header.cell(teams[0]))
    unused = [at for at, name in enumerate(mapping.columns) if name == UNUSED and samples[at]]
    return not teams[1:] and (kind == "team" or (kind == "house" and unused == teams))


def _ask_of_teams(mapping: Mapping, teams: list[int], samples: Sequence[Sequence[str]]) -> None:
    choices = {}
    for at in teams[:8]:
        columns = ["team" if index == at else name for index, name in enumerate(mapping.columns)]
        choices[",".join(columns)] = _("Yes, by the column “%(heading)s”: %(examples)s") % {
            "heading": shorten(mapping.header.cell(at) if mapping.header else ""),
            "examples": shorten(", ".join(dict.fromkeys(samples[at]))),
        }
    choices[",".join(mapping.columns)] = _("No, take only the names")
    mapping.ask("columns", _("Should these people play in teams or houses?"), choices)


def _named_columns(
    named: list[tuple[int, str | None]], samples: Sequence[Sequence[str]]
) -> tuple[dict[int, str], bool]:
    """Which of the columns with a name's heading to use, and whether that is beyond doubt."""
    at = {kind: index for index, kind in reversed(named)}
    is_sure = len(at) == len(named)
    first, last, name = at.get("first name"), at.get("last name"), at.get("name")
    whole = at.get("full name", name)
    if first is not None and last is not None:
        return {first: "first", last: "last"}, is_sure
    if name is not None and "full name" not in at and len(at) == 2:
        # "Name" is the surname beside "Vorname", and the first name beside "Apellidos".
        part = first if first is not None else last
        if part is not None and samples[part][0] not in samples[name][0]:
            roles = ("first", "last") if part == first else ("last", "first")
            return dict(zip((part, name), roles, strict=True)), is_sure
    if whole is not None:
        return {whole: "name"}, is_sure and not ("full name" in at and "name" in at)
    return {index: "name" for index, _kind in named[:1]}, is_sure and first is not None


def _likely_answers(
    mapping: Mapping, samples: Sequence[Sequence[str]], candidates: list[int]
) -> dict[str, str]:
    """Some answers to the question about columns, each with the first name that it gives."""
    ways = [{at: "name"} for at in candidates[:8]]
    if candidates[1:]:
        one, other = candidates[:2]
        ways += [{one: "first", other: "last"}, {one: "last", other: "first"}]
        ways.append(dict.fromkeys(candidates, "names"))
    if "team" in mapping.columns:
        team = {mapping.columns.index("team"): "team"}
        ways = [way | team for way in ways if "names" not in way.values()]
    elif candidates[1:] and len(set(samples[candidates[1]])) < len(samples[candidates[1]]):
        ways.append({candidates[0]: "name", candidates[1]: "team"})
    example = Row(0, [sample[0] if sample else "" for sample in samples])
    choices = {}
    for way in ways:
        columns = [way.get(at, UNUSED) for at in range(len(samples))]
        told, values = _("Names such as “%(name)s”"), {"name": shorten(name_in(example, columns))}
        if "team" in columns:
            told = _("Names such as “%(name)s”, in teams or houses such as “%(team)s”")
            values["team"] = shorten(example.cell(columns.index("team")))
        elif (header := mapping.header) and all(map(header.cell, way)):
            told = _("Names such as “%(name)s”, from %(columns)s")
            values["columns"] = f" {_('and')} ".join(shorten(header.cell(at)) for at in way)
        told %= values
        choices[",".join(columns)] = (
            _("Each cell is another person") if "names" in columns else told
        )
    return choices


def take_given_columns(mapping: Mapping, answer: str) -> None:
    columns = mapping.columns = given_columns(mapping, answer, COLUMNS)
    columns += ["names" if columns[-1] == "names" else UNUSED] * (mapping.width - len(columns))
    if "names" in columns and set(columns) <= {"names", UNUSED}:
        columns[columns.index("names")] = "name"
    if set(columns) <= {UNUSED, "team"}:
        mapping.ask("columns", _("One column must hold the name."), {})
    elif columns.count("name") > 1:
        mapping.ask("columns", _("Only one column can hold the whole name."), {})
    elif columns.count("team") > 1 or {"team", "names"} <= set(columns):
        mapping.ask("columns", _("With teams or houses, give one name and one of them a row."), {})
    elif "names" in columns and {"first", "last"} & set(columns):
        mapping.ask("columns", _("More names cannot stand beside first and last names."), {})


def name_in(row: Row, columns: Sequence[str]) -> str:
    parts = [
        cells.read_text(_MARKER.sub("", cell[:LONGEST_CELL]))
        for kind in ("first", "name", "last")
        for cell, name in zip(row.cells, columns, strict=False)
        if name == kind
    ]
    return " ".join(" ".join(parts).split())
