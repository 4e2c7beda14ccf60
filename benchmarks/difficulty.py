"""Par against real players: python -m benchmarks.difficulty HUMAN_GUESSES.csv [--plot FILE]"""

import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.rules.difficulty.model import HABITS, estimate, measure
from game.rules.difficulty.rough import rough_difficulty
from game.rules.difficulty.vocabulary import VocabularyWord
from game.rules.words import LENGTHS
from tools.fit_difficulty import (
    FULL_TERMS,
    Floats,
    data_arguments,
    design,
    fit_line,
    read_bank,
    read_humans,
    solve,
)

FOLDS, REPEATS, NESTED_REPEATS = 10, 20, 3
VOWELS = "aeiou"
# Tried and left out of the model. The nested search is offered them too, so it can be misled.
REJECTED_TERMS: dict[str, Callable[[str], float]] = {
    "vowels": lambda text: len(set(text) & set(VOWELS)),
    "starts_with_vowel": lambda text: text[0] in VOWELS,
    "ends_in_e": lambda text: text.endswith("e"),
    "double_letter": lambda text: any(letter * 2 in text for letter in text),
}
CREDIT = "Real: results that players posted on Twitter in 2022 (COMAP, MCM 2023 Problem C)"

Mask = NDArray[np.bool_]
# Learns from the words that the mask marks, and predicts every word.
Learner = Callable[[Floats, Mask], Floats]


def fixed_terms(columns: Floats, real: Floats, train: Mask) -> Floats:
    return columns @ solve(columns[train], real[train])


def searched_terms(tables: Sequence[Floats], real: Floats, train: Mask) -> Floats:
    """Choose the player's habits and the terms afresh, seeing only the training words."""
    searches = [forward_search(table[train], real[train]) for table in tables]
    best = int(np.argmin([error for error, _ in searches]))
    return fixed_terms(tables[best][:, searches[best][1]], real, train)


def forward_search(table: Floats, real: Floats) -> tuple[float, list[int]]:
    """Add the column that most lowers the leave-one-out error, until none does."""
    error, chosen = np.inf, [0]
    while trials := [[*chosen, n] for n in range(table.shape[1]) if n not in chosen]:
        best = min((leave_one_out_error(table[:, trial], real), trial) for trial in trials)
        if best[0] >= error:
            break
        error, chosen = best
    return error, chosen


def leave_one_out_error(columns: Floats, real: Floats) -> float:
    basis = np.linalg.qr(columns).Q
    misses = (real - basis @ (basis.T @ real)) / (1 - (basis**2).sum(axis=1))
    return float((misses**2).mean())


def search_tables(words: Sequence[VocabularyWord], bank: Sequence[VocabularyWord]) -> list[Floats]:
    """Return every candidate term, for the shipped habits and with each one halved and doubled."""
    varied = [
        HABITS._replace(**{name: value * factor})
        for name, value in HABITS._asdict().items()
        for factor in (0.5, 2)
        if value
    ]
    names = (*FULL_TERMS, "letters")
    rejected = [[term(word.text) for term in REJECTED_TERMS.values()] for word in words]
    return [
        np.hstack([design(measure(words, bank, habits=habits), names), rejected])
        for habits in (HABITS, *varied)
    ]


def cross_validate(learn: Learner, real: Floats, repeats: int) -> Floats:
    """Return a row of held-out predictions for each shuffle of the words."""
    predicted = np.empty((repeats, len(real)))
    for seed, row in enumerate(predicted):
        folds = np.random.default_rng(seed).permutation(len(real)) % FOLDS
        for fold in range(FOLDS):
            row[folds == fold] = learn(real, folds != fold)[folds == fold]
    return predicted


def report(label: str, predicted: Floats, real: Floats) -> None:
    rows = np.atleast_2d(predicted)
    correlation = np.mean([np.corrcoef(row, real)[0, 1] for row in rows])
    print(
        f"  {label:<44} r {correlation:.3f}  mean error {np.abs(rows - real).mean():.3f}"
        f"  bias {(rows - real).mean():+.3f}"
    )


