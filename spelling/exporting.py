"""A report as CSV: a row for each word, and after its figures a column for each pupil."""

from game.lists.exporting import as_csv
from game.rules.lists.shielding import shield
from spelling.report import Report

HEADINGS = ["word", "tried", "right_first_time", "percent", "misspellings"]


def report_csv(report: Report) -> str:
    rows = (
        [
            shield(word.puzzle.spelling),
            word.tried,
            word.right,
            word.percent,
            shield("; ".join(f"{text} ×{count}" for text, count in word.ranked)),
            *(shield("; ".join(p.attempts.get(word.puzzle.pk, []))) for p in report.pupils),
        ]
        for word in report.words
    )
    return as_csv([*HEADINGS, *(shield(pupil.member.name) for pupil in report.pupils)], rows)
