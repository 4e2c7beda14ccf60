"""What 500 editions of 200 words cost a worker: python -m benchmarks.editions

Needs Linux. Each site has a process of its own, which calls the whole WSGI application.
"""

import random
import string
import time
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from datetime import UTC, datetime
from statistics import median
from typing import Any

from benchmarks.site import (
    Checkout,
    Worker,
    argument_parser,
    in_turns,
    prepared_site,
    report,
    working,
)

EDITIONS = 500
WORDS = 200
ROUNDS = 150
GUESSES_A_ROUND = 50
ROOTS = [f"/e/class-{number}/" for number in range(EDITIONS)]
OPENERS = {4: "tale", 5: "soare", 6: "ratios", 7: "retains", 8: "relation"}
# A worker looks for edits once a second.
REFRESH_SECONDS = 1.1


def make_editions(curator: Worker) -> None:
    """Each has words of 3 to 15 letters, half of them shipped. One of them is today's."""
    chance, today = random.Random(0), datetime.now(UTC).date()
    targets = curator("command", "export_words", "--role", "target").splitlines()[1:]
    known = [word for line in targets if (word := line.partition(",")[0]).isalpha()]
    for root in ROOTS:
        texts = set(chance.sample(known, WORDS // 2))
        while len(texts) < WORDS:
            texts.add("".join(chance.choices(string.ascii_lowercase, k=chance.randint(3, 15))))
        slug, daily = root.split("/")[2], chance.choice(sorted(texts))
        # With a difficulty, since estimating one is slow.
        rows = [f"{text},4.0,{today if text == daily else ''}" for text in sorted(texts)]
        listed = "\n".join(["word,difficulty,date", *rows])
        curator("command", "edition", slug)
        options = ["--edition", slug, "--start-today", "--skip-bad"]
        curator("command", "import_words", "-", *options, stdin=listed)


def _guess(root: str, puzzle: Any, try_number: int = 2) -> tuple[str, Any, None]:
    word = OPENERS.get(puzzle["length"], "e" * puzzle["length"])
    body = {"wordId": puzzle["wordId"], "guess": word, "tryNo": try_number}
    return f"{root}api/guess", body, None


@dataclass
class Site:
    worker: Worker
    roots: list[str]
    dailies: dict[str, Any] = field(default_factory=dict)

    def guesses(self, roots: list[str], try_number: int = 2) -> list[Any]:
        return [_guess(root, self.dailies[root], try_number) for root in roots]

    def play_dailies(self) -> None:
        self.dailies = {root: self.worker("ask", f"{root}api/daily") for root in self.roots}
        self.worker("time_requests", self.guesses(self.roots))

    def practise(self) -> None:
        for root in self.roots:
            for length in OPENERS:
                puzzle = self.worker("ask", f"{root}api/play-again", {"length": length})
                self.worker("ask", *_guess(root, puzzle))

    def queries(self, roots: list[str]) -> float:
        """The median for a guess in these editions, once the worker has looked for edits."""
        time.sleep(REFRESH_SECONDS)
        counts: list[int] = [
            self.worker("count_queries", "ask", *each) for each in self.guesses(roots)
        ]
        return median(counts)


def measure_memory(pairs: Mapping[Checkout, tuple[Site, Site]]) -> None:
    for name, play in [("dailies", Site.play_dailies), ("practice of every length", Site.practise)]:
        figures = {}
        for checkout, sites in pairs.items():
            for site in sites:
                play(site)
            alone, crowded = (site.worker("megabytes") for site in sites)
            figures[checkout] = f"{crowded:.0f} MB against {alone:.0f}, {crowded / alone:.2f} x"
        report(f"Memory after {name}", figures)


def measure_cpu(
    pairs: Mapping[Checkout, tuple[Site, Site]], name: str, roots: list[str], try_number: int
) -> None:
    def ratio(sites: tuple[Site, Site]) -> float:
        one, many = sites
        picked = random.choices(roots, k=GUESSES_A_ROUND)
        _, crowded = many.worker("time_requests", many.guesses(picked, try_number))
        _, alone = one.worker("time_requests", one.guesses(["/"] * GUESSES_A_ROUND, try_number))
        return float(crowded / alone)

    ratios = in_turns(pairs, ROUNDS, ratio)
    report(name, {each: f"{median(ratios[each]):.2f} x main alone" for each in pairs})


def measure(
    pairs: Mapping[Checkout, tuple[Site, Site]], curators: Mapping[Checkout, Worker]
) -> None:
    def report_queries(name: str, roots: list[str]) -> None:
        report(name, {each: f"{many.queries(roots):g}" for each, (_, many) in pairs.items()})

    measure_memory(pairs)
    for _, many in pairs.values():
        many.queries(ROOTS)
        for root in ROOTS[:20]:
            many.worker("ask", f"{root}api/play-again", {})
    report_queries("Queries of a guess after a practice deal", ROOTS[:20])
    measure_cpu(pairs, "CPU of a guess in main", ["/"], 2)
    measure_cpu(pairs, "CPU of a guess in any edition", ROOTS, 2)
    # Each is counted as a game begun.
    measure_cpu(pairs, "CPU of a first guess in any edition", ROOTS, 1)
    for curator in curators.values():
        curator("command", "import_words", "-", "--edition", "class-0", stdin="word\nzorua")
    report_queries("Queries of a guess after another's edit", ROOTS[1:])
    report_queries("Queries of a guess after its own edit", ROOTS[:1])


def main() -> None:
    pairs, curators = {}, {}
    with ExitStack() as stack:
        for each in argument_parser(__doc__).parse_args().checkouts:
            plain, school = (stack.enter_context(prepared_site(each)) for _ in range(2))
            curators[each] = stack.enter_context(working(school, each))
            make_editions(curators[each])
            one, many = (stack.enter_context(working(site, each)) for site in (plain, school))
            for worker in (one, many):
                worker("start_serving")
            pairs[each] = Site(one, ["/"]), Site(many, ["/", *ROOTS])
        measure(pairs, curators)


if __name__ == "__main__":
    main()