def report_accuracy(
    words: Sequence[VocabularyWord], bank: Sequence[VocabularyWord], real: Floats
) -> Floats:
    """Print the held-out figures, and return each word's held-out prediction."""
    rows = measure(words, bank)
    shipped = partial(fixed_terms, design(rows, FULL_TERMS))
    searched = partial(searched_terms, search_tables(words, bank))
    alone = partial(fixed_terms, design(rows, ["simulated"]))
    held_out = cross_validate(shipped, real, REPEATS)
    print(f"{len(real)} words; always predicting the mean errs by", end=" ")
    print(f"{np.abs(real - real.mean()).mean():.3f}\n{FOLDS}-fold cross-validation")
    report("the model", held_out, real)
    report(
        "nested: habits and terms chosen in each fold",
        cross_validate(searched, real, NESTED_REPEATS),
        real,
    )
    report("the simulated mean alone", cross_validate(alone, real, REPEATS), real)
    early = np.arange(len(real)) < len(real) * 2 // 3
    print(f"Fitted on the first {early.sum()} days, tested on the last {(~early).sum()}")
    report("the model", shipped(real, early)[~early], real[~early])
    report("habits and terms chosen on the first days", searched(real, early)[~early], real[~early])
    print("Fitted on all words:", fit_line(rows, FULL_TERMS, real))
    return np.asarray(held_out.mean(axis=0))


def report_fixtures(
    stored: dict[VocabularyWord, float | None], words: list[VocabularyWord], real: Floats
) -> None:
    bank = list(stored)
    print("As shipped, to one decimal (not held out)")
    pars = [
        stored.get(word) or fresh for word, fresh in zip(words, estimate(words, bank), strict=True)
    ]
    report("the fixtures", np.array(pars), real)
    report("the rough estimate", rough_of(words), real)
    for length in LENGTHS:
        pool = [word for word in bank if len(word.text) == length]
        targets = [word for word in pool if word.is_target]
        one_word, _ = timed(targets[:1], pool)
        seconds, full = timed(targets, pool)
        stale = sum(stored[word] != par for word, par in zip(targets, full, strict=True))
        print(
            f"{length} letters: {len(targets)} targets, {stale} stored unlike the model;"
            f" par at 0, 5, 50, 95, 100%: {np.percentile(full, [0, 5, 50, 95, 100]).round(1)};"
            f" CPU {one_word:.2f} s for one, {seconds:.1f} s for all"
        )
        report("the rough estimate against the model", rough_of(targets), full)


def rough_of(words: Sequence[VocabularyWord]) -> Floats:
    return np.array([rough_difficulty(word.text, word.familiarity) for word in words])


def timed(words: Sequence[VocabularyWord], bank: Sequence[VocabularyWord]) -> tuple[float, Floats]:
    start = time.thread_time()
    pars = estimate(words, bank)
    return time.thread_time() - start, np.array(pars)


def plot(predicted: Floats, real: Floats, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(6, 6.2), dpi=120, layout="constrained")
    axes = figure.subplots()
    limits = (min(real.min(), predicted.min()) - 0.1, max(real.max(), predicted.max()) + 0.1)
    axes.plot(limits, limits, color="#777777", linewidth=1, label="A perfect prediction")
    axes.scatter(predicted, real, s=18, alpha=0.55, linewidths=0, color="#23694a", label="A word")
    axes.set(xlim=limits, ylim=limits, aspect="equal")
    axes.set_title(f"Par against real players, {len(real)} daily words", loc="left")
    axes.set_xlabel("Predicted mean guesses, with the word held out of the fit")
    axes.set_ylabel("Real mean guesses (a failure counts 7)")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, loc="lower right")
    figure.supxlabel(CREDIT, fontsize=8, color="#555555")
    figure.savefig(path, format="png", metadata={"Software": None})


def main() -> None:
    parser = data_arguments(__doc__)
    parser.add_argument("--plot", type=Path, help="where to write the plot, as a PNG")
    options = parser.parse_args()
    stored = read_bank(options.fixtures)
    words, real = read_humans(options.humans, list(stored))
    held_out = report_accuracy(words, list(stored), real)
    if options.plot:
        plot(held_out, real, options.plot)
    report_fixtures(stored, words, real)


if __name__ == "__main__":
    main()
