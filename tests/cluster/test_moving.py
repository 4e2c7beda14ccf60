from tests.support import postgres

# The steps in docs/deploying.md.
DUMP = ["dumpdata", "auth.group", "auth.user", "admin", "game", "--natural-foreign"]


def test_moving_from_sqlite_to_postgres_keeps_every_id(own_site, copy_site, tmp_path):
    own_site.schedule("2027-02-01", "apple", clue="A fruit")
    own_site.shell("User.objects.create_user('curator').groups.set(Group.objects.all())")
    daily = own_site.get("/api/daily").json()
    link = own_site.post("/api/challenge", {"word": "garden"}).json()
    own_site.post("/api/guess", {"wordId": daily["wordId"], "guess": "crane", "tryNo": 2})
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
            assert moved.shell("print(User.objects.get().has_perm('game.add_word'))") == "True"
            puzzles = ["dumpdata", "game.puzzle", "--natural-foreign"]
            assert moved.manage(*puzzles).stdout == own_site.manage(*puzzles).stdout
            assert moved.post("/api/challenge", {"word": "planet"}).ok
        finally:
            moved.kill()
