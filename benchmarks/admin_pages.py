"""How long the admin's pages and bulk actions take: python -m benchmarks.admin_pages

It prepares a temporary site with the shipped bank on SQLite, and sends each request in process.
"""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from typing import Any

from benchmarks.site import (
    Checkout,
    Worker,
    argument_parser,
    in_turns,
    medians,
    prepared_workers,
    report,
)

PAGE_RUNS, ACTION_RUNS = 15, 3
WORD_LISTS = {
    "the dictionary": "game/word/",
    "the targets": "game/target/",
    "a search": "game/word/?q=rate",
    "four filters": "game/word/?length=5&level=harder&used=no&defined=yes",
}
EVERY_WORD = {"select_across": 1, "_selected_action": 1, "confirmed": 1, "unblock": 1}


def measure_page(workers: Mapping[Checkout, Worker], name: str, path: str) -> None:
    runs = in_turns(workers, PAGE_RUNS, lambda worker: worker("time_admin_page", path))
    report(name, {checkout: medians(times) for checkout, times in runs.items()})


def measure_forms(workers: Mapping[Checkout, Worker], forms: Mapping[str, tuple[str, Any]]) -> None:
    """The forms are sent in order, so that each has something to change."""
    runs = in_turns(
        workers,
        ACTION_RUNS,
        lambda worker: {name: worker("time_admin_page", *form) for name, form in forms.items()},
    )
    for name in forms:
        report(name, {each: medians([run[name] for run in runs[each]]) for each in workers})


def measure(workers: Mapping[Checkout, Worker]) -> None:
    first = datetime.now(UTC).date() + timedelta(days=1)
    year = {"first": first, "last": first + timedelta(days=364)}
    month = f"/admin/game/calendar/{first:%Y-%m}"
    fill = {"Fill a year": (f"{month}/fill/", year | {"level": "harder"})}
    measure_forms(workers, fill | {"Clear a year": (f"{month}/clear/", year | {"confirmed": 1})})
    for worker in workers.values():
        worker("time_admin_page", *fill["Fill a year"])
        worker("command", "edition", "further")
    measure_page(workers, "Home", "/admin/")
    measure_page(workers, "A month", "/admin/game/calendar/")
    for edition, home in {"Main": "/admin/", "Another edition": "/admin/e/further/"}.items():
        for name, path in WORD_LISTS.items():
            measure_page(workers, f"{edition}: {name}", home + path)
    actions = {
        f"Select all, {action}": ("/admin/game/word/", {"action": action, **EVERY_WORD})
        for action in ["make_target", "keep_as_guess", "block"]
    }
    measure_forms(workers, actions)


if __name__ == "__main__":
    with prepared_workers(argument_parser(__doc__).parse_args().checkouts) as prepared:
        measure(prepared)
