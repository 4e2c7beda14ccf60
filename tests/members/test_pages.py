"""What the pages and their script are given."""

from game import editions
from game.play import sets


def test_only_a_members_edition_has_the_table_and_the_members_script(client, team, user):
    home = client.get("/e/team/").text
    assert "wordle-member:" in home
    assert 'href="/e/team/table"' in home
    assert client.get("/e/team/table").status_code == 200

    assert "wordle-member" not in client.get("/").text
    assert client.get("/table").status_code == 404

    editions.change(team, user, hide_table=True)
    assert "/e/team/table" not in client.get("/e/team/").text
    assert client.get("/e/team/table").status_code == 404


def test_a_puzzle_and_a_game_say_where_they_belong(ann, plan, team, user):
    week = sets.create("Week 3", [plan("shirt"), plan("apple")], user, edition=team)
    second = week.puzzles.get(answer="apple").public_id
    practice = ann.post("play-again").json()["wordId"]
    kinds = [ann.get(f"puzzles/{each}").json() for each in (second, practice)]
    assert [(kind["recorded"], kind["setId"]) for kind in kinds] == [
        (True, week.public_id),
        (False, None),
    ]
    ann.play(second, "hello")
    assert ann.games()[0]["set"] == {"id": week.public_id, "title": "Week 3", "position": 2}
