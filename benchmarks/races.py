"""Ten classes of 30 race at once: python -m benchmarks.races

All come from 127.0.0.1, to a server with its default settings on SQLite. Each teacher signs in and
presses Race, and her pupils come in by its code. Then everyone polls as the pages do. It fails on
any error, or if a guess takes over two seconds to reach the projector at the 95th percentile.
"""

import argparse
import json
import os
import random
import re
import secrets
import sys
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from statistics import quantiles
from threading import Barrier, Event
from typing import Any
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from benchmarks.school import Pupil
from benchmarks.site import child_seconds, empty_site, manage, serving

WORDS = ["crane", "otter", "shirt", "apple", "plant"]
MISSES = ["slate", "round", "chimp", "ghost", "jumpy", "world"]
ALLOWED_SECONDS = 2
# As in static/js/races/.
PUPILS_POLL, PROJECTORS_POLL = 1.0, 0.5
ARRIVING_SECONDS, THINKING_SECONDS, ANSWER_SECONDS = 30, (3, 9), 3
SET_UP = """
from game import editions
from game.play import sets
from game.schedule import Content
from members import roster
for number in range({classes}):
    name = f"class-{{number}}"
    user = User.objects.create_user(name, password="spring-term", is_staff=True)
    edition = editions.create(name, user, members_only=True)
    user.editions.add(edition)
    roster.add([f"Pupil {{n}}" for n in range({size})], user, edition=edition)
    print(sets.create("Week 3", [Content(w) for w in {words}], user, edition=edition).public_id)
"""


@dataclass
class Lesson:
    port: int
    slug: str
    set_id: str
    size: int
    stop: Event
    code: str = ""
    # When each guess was sent, by name, word and try, until the projector has it.
    sent: dict[tuple[str, int, int], float] = field(default_factory=dict)
    delays: list[float] = field(default_factory=list)
    requests: list[float] = field(default_factory=list)


class Page(Pupil):
    """A page that polls, and has the latest scene."""

    def __init__(self, lesson: Lesson, token: str, polled: str) -> None:
        super().__init__(lesson.port, token)
        self.seconds, self.api, self.polled = lesson.requests, f"/e/{lesson.slug}/api/", polled
        self.scene: dict[str, Any] = {"version": "", "stage": ""}

    def ask(self, route: str, body: object = None) -> Any:
        return json.loads(self.fetch(self.api + route, body))

    def poll(self) -> dict[str, Any]:
        reply = self.ask(f"{self.polled}?seen={self.scene['version']}")
        self.scene = reply if "stage" in reply else self.scene
        return self.scene


class Teacher:
    def __init__(self, lesson: Lesson) -> None:
        self.browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
        self.origin, self.page = f"http://127.0.0.1:{lesson.port}", ""
        list_page = f"/admin/e/{lesson.slug}/game/sets/{lesson.set_id}/"
        self.open(list_page)
        self.open("/admin/login/", username=lesson.slug, password="spring-term", next=list_page)
        self.open(f"{list_page}race/", confirmed="")

    def find(self, pattern: str) -> str:
        return str(re.findall(pattern, self.page)[0])

    def open(self, path: str, **fields: object) -> None:
        if fields:
            fields["csrfmiddlewaretoken"] = self.find('csrfmiddlewaretoken" value="(.*?)"')
        with self.browser.open(self.origin + path, urlencode(fields).encode() or None, 60) as reply:
            self.page = reply.read().decode() or self.page

    def press(self, step: str, position: int) -> None:
        self.open(self.find('action="([^"]*/step/)"'), step=step, position=position)


def host(lesson: Lesson, teacher: Teacher, everyone_ready: Barrier) -> None:
    """All the teachers press Start together, which is the worst for the server."""
    wall = Page(lesson, teacher.find('"key": "(.*?)"'), "race/wall")
    answered_at = None
    with closing(wall.client):
        while (scene := wall.poll())["stage"] != "podium" and not lesson.stop.is_set():
            now = time.monotonic()
            for racer in scene["racers"]:
                for number in range(1, len(racer["rows"]) + 1):
                    if sent := lesson.sent.pop((racer["name"], scene["position"], number), None):
                        lesson.delays.append(now - sent)
            if scene["stage"] == "lobby" and len(scene["racers"]) == lesson.size:
                everyone_ready.wait(120)
                wall.client.close()  # The server may have closed it meanwhile.
                teacher.press("start", 0)
            answered_at = (answered_at or now) if scene["stage"] == "answer" else None
            if answered_at and now - answered_at > ANSWER_SECONDS:
                teacher.press("next", scene["position"])
            time.sleep(PROJECTORS_POLL)


