"""Seconds from `wordle serve` to its first response: python -m benchmarks.startup"""

from statistics import median

from benchmarks.site import empty_site, serving

RUNS = 3


def main() -> None:
    seconds: dict[str, list[float]] = {"From an empty data directory": [], "A restart": []}
    for _ in range(RUNS):
        with empty_site() as environment:
            for runs in seconds.values():
                with serving(environment) as server:
                    runs.append(server.seconds_to_start)
    for name, runs in seconds.items():
        print(f"{name}: {median(runs):.1f} s (median of {RUNS}; slowest {max(runs):.1f} s)")


if __name__ == "__main__":
    main()
