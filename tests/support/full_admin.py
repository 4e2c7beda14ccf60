"""A game of each kind with something on every page of its admin, and a crawler to find them."""

import html
import re
from collections import deque
from datetime import timedelta
from urllib.parse import urljoin, urlsplit

from django.contrib.auth.models import User

from game import clock, editions, history, invitations, schedule
from game.models import RefusedGuess, Tally
from game.play import links, sets
from members import joining, roster
from members.models import Game
from races import hosting
from tests.support.data import content

PASSWORD = "chalk and talk"
SLUGS = {"class": "owls", "team": "office", "public": "paper"}
# Each member's tries, and whether they won.
GAMES = {"Ann": (2, True), "Bo": (6, False), "Cy": (1, None), "Di": (5, True)}


def make_game(kind, curator):
    rules = editions.PRESETS[kind] | {"members_only": kind != "public"}
    user = history.command_line_user()
    edition = editions.create(SLUGS[kind], user, name=SLUGS[kind].title(), **rules)
    edition.curators.add(curator)
    today = schedule.start_today(content(edition, "crane"), curator, edition=edition)
    later = {today.date + timedelta(days=1): content(edition, "ghost", clue="Boo")}
    schedule.set_days(later, curator, edition=edition)
    words = [content(edition, each) for each in ["shirt", "apple"]]
    homework = sets.create("Week 3", words, curator, edition=edition)
    link = links.create(content(edition, "otter"), [], curator, edition=edition)
    RefusedGuess.objects.create(edition=edition, text="yeets", count=2)
    played = [today, link, *homework.puzzles.all()]
    Tally.objects.bulk_create(Tally(puzzle=each, tries=3, count=2) for each in played)
    if kind == "class":
        spellings = sets.create("Week 4", words, curator, spelling=True, edition=edition)
        played += spellings.puzzles.all()
    if edition.members_only:
        in_teams = {"Ann": "Red", "Bo": "Red", "Cy": "Blue"}
        for member in roster.add([*GAMES, "Eve"], curator, "", in_teams, edition=edition)[:-1]:
            for puzzle in played:
                _play(member, puzzle, *GAMES[member.name])
        joining.open_joining(curator, edition=edition)
        joining.join(edition.joining.code, "Fay", team_name="Blue", edition=edition)
        hosting.open_race(homework, curator)
    return edition


def _play(member, puzzle, tries, won):
    guesses = ["slate"] * (tries - 1) + [puzzle.answer if won else "slate"]
    fields = {"guesses": guesses, "tries": tries, "won": won, "began": clock.now()}
    Game.objects.create(member=member, puzzle=puzzle, **fields)


def make_teacher():
    teacher = User.objects.create_user("lee", password=PASSWORD, is_staff=True)
    invitations.allow_making_editions(teacher)
    return teacher


def make_all():
    """The curator `lee` and the superuser `root`. Returns the token of an invitation."""
    teacher, root = make_teacher(), User.objects.create_superuser("root", password=PASSWORD)
    for kind in SLUGS:
        make_game(kind, teacher)
    return invitations.create(invitations.Purpose.CURATOR, sender=root)


def route_of(address):
    """The same for a page in any game, and of any day, word or name. Each list is apart."""
    path = re.sub("/e/[^/]+", "", urlsplit(address).path)
    return path if re.search("/sets/[0-9]+/$", path) else re.sub("[0-9]+", "N", path)


def crawl(home, fetch, seen):
    """Yields the address and the HTML of each page under `home` whose route is not in `seen`.

    `fetch` gives the HTML of an address, or None for a download.
    """
    waiting, followed = deque([home]), {route_of(home)}
    while waiting:
        if (page := fetch(address := waiting.popleft())) is None:
            continue
        if address == home or route_of(address) not in seen:
            seen.add(route_of(address))
            yield address, page
        for href in re.findall('<a [^>]*href="([^"#]+)', page):
            found = urljoin(address, html.unescape(href))
            is_elsewhere = "/e/" in found.removeprefix(home)
            if found.startswith(home) and not is_elsewhere and route_of(found) not in followed:
                followed.add(route_of(found))
                waiting.append(found)
