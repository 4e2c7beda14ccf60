import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.models import Word
from game.play import puzzles
from game.play.attempts import NotAMember
from game.results import readership
from members import roster
from members.attempts import MemberAttempt
from members.models import Game

FOUR_WRONG = "hello jumpy fuzzy quick"


def code(response):
    return response.status_code, response.json()["error"]["code"]


def test_a_game_follows_its_member_and_keeps_its_word_until_it_ends(ann, start):
    today = start("crane", clue="A bird")
    ann.play(today, "slate")
    [game] = ann.games()
    assert game.items() >= ann.get(f"puzzles/{today}").json().items()
    assert game["guesses"] == [{"guess": "slate", "colors": ["x", "x", "g", "x", "g"]}]
    assert (game["won"], game["hints"]) == (None, [])
    assert not {"word", "display", "points", "difficulty"} & game.keys()

    assert ann.guess(today, "CRANE", 2).json()["correct"]
    [game] = ann.games()
    assert (game["won"], game["word"], game["points"]) == (True, "crane", 5)


def test_only_the_next_try_or_a_repeat_is_answered(ann, team, start):
    today = start("crane")
    assert code(ann.guess(today, "hello", 6)) == (409, "out_of_step")
    assert code(ann.guess(today, "zzzzz", 2)) == (409, "out_of_step")
    assert ann.guess(today, "zzzzz").json() == {"valid": False}
    assert ann.games() == []

    first = ann.guess(today, "slate").json()
    won = ann.guess(today, "crane", 2).json()
    Word.objects.create(edition_id=team.pk, text="slate", role="blocked")
    assert ann.guess(today, " Slate").json() == first
    assert ann.guess(today, "crane", 2).json() == won
    for word, try_number in [("crane", 1), ("hello", 2), ("crane", 3), ("hello", 7)]:
        assert code(ann.guess(today, word, try_number)) == (409, "out_of_step")
    assert ann.get("table").json()["rows"][0]["points"] == 5
    assert ann.post("summary", wordId=today).json()["crowd"]["2"] == 1


def test_a_loss_tells_the_word_and_scores_nothing(ann, start):
    today = start("crane")
    ann.play(today, f"{FOUR_WRONG} ghost")
    assert ann.guess(today, "vivid", 6).json()["word"] == "crane"
    [game] = ann.games()
    assert (game["won"], game["word"], game["points"]) == (False, "crane", 0)


def test_hints_summary_and_analysis_go_by_the_record(ann, start):
    today = start("crane")
    claim = {"wordId": today, "guesses": FOUR_WRONG.split()}
    lost = {"wordId": today, "guesses": ["hello"] * 6, "gaveUp": True}
    assert code(ann.post("hint", **claim)) == (400, "hint_locked")
    assert code(ann.post("summary", **lost)) == (400, "game_not_finished")
    assert code(ann.post("analysis", **lost)) == (400, "game_not_finished")

    ann.play(today, FOUR_WRONG)
    for _ in range(2):
        hint = ann.post("hint", wordId=today, guesses=[]).json()
        assert hint == {"hint": {"letter": "a", "position": None}}
    ann.play(today, "crane", 5)
    [game] = ann.games()
    assert game["hints"] == [{"letter": "a", "position": None, "try": 5}]
    assert code(ann.post("hint", **claim)) == (400, "hint_locked")
    turns = ann.post("analysis", wordId=today, guesses=["crane"]).json()["turns"]
    assert [turn["guess"] for turn in turns] == [*FOUR_WRONG.split(), "crane"]
    assert [turn["hinted"] for turn in turns] == [False] * 4 + [True]


@pytest.mark.parametrize("route", ["summary", "analysis"])
def test_giving_up_is_a_final_loss(ann, set_word, route):
    ann.play(set_word, FOUR_WRONG)
    assert ann.post(route, wordId=set_word, guesses=[], gaveUp=True).status_code == 200
    assert code(ann.guess(set_word, "shirt", 5)) == (409, "out_of_step")
    assert code(ann.post("hint", wordId=set_word)) == (400, "hint_locked")
    [game] = ann.games()
    assert (game["won"], game["word"], len(game["guesses"])) == (False, "shirt", 4)


def test_only_a_finished_game_is_replayed_and_nothing_is_recorded(ann, start):
    today = start("crane")
    for route in ["guess", "hint", "summary", "analysis"]:
        claim = {"guess": "hello", "tryNo": 6, "guesses": ["hello"] * 6, "replay": True}
        assert code(ann.post(route, wordId=today, **claim)) == (409, "out_of_step")
    ann.play(today, "slate crane")
    before = ann.games()
    assert ann.guess(today, "crane", replay=True).json()["correct"]
    crowd = ann.post("summary", wordId=today, guesses=["crane"], replay=True).json()["crowd"]
    assert (crowd["1"], crowd["2"]) == (0, 1)
    assert ann.games() == before


def test_a_replay_is_no_new_reader(ann, team, start):
    today = start("crane")
    ann.play(today, "crane")
    ann.guess(today, "slate", replay=True, gameId="another-game")
    assert [day.begun for day in readership.by_day(team)] == [1]


@pytest.mark.parametrize(
    ("change", "field"),
    [({"wordId": "1"}, "wordId"), ({"tryNo": 0}, "tryNo"), ({"replay": "yes"}, "replay")],
)
def test_a_wrong_type_or_range_names_its_field(ann, start, change, field):
    body = {"wordId": start("crane"), "guess": "slate", "tryNo": 1} | change
    assert list(ann.post("guess", **body).json()["error"]["fields"]) == [field]


def test_a_member_who_is_removed_during_a_guess_leaves_no_game(team, user, start):
    puzzle = puzzles.find(start("crane"), edition=team)
    [member] = roster.add(["Bo"], user, edition=team)
    roster.remove([member.pk], user, edition=team)
    with pytest.raises(NotAMember):
        MemberAttempt(member, puzzle).guess("slate", 1, None)
    assert not Game.objects.exists()


@pytest.mark.parametrize(
    ("route", "body"),
    [("guess", {"guess": "crane", "tryNo": 2}), ("summary", {}), ("analysis", {})],
)
def test_a_request_reads_its_game_once(ann, start, route, body):
    today = start("crane")
    ann.play(today, "slate" if route == "guess" else "slate crane")
    with CaptureQueriesContext(connection) as queries:
        assert ann.post(route, wordId=today, **body).status_code == 200
    assert sum('FROM "game_game"' in query["sql"] for query in queries) == 1


def test_practice_stays_in_the_browser(ann):
    practice = ann.post("challenge", word="otter").json()["wordId"]
    assert ann.guess(practice, "hello", 6).json()["word"] == "otter"
    assert ann.post("summary", wordId=practice, guesses=["otter"]).json()["word"] == "otter"
    assert ann.games() == []


def test_a_members_games_name_the_playing_day_before_in_a_fixed_number_of_queries(
    make_edition, member, start, go_to
):
    office = make_edition("office", members_only=True, days="mon,tue,wed,thu,fri")
    ann = member("Ann", office)
    for day in [7, 8, 11, 12, 13, 14]:
        go_to(f"2027-01-{day:02}T12:00")
        ann.play(start("crane", office), "crane")
    days = [game["previousDate"] for game in ann.games()]
    assert days == [None, *(f"2027-01-{day:02}" for day in [7, 8, 11, 12, 13])]
    with CaptureQueriesContext(connection) as queries:
        ann.games()
    # Tests check the revision at every turn, where a worker does so once a second.
    assert len([query for query in queries if "revision" not in query["sql"]]) == 3
