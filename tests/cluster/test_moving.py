import json

from tests.support import postgres

# The steps in docs/deploying.md.
DUMP = ["dumpdata", "auth.group", "auth.user", "admin", "game", "--natural-foreign"]
# CRANE is also one of main's words, so its natural key must name the edition.
TEACH = """
from datetime import date
from game.play import daily
from game import editions
from game import schedule
from game.play import sets
from game.words import additions
from members import playing, roster
teacher = User.objects.get(username="curator")
edition = editions.create("year-3", teacher, tries=8, days="mon,tue,wed,thu,fri")
edition.curators.add(teacher)
words = additions.look_up(["ice age", "crane"], "target", edition=edition)
additions.add_new(words.values())
plans = [schedule.Plan(word, spelling=spelling) for spelling, word in words.items()]
schedule.start_today(plans[1], teacher, edition=edition)
editions.set_holidays([date(2027, 1, 6)], teacher, edition=edition)
team = editions.create("team", teacher, members_only=True)
[ann] = roster.add(["Ann"], teacher, edition=team)
today = daily.for_date(date(2027, 1, 4), edition=team)
playing.guess(ann, today, today.answer, 1)
print(sets.create("Week 3", plans, teacher, edition=edition).public_id)
"""
# Starting the moved site changes these.
VOLATILE = ["--exclude", "game.sitestate", "--exclude", "game.countedgame"]


def rows(site):
    dumped = json.loads(site.manage("dumpdata", "game", "--natural-foreign", *VOLATILE).stdout)
    return sorted(dumped, key=lambda row: (row["model"], row["pk"]))


def test_moving_from_sqlite_to_postgres_keeps_every_edition_and_id(own_site, copy_site, tmp_path):
    own_site.schedule("2027-02-01", "apple", clue="A fruit")
    own_site.shell("User.objects.create_user('curator').groups.set(Group.objects.all())")
    daily = own_site.get("/api/daily").json()
    link = own_site.post("/api/challenge", {"word": "garden"}).json()
    own_site.post("/api/guess", {"wordId": daily["wordId"], "guess": "crane", "tryNo": 2})
    week = f"/e/year-3/api/sets/{own_site.shell(TEACH)}"
    theirs = own_site.get("/e/year-3/api/daily").json()
    won = {"wordId": theirs["wordId"], "guess": "iceage", "tryNo": 7}
    assert own_site.post("/e/year-3/api/guess", won).json()["correct"]
    own_site.wait_for_refresh()
    own_site.manage(*DUMP, "--output", tmp_path / "site.json")

    with postgres.running() as database:
        moved = copy_site(WORDLE_DATABASE_URL=database.url)
        moved.manage("migrate")
        moved.manage("loaddata", tmp_path / "site.json")
        try:
            moved.start("--workers", "1")
            for fact in ["wordId", "number", "firstDate"]:
                assert moved.get("/api/daily").json()[fact] == daily[fact]
            assert moved.get(f"/api/puzzles/{link['wordId']}").json() == link
            game = {"wordId": daily["wordId"], "guesses": ["crane"]}
            assert moved.post("/api/summary", game).json()["crowd"]["2"] == 1
            curator = "User.objects.get(username='curator')"
            assert moved.shell(f"print({curator}.has_perm('game.add_word'))") == "True"
            assert moved.get("/e/year-3/api/daily").json()["wordId"] == theirs["wordId"]
            assert moved.get(week).json() == own_site.get(week).json()
            assert rows(moved) == rows(own_site)
            assert {row["model"] for row in rows(moved)} >= {
                *("game.edition", "game.dayoff", "game.wordset", "game.editionedit", "game.tally"),
                *("game.member", "game.game", "game.standing"),
            }
            moved.manage("edition", "year-4")
            assert moved.post("/api/challenge", {"word": "planet"}).ok
        finally:
            moved.kill()
