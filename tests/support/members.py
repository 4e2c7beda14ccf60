"""What must hold of a members' edition on real servers, on either database."""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from benchmarks.server.burst import burst
from tests.support import chat
from tests.support.site import wait_until

API = "/e/team/api/"
SET_UP = """
from game import editions
from game import history
from game import schedule
from tests.support.data import content
from members import roster
user = history.command_line_user()
team = editions.create("team", user, members_only=True)
print(schedule.start_today(content(team, "crane"), user, edition=team).public_id)
for member in roster.add([f"Pupil {n}" for n in range(420)], user, edition=team):
    print(member.token)
"""
LET_IN = """
from game import history
from members.classroom import lessons
team, user = Edition.objects.get(slug="team"), history.command_line_user()
print(lessons.open_lesson(team, user, takes_names=True).code.in_full)
"""
WRONG = ["hello", "slate", "jumpy", "ghost"]


class Team:
    """Today's word is CRANE. Each check takes members of its own."""

    def __init__(self, *sites):
        self.site, self.other_site = sites[0], sites[-1]
        word_id, *self.tokens = self.site.shell(SET_UP).split()
        self.game = {"wordId": int(word_id)}
        self.unused = ({"Authorization": f"Bearer {token}"} for token in self.tokens)

    def guesses(self, headers):
        [game] = self.site.get(f"{API}me", headers=headers).json()["games"]
        return [guess["guess"] for guess in game["guesses"]]

    def race(self):
        """Eight devices send one try, in four ways."""
        for headers in [next(self.unused) for _ in range(5)]:
            bodies = [self.game | {"guess": word, "tryNo": 1} for word in WRONG]

            def send(site, bodies=bodies, headers=headers):
                return burst(site.port, f"{API}guess", bodies, [headers] * len(bodies))

            with ThreadPoolExecutor(2) as pool:
                sent = list(pool.map(send, [self.site, self.other_site]))
            [taken] = self.guesses(headers)
            for replies in sent:
                statuses = [reply.status for reply in replies]
                assert statuses == [200 if word == taken else 409 for word in WRONG]

    def race_for_codes(self):
        """Eight devices send one device's code, and eight tap one name."""

        def statuses(path, bodies):
            halves = [(self.site, bodies[:4]), (self.other_site, bodies[4:])]
            with ThreadPoolExecutor(2) as pool:
                sent = pool.map(lambda half: burst(half[0].port, path, half[1]), halves)
            return Counter(reply.status for replies in sent for reply in replies)

        lesson = {"code": self.site.shell(LET_IN)}
        for name in self.site.post(f"{API}class/names", lesson).json()["names"][:5]:
            shown = self.site.post(f"{API}device-code", {}, headers=next(self.unused)).json()
            assert statuses("/go", [{"code": shown["code"]}] * 8) == {200: 1, 404: 7}
            for who in [{"memberId": name["id"]}, {"name": f"New {name['id']}"}]:
                taps = [lesson | who | {"requestId": str(n) * 20} for n in range(8)]
                assert statuses(f"{API}class/enter", taps) == {200: 1, 409: 7}

    def finish_together(self):
        members = [next(self.unused) for _ in range(400)]
        for site, route, body in [
            (self.site, "guess", self.game | {"guess": "slate", "tryNo": 1}),
            (self.other_site, "guess", self.game | {"guess": "crane", "tryNo": 2}),
            (self.site, "summary", self.game),
            (self.site, "me", None),
            (self.site, "table", None),
        ]:
            replies = burst(site.port, API + route, [body] * 400, members)
            assert Counter(reply.status for reply in replies) == {200: 400}, site.log.read_text()
        rows = json.loads(replies[0].body)["rows"]
        assert Counter(row["points"] for row in rows)[5] == 400

    def post_to_chat(self, stand_in):
        """Every worker of every machine finds Monday due at once. The day is then over."""
        sites = {self.site, self.other_site}
        self.site.shell(chat.SET_UP.format({"office": stand_in.address("office")}))
        for site in sites:
            site.set_time("2027-01-05T08:00:00Z")
        wait_until(lambda: stand_in.posts)
        # As a crontab from release 2 would.
        assert self.other_site.manage("announce").stdout == ""
        assert stand_in.days() == [[4]]

    def survive_a_kill(self):
        headers = next(self.unused)
        body = self.game | {"guess": "slate", "tryNo": 1}
        assert self.site.post(f"{API}guess", body, headers=headers).json()["valid"]
        self.site.kill()
        self.site.restart()
        assert self.guesses(headers) == ["slate"]