def come_in(lesson: Lesson, page: Page, name: str) -> None:
    page.fetch("/go")
    code = json.loads(page.fetch("/go", {"code": lesson.code}))["key"]
    names = page.ask("class/names", {"code": code})["names"]
    [own] = [each["id"] for each in names if each["name"] == name]
    entry = {"code": code, "memberId": own, "requestId": secrets.token_hex(12)}
    page.token = page.ask("class/enter", entry)["token"]
    page.fetch(f"/e/{lesson.slug}/race")
    page.ask("me")
    page.poll()
    page.ask("race/join", {})


def race(lesson: Lesson, name: str) -> None:
    chance, page = random.Random(lesson.slug + name), Page(lesson, "", "race")
    time.sleep(chance.uniform(0, ARRIVING_SECONDS))
    position, tries, due = 0, [(0, "")], 0.0
    with closing(page.client):
        come_in(lesson, page, name)
        while (scene := page.poll())["stage"] != "podium" and not lesson.stop.is_set():
            if scene["position"] != position:
                position, due = scene["position"], time.monotonic() + THINKING_SECONDS[0]
                words = [*MISSES[: chance.randint(1, 6)], WORDS[position - 1]]
                tries = list(enumerate(words[:6], 1))
            if position and tries and time.monotonic() >= due:
                number, word = tries.pop(0)
                lesson.sent[name, position, number] = time.monotonic()
                body = {"wordId": scene["puzzle"]["wordId"], "guess": word, "tryNo": number}
                assert page.ask("guess", body)["valid"], word
                due = time.monotonic() + chance.uniform(*THINKING_SECONDS)
            else:
                time.sleep(PUPILS_POLL)


def measure(lessons: list[Lesson], stop: Event) -> bool:
    teachers, ready = [Teacher(lesson) for lesson in lessons], Barrier(len(lessons))
    began, jobs = time.monotonic(), []
    with ThreadPoolExecutor(sum(lesson.size + 1 for lesson in lessons)) as pool:
        for lesson, teacher in zip(lessons, teachers, strict=True):
            lesson.code = teacher.find(r'data-code="(\d+)"')
            jobs.append(pool.submit(host, lesson, teacher, ready))
            jobs += [pool.submit(race, lesson, f"Pupil {n}") for n in range(lesson.size)]
        for job in jobs:
            # Or the others would wait for it for ever.
            job.add_done_callback(lambda done: stop.set() if done.exception() else None)
    taken, errors = time.monotonic() - began, [job.exception() for job in jobs if job.exception()]
    delays = [each for lesson in lessons for each in lesson.delays]
    requests = [each for lesson in lessons for each in lesson.requests]
    unseen = sum(len(lesson.sent) for lesson in lessons)
    print(f"{len(errors)} errors in {taken:.0f} s, and {unseen} guesses that no projector showed")
    if errors:
        traceback.print_exception(errors[0])
        return False
    delay, request = quantiles(delays, n=100), quantiles(requests, n=100)
    print(
        f"{len(requests):,} requests: median {request[49] * 1000:.0f} ms, "
        f"95th percentile {request[94] * 1000:.0f} ms\n"
        f"{len(delays):,} guesses reached a projector: median {delay[49]:.2f} s, "
        f"95th percentile {delay[94]:.2f} s, slowest {max(delays):.2f} s\n"
        f"Load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores"
    )
    return not unseen and delay[94] <= ALLOWED_SECONDS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--classes", type=int, default=10)
    parser.add_argument("--size", type=int, default=30)
    parser.add_argument("--words", type=int, default=3, choices=range(1, len(WORDS) + 1))
    options, stop = parser.parse_args(), Event()
    script = SET_UP.format(classes=options.classes, size=options.size, words=WORDS[: options.words])
    with empty_site() as site, serving(site) as server:
        set_ids = manage(site, "shell", "--verbosity", "0", "--command", script).split()
        lessons = [
            Lesson(server.port, f"class-{number}", set_id, options.size, stop)
            for number, set_id in enumerate(set_ids)
        ]
        is_met = measure(lessons, stop)
        before = child_seconds()
    print(f"The server used {child_seconds() - before:.0f} s of CPU, its start included")
    sys.exit(0 if is_met else "The target was missed.")


if __name__ == "__main__":
    main()
