"""A copy of all that an edition holds, as CSV files in a ZIP file."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from tempfile import TemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from django.db.models import Q, Value
from django.db.models.functions import Coalesce
from django.forms import model_to_dict

from game import history
from game.admin.lists.exporting import BYTE_ORDER_MARK
from game.editions import branding
from game.i18n import speaking
from game.lists import exporting
from game.lists.exporting import table_csv
from game.models import DayOff, Edition, Kind, Puzzle, RefusedGuess, Tally
from game.results import readership
from game.rules.languages import ENGLISH

# By name, each file's bytes or its text in pieces.
Files = Mapping[str, bytes | Iterable[str]]

_CONTENT = {
    "id": "public_id",
    "word": "answer",
    "clue": "clue",
    "note": "note",
    "display": "display",
}
_RESULT = {
    "id": "puzzle__public_id",
    "date": "puzzle__date",
    "set": "puzzle__word_set__title",
    "word": "puzzle__answer",
    "guesses": "tries",
    "won": "won",
    "games": "count",
}


def _history_csv(edition: Edition) -> Iterator[str]:
    """In English, as every export is."""
    yield exporting.csv_lines([["when", "who", "what", "edit"]])
    for entry in history.entries(edition=edition).iterator():
        with speaking(ENGLISH):
            what, edit = history.title(entry), "\n".join(history.split(entry)).strip()
        yield exporting.csv_lines(
            [map(exporting.cell, [entry.action_time, entry.user.username, what, edit])]
        )


def files(edition: Edition) -> Files:
    puzzles = Puzzle.objects.of(edition)
    in_sets = puzzles.filter(kind=Kind.SET).in_order().order_by("word_set", "rank")
    is_won = Q(tries__lte=Coalesce("puzzle__max_tries", Value(edition.tries)))
    tallies = Tally.objects.filter(puzzle__edition=edition).annotate(won=is_won)
    refused = RefusedGuess.objects.of(edition).order_by("-count", "text")
    values = model_to_dict(edition, exclude=["id", "curators"])
    settings = [(name, exporting.cell(value)) for name, value in values.items()]
    readers = readership.by_day(edition)
    logo = branding.logo_of(edition.pk)
    return {
        "words.csv": [exporting.words_csv(edition=edition)],
        "schedule.csv": [exporting.schedule_csv(edition=edition)],
        "days-off.csv": table_csv(DayOff.objects.of(edition).order_by("date"), {"date": "date"}),
        "sets.csv": table_csv(
            in_sets,
            {
                "set": "word_set__title",
                **_CONTENT,
                "spelling_list": "spoken",
                "due": "word_set__due",
            },
        ),
        "links.csv": table_csv(puzzles.links().order_by("pk"), _CONTENT),
        "results.csv": table_csv(tallies.order_by("puzzle__date", "puzzle", "tries"), _RESULT),
        "readership.csv": [exporting.as_csv(readership.Readers._fields, readers)],
        "refused-guesses.csv": table_csv(refused, {"guess": "text", "times": "count"}),
        "history.csv": _history_csv(edition),
        "settings.csv": [exporting.as_csv(["setting", "value"], settings)],
        **({"logo.png": logo} if logo else {}),
    }


def zipped(files: Files) -> IO[bytes]:
    """On disk, since a year of members' games is tens of megabytes."""
    output = TemporaryFile()  # noqa: SIM115 - the response closes it.
    with ZipFile(output, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            if isinstance(content, bytes):
                archive.writestr(name, content)
                continue
            with archive.open(name, "w") as file:
                file.writelines(piece.encode() for piece in chain([BYTE_ORDER_MARK], content))
    output.seek(0)
    return output
