"""From `wordle serve` to its first response: python -m benchmarks.startup"""

from benchmarks.site import (
    Checkout,
    argument_parser,
    child_seconds,
    empty_site,
    in_turns,
    medians,
    report,
    serving,
)

RUNS = 3


def start_twice(checkout: Checkout) -> list[tuple[float, float]]:
    """Each start's seconds on the clock, and of CPU until the server has stopped again."""
    times = []
    with empty_site() as site:
        for _ in range(2):
            before = child_seconds()
            with serving(site, [*checkout.manage, "serve"], checkout) as server:
                wall = server.seconds_to_start
            times.append((wall, child_seconds() - before))
    return times


def main() -> None:
    checkouts = argument_parser(__doc__).parse_args().checkouts
    runs = in_turns({checkout: checkout for checkout in checkouts}, RUNS, start_twice)
    for place, name in enumerate(["From an empty data directory", "A restart"]):
        report(name, {each: medians([run[place] for run in runs[each]]) for each in checkouts})


if __name__ == "__main__":
    main()
