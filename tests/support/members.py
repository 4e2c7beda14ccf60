"""What must hold of a members' edition on real servers, on either database."""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from benchmarks.server.burst import burst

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

    def survive_a_kill(self):
        headers = next(self.unused)
        body = self.game | {"guess": "slate", "tryNo": 1}
        assert self.site.post(f"{API}guess", body, headers=headers).json()["valid"]
        self.site.kill()
        self.site.restart()
        assert self.guesses(headers) == ["slate"]
