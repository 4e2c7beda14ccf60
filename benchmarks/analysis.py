"""The CPU time and memory of an analysis: python -m benchmarks.analysis [--games N]

Each bank goes into a temporary database and is measured in a fresh process, through the operation
that the API calls. Needs Linux or macOS.
"""

import argparse
import multiprocessing
import os
import random
import resource
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor

import django

from game.rules.scoring import score
from game.rules.words import MAX_TRIES

# Each is a length, and how many times the shipped bank's size.
BANKS = [(4, 1), (5, 1), (8, 1), (5, 10), (8, 10)]
# Simulated players know the words up to this level, and now and then ignore their clues.
KNOWN = 50
CARELESS = 0.15


def fill_bank(length: int, scale: int) -> None:
    """Store the shipped words, and grow the bank with splices of two words of the same role."""
    from django.core.management import call_command

    from benchmarks.bot import shipped_words
    from game.models import Role, Word

    chance = random.Random(0)
    shipped = shipped_words(length)
    words: dict[str, tuple[int, bool]] = {text: (level, role) for text, level, role in shipped}
    for is_target in (True, False):
        kind = [word for word in shipped if word[2] == is_target]
        wanted = len(words) + len(kind) * (scale - 1)
        while len(words) < wanted:
            (head, level, _), (tail, _, _) = chance.sample(kind, 2)
            cut = chance.randrange(1, length)
            words.setdefault(head[:cut] + tail[cut:], (level, is_target))
    call_command("migrate", verbosity=0)
    Word.objects.bulk_create(
        Word(text=text, familiarity=level, role=Role.TARGET if is_target else Role.GUESS)
        for text, (level, is_target) in words.items()
    )


def play(answer: str, known: Sequence[str], chance: random.Random) -> list[str]:
    guesses: list[str] = []
    fitting = known
    while len(guesses) < MAX_TRIES and answer not in guesses:
        guess = chance.choice(known if chance.random() < CARELESS else fitting)
        guesses.append(guess)
        colors = score(answer, guess)
        fitting = [word for word in fitting if score(word, guess) == colors]
    return guesses


def peak_megabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def measure(length: int, games: int) -> None:
    from game.models import Edition, Role, Word
    from game.play import coach
    from game.words import playable
    from game.worker import cache

    edition = cache.edition(Edition.objects.get().slug)

    def milliseconds(answer: str, guesses: Sequence[str], hard_mode: bool = False) -> float:
        began = time.process_time()
        coach.analyse(answer, guesses, hard_mode=hard_mode, edition=edition)
        return (time.process_time() - began) * 1000

    chance = random.Random(0)
    accepted = list(Word.objects.values_list("text", flat=True))
    targets = list(playable.targets(length, edition))
    # A worker that has served a guess already holds the accepted words.
    playable.role_of(targets[0], edition)
    familiar = Word.objects.filter(familiarity__lte=KNOWN).values_list("text", flat=True)
    known = sorted({*familiar, *targets})
    played = [(answer, play(answer, known, chance)) for answer in chance.sample(targets, games)]
    dullest = sorted(accepted, key=lambda word: (len(set(word)), -sum(map(word.count, "jqxzfk"))))
    useless = [(answer, dullest[:MAX_TRIES]) for answer in targets[:: len(targets) // 10]]
    useless += [(targets[0], [word] * MAX_TRIES) for word in dullest[:5] + known[1:6]]
    others = chance.sample(sorted({*accepted} & {*known} - {*targets}), games)
    challenges = [(answer, play(answer, known, chance)) for answer in others]
    challenges += [(answer, dullest[:MAX_TRIES]) for answer in others[:3]]
    print(f"{length} letters, {len(targets):,} targets, {len(accepted):,} guesses")

    memory = peak_megabytes()
    print(f"  first call, importing numpy: {milliseconds(*played[0]):.0f} ms")
    for hard_mode in (False, True):
        Word.objects.filter(text=targets[-1 - hard_mode]).update(role=Role.GUESS)
        time.sleep(cache.CHECK_SECONDS)
        after_edit = milliseconds(*useless[0], hard_mode)
        ordinary = sorted(milliseconds(*game, hard_mode) for game in played)
        slowest = max(milliseconds(*game, hard_mode) for game in useless)
        print(
            f"  {'hard' if hard_mode else 'normal':6} first after an edit {after_edit:.0f} ms; "
            f"games: median {statistics.median(ordinary):.0f}, "
            f"95th percentile {ordinary[int(0.95 * games)]:.0f}, slowest {ordinary[-1]:.0f} ms; "
            f"six useless guesses at most {slowest:.0f} ms"
        )
        wide = sorted(milliseconds(*game, hard_mode) for game in challenges)
        print(
            f"         answers that are no target: median {statistics.median(wide):.0f}, "
            f"95th percentile {wide[int(0.95 * len(wide))]:.0f}, slowest {wide[-1]:.0f} ms"
        )
    print(f"  peak memory grew by {peak_megabytes() - memory:.0f} MB", flush=True)


def in_fresh_process(task: Callable[[int, int], None], length: int, amount: int) -> None:
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, context, initializer=django.setup) as pool:
        pool.submit(task, length, amount).result()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="games a shipped bank")
    games = parser.parse_args().games
    os.environ["DJANGO_SETTINGS_MODULE"] = "wordle_site.settings"
    # This must never write to a real site's database.
    os.environ.pop("WORDLE_DATABASE_URL", None)
    for length, scale in BANKS:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["WORDLE_DATA_DIR"] = folder
            in_fresh_process(fill_bank, length, scale)
            in_fresh_process(measure, length, max(1, games // scale))


if __name__ == "__main__":
    main()
