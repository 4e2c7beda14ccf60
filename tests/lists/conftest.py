import io
from datetime import date

import pytest
from django.core.management import call_command

from game.models import Word
from game.words import rating
from tests.support.data import add_puzzle

WORDS = [
    ("crane", "target", 3.5, "A wading bird"),
    ("slate", "target", 3.25, ""),
    ("ghost", "target", None, ""),
    ("adieu", "guess", None, "Farewell"),
    ("birch", "guess", None, ""),
    ("nasty", "blocked", None, ""),
]
DAYS = [(3, "nasty", ""), (4, "crane", "It wades"), (5, "ghost", "Haunts"), (6, "adieu", "")]


@pytest.fixture(autouse=True)
def bank(db, clock, monkeypatch):
    """Today is Monday 4 January 2027. NASTY was blocked after its day; ADIEU is a guess only."""
    # Nothing is simulated, which keeps these tests quick.
    monkeypatch.setattr(rating, "affordable", lambda lengths: 0)
    fields = ("text", "role", "difficulty", "definition")
    Word.objects.bulk_create(Word(**dict(zip(fields, row, strict=True))) for row in WORDS)
    for day, text, clue in DAYS:
        add_puzzle(text, date=date(2027, 1, day), clue=clue)


@pytest.fixture
def command():
    def run(*arguments):
        output = io.StringIO()
        call_command(*arguments, stdout=output)
        return output.getvalue()

    return run


@pytest.fixture
def import_list(command, tmp_path):
    def run(text, *flags):
        (tmp_path / "list").write_bytes(text.encode())
        return command("import_words", str(tmp_path / "list"), *flags)

    return run
