"""What members cost: python -m benchmarks.members

It prepares a temporary site with the shipped bank on SQLite, and sends each request in process.
The members' edition has 2,000 members, who each played every day of the last year.
"""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from random import Random
from statistics import median
from typing import Any, NamedTuple

from benchmarks.site import (
    Checkout,
    Worker,
    argument_parser,
    in_turns,
    medians,
    prepared_workers,
    report,
)

MEMBERS = 2000
DAYS = 365
GUESS_ROUNDS, GUESSES_A_ROUND = 50, 20
PAGE_RUNS = 9
TODAY = datetime.now(UTC).date()
# Each member's result on a day, made up from the two keys.
_GAMES = f"""
INSERT INTO game_game
    (member_id, puzzle_id, guesses, hints, tries, hints_taken, won, points, began, finished)
SELECT m.id, p.id, '["slate", "round", "chimp", "hello"]', '[]', 4, 0, 1,
    (m.id * m.id + p.id * m.id / 7) % 7, p.date || ' 12:00:00', p.date || ' 12:05:00'
FROM game_puzzle p CROSS JOIN game_member m
WHERE p.edition_id = m.edition_id AND p.date < '{TODAY}' ORDER BY p.date
"""
_STANDINGS = """
INSERT INTO game_standing (member_id, month, points, played, won)
SELECT member_id, date(began, 'start of month'), sum(points), count(*), sum(won)
FROM game_game GROUP BY 1, 2
"""


class Team(NamedTuple):
    worker: Worker
    tokens: list[str]


def play_a_year(worker: Worker) -> Team:
    targets = worker("command", "export_words", "--role", "target").splitlines()[1:]
    words = [word for line in targets if len(word := line.partition(",")[0]) == 5]
    schedule = ["import_words", "-", "--edition", "team", "--start-today"]
    worker("command", "edition", "open")
    worker("command", "edition", "team", "--members", days_ago=DAYS)
    worker("command", *schedule, stdin="\n".join(Random(1).sample(words, DAYS)), days_ago=DAYS)
    names = "\n".join(f"Member {number}" for number in range(MEMBERS))
    links = worker("command", "add_members", "-", "--edition", "team", stdin=names)
    worker("sql", _GAMES)
    worker("sql", _STANDINGS)
    assert worker("sql", "SELECT count(*) FROM game_game") == [(MEMBERS * DAYS,)]
    return Team(worker, [line.partition("#m=")[2] for line in links.splitlines()[1:]])


def measure_guesses(teams: Mapping[Checkout, Team], timer: str, first_member: int) -> None:
    """Each member sends a game's first guess. In the open edition, that is counted later."""
    players = {checkout: iter(team.tokens[first_member:]) for checkout, team in teams.items()}

    def guess(case: tuple[Checkout, str]) -> tuple[float, float]:
        checkout, slug = case
        worker, tokens = teams[checkout]
        word_id = worker("ask", f"/e/{slug}/api/daily", None, tokens[0])["wordId"]
        body = {"wordId": word_id, "guess": "slate", "tryNo": 1}
        requests = [
            (f"/e/{slug}/api/guess", body, next(players[checkout]) if slug == "team" else None)
            for _ in range(GUESSES_A_ROUND)
        ]
        wall, cpu = worker(timer, requests)
        return wall / GUESSES_A_ROUND, cpu / GUESSES_A_ROUND

    cases = {(each, slug): (each, slug) for each in teams for slug in ["open", "team"]}
    runs = in_turns(cases, GUESS_ROUNDS, guess)
    for worker, _ in teams.values():
        stored = worker("sql", "SELECT count(*) FROM game_game")
        assert stored == [(MEMBERS * DAYS + first_member + GUESS_ROUNDS * GUESSES_A_ROUND,)]

    def ratio(checkout: Checkout, clock: int) -> float:
        pairs = zip(runs[checkout, "team"], runs[checkout, "open"], strict=True)
        return median(member[clock] / anyone[clock] for member, anyone in pairs)

    for slug, name in {"open": "An open guess", "team": "A member's guess"}.items():
        report(name, {each: medians(runs[each, slug], decimals=2) for each in teams})
    ratios = {each: f"{ratio(each, 0):.1f} ({ratio(each, 1):.1f} of CPU)" for each in teams}
    report("The same, in open guesses", ratios)


def measure_page(teams: Mapping[Checkout, Team], name: str, path: str) -> None:
    def call(team: Team) -> tuple[Any, ...]:
        if path.startswith("/admin/"):
            return "time_admin_page", path
        return "time_requests", [(path, None, team.tokens[0])]

    runs = in_turns(teams, PAGE_RUNS, lambda team: team.worker(*call(team)))
    queries = in_turns(teams, 3, lambda team: team.worker("count_queries", *call(team)))
    report(
        name, {each: f"{medians(runs[each])}, {median(queries[each])} queries" for each in teams}
    )


def measure(workers: Mapping[Checkout, Worker]) -> None:
    teams = {checkout: play_a_year(worker) for checkout, worker in workers.items()}
    for worker in workers.values():
        worker("start_serving")
    print("Through Django's test client:")
    measure_guesses(teams, "time_client_requests", 0)
    print("Straight through the WSGI application:")
    measure_guesses(teams, "time_requests", GUESS_ROUNDS * GUESSES_A_ROUND)
    for name, path in {
        "The table, with past winners": "/e/team/api/table",
        "A day's results": f"/e/team/api/results?date={TODAY - timedelta(days=1)}",
        "A member's games": "/e/team/api/me",
        "The admin's grid": "/admin/e/team/game/progress/",
        "The admin's table": "/admin/e/team/game/table/",
        "The admin's links": "/admin/e/team/game/members/links/",
        "A page of cards": "/admin/e/team/game/members/cards/",
    }.items():
        measure_page(teams, name, path)


if __name__ == "__main__":
    checkouts = argument_parser(__doc__).parse_args().checkouts
    # The admin makes no cards for an address that works only on this computer.
    with prepared_workers(checkouts, WORDLE_URL="http://school.example/") as prepared:
        measure(prepared)
