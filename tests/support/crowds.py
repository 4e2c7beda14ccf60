"""What a school does in the first minute of a lesson, on either database."""

import json
from collections import Counter

from benchmarks.server.burst import burst
from tests.support.site import wait_until

PUPILS = 400


def play_together(site, other_site):
    """Nobody has played today's word. The cards come from `other_site`, on the same database."""

    def at_once(server, path, bodies):
        replies = burst(server.port, path, bodies)
        assert Counter(reply.status for reply in replies) == {200: PUPILS}, server.log.read_text()
        return [reply.body for reply in replies]

    at_once(site, "/", [None] * PUPILS)
    word_id = site.get("/api/daily").json()["wordId"]
    # A last try is told the word, unless it is the word.
    last_try = {"wordId": word_id, "guess": "hello", "tryNo": 6}
    word = site.post("/api/guess", last_try).json().get("word", "hello")

    games = [{"wordId": word_id, "gameId": f"pupil-{n:03}"} for n in range(PUPILS)]
    at_once(site, "/api/guess", [game | {"guess": word, "tryNo": 1} for game in games])
    cards = at_once(other_site, "/api/summary", [game | {"guesses": [word]} for game in games])
    assert all(1 <= json.loads(card)["crowd"]["1"] <= PUPILS for card in cards)
    at_once(site, "/api/play-again", [{"seen": [word_id]}] * PUPILS)

    card = games[0] | {"guesses": [word]}
    wait_until(lambda: other_site.post("/api/summary", card).json()["crowd"]["1"] == PUPILS, 20)
