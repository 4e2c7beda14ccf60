"""Anonymous counts of finished games and refused guesses. Counting never fails a guess.

A kind of count is a `Backlog` and the function that stores it.
"""

from collections import Counter, defaultdict
from itertools import islice

from django.db.models import Value

from game import clock
from game.models import CountedGame, Edition, Kind, LastPlayed, RefusedGuess, Tally
from game.play.puzzles import LivePuzzle
from game.results import misspellings, readership, tallying
from game.words import dictionary, playable
from game.worker import receipts
from game.worker.backlog import Backlog
from game.worker.queues import one_at_a_time
from game.worker.receipts import Report

# On passing this many an edition drops their rarer half, which gives newcomers time to gain counts.
MAX_REFUSED_GUESSES = 1000
# A crowd includes this many of the games that its worker has yet to write.
LATEST_GAMES = 20


def _store_finishes(finishes: dict[int, Report]) -> None:
    tallying.add(finishes, Tally, "tries")


def _store_refusals(refusals: dict[int, tuple[int, str]]) -> None:
    guesses: dict[int, Counter[str]] = defaultdict(Counter)
    for edition_id, text in refusals.values():
        guesses[edition_id][text] += 1
    for edition in Edition.objects.filter(pk__in=guesses):
        _add_refusals(edition, Counter(dict(guesses[edition.pk].most_common(MAX_REFUSED_GUESSES))))


def _add_refusals(edition: Edition, times: Counter[str]) -> None:
    refused = RefusedGuess.objects.of(edition)
    # A word in the dictionary was refused as blocked or secret, and is no candidate to allow.
    for text in dictionary.find(times, edition):
        del times[text]
    times.update(dict(refused.filter(text__in=times).values_list("text", "count")))
    refused.bulk_create(
        [RefusedGuess(edition=edition, text=text, count=count) for text, count in times.items()],
        update_conflicts=True,
        unique_fields=["edition", "text"],
        update_fields=["count"],
    )
    if refused.count() > MAX_REFUSED_GUESSES:
        rarer = refused.order_by("-count", "-pk")[MAX_REFUSED_GUESSES // 2 :]
        refused.filter(pk__in=rarer).delete()


_finishes = Backlog(_store_finishes)
_refusals = Backlog(_store_refusals)


def _finish(puzzle: LivePuzzle, tries: int, game_id: str | None) -> tuple[int, Report] | None:
    """A game that ends now, under its key, unless it does not count."""
    now = clock.now()
    if not puzzle.counts_at(now):
        return None
    return receipts.key_for("finish", puzzle.pk, game_id), Report(puzzle.pk, tries, now)


def count_finish(puzzle: LivePuzzle, tries: int, game_id: str | None) -> None:
    """Count a game that ended after `tries`, if it is an open daily, a link or a set's word."""
    if finish := _finish(puzzle, tries, game_id):
        _finishes.add(*finish)


def count_guess(
    puzzle: LivePuzzle,
    word: str,
    try_number: int,
    game_id: str | None,
    last_played: LastPlayed | None,
) -> None:
    """Count the start or the finish that an accepted guess makes."""
    if try_number == 1:
        readership.count_start(puzzle, game_id, last_played)
    if puzzle.rules.spoken and word != puzzle.answer:
        misspellings.count(puzzle, word, game_id)
    if word == puzzle.answer:
        count_finish(puzzle, try_number, game_id)
    elif try_number == puzzle.rules.max_tries:
        count_finish(puzzle, puzzle.rules.failed_tries, game_id)


def count_refusal(puzzle: LivePuzzle, guess: str) -> None:
    if puzzle.rules.spoken:
        return
    is_unknown = puzzle.fits(guess) and playable.role_of(guess, puzzle.edition) is None
    if is_unknown and puzzle.kind != Kind.PREVIEW:
        _refusals.add(receipts.new_key(), (puzzle.edition.pk, guess))


@one_at_a_time
def _games_by_tries(puzzle: LivePuzzle, also: dict[int, Report]) -> Counter[int]:
    """The tallies, with this worker's latest games and `also`, where they lack a receipt."""
    latest = islice(reversed(_finishes.waiting().items()), LATEST_GAMES)
    unsure = also | {key: report for key, report in latest if report.puzzle_pk == puzzle.pk}
    rows = Tally.objects.filter(puzzle=puzzle.pk).values_list(Value(False), "tries", "count")
    if unsure:
        # One query, or a write between two would count a game twice or not at all.
        issued = CountedGame.objects.filter(key__in=unsure)
        rows = rows.union(issued.values_list(Value(True), "value", "key"), all=True)
    games: Counter[int] = Counter()
    for is_receipt, tries, number in rows:
        if is_receipt:
            del unsure[number]
        else:
            games[tries] = number
    return games + Counter(report.value for report in unsure.values())


def crowd(puzzle: LivePuzzle, tries: int, game_id: str | None) -> dict[str, int] | None:
    """How a daily's games ended. `tries` and `game_id` are those of the asker's own game."""
    if puzzle.date is None:
        return None
    # Another worker may have counted the asker's game, and not have written it yet.
    own = _finish(puzzle, tries, game_id) if game_id else None
    games = _games_by_tries(puzzle, dict([own]) if own else {})
    if not games:
        return None
    failed = puzzle.rules.failed_tries
    return {str(bar): games[bar] for bar in range(1, failed)} | {"fail": games[failed]}
