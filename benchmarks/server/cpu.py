"""CPU time of one request through the whole WSGI application, in a process for each case."""

from collections.abc import Mapping
from itertools import pairwise

from benchmarks.server.load import GAME_ID
from benchmarks.site import Worker, in_turns

ROUNDS = 25
# Each case gets the same time, so that the slowest does not set the length of the run.
ROUND_SECONDS = 0.2


def compare(cases: Mapping[str, tuple[Worker, str]]) -> dict[str, list[float]]:
    """Microseconds a request in each round, for a worker and the guess to send it.

    A round is charged with all the CPU since the last, which includes writing that one's counts.
    """
    runs = in_turns(
        cases, ROUNDS + 1, lambda case: case[0]("repeat_guess", case[1], GAME_ID, ROUND_SECONDS)
    )
    return {
        name: [(after - before) / sent * 1e6 for (_, before), (sent, after) in pairwise(rounds)]
        for name, rounds in runs.items()
    }
