import pytest

from game import editions
from members.exporting import results_csv

FOUR_WRONG = "hello jumpy fuzzy quick"


def points(member):
    return member.games()[-1]["points"]


def table(member, **query):
    rows = member.get("table", **query).json()["rows"]
    return [tuple(row[key] for key in ["place", "name", "points", "played", "won"]) for row in rows]


@pytest.mark.parametrize(("tries", "expected"), [(6, 1), (8, 3)])
def test_each_hint_costs_a_point_and_a_win_is_worth_one_at_least(
    make_edition, member, start, tries, expected
):
    edition = make_edition("other", members_only=True, tries=tries)
    ann, today = member("Ann", edition), start("crane", edition)
    ann.play(today, FOUR_WRONG)
    ann.post("hint", wordId=today)
    ann.play(today, "ghost", 5)
    ann.post("hint", wordId=today)
    ann.play(today, "crane", 6)
    assert points(ann) == expected


def test_a_hint_is_taken_off_the_points(make_edition, member, start):
    edition = make_edition("short", members_only=True, tries=3)
    ann, today = member("Ann", edition), start("crane", edition)
    ann.play(today, "hello")
    ann.post("hint", wordId=today)
    ann.play(today, "crane", 2)
    assert points(ann) == 1


@pytest.mark.parametrize(
    ("began", "ended", "expected"),
    [("04T23:59", "05T00:59", 5), ("04T23:59", "05T01:00", 0), ("05T00:00", "05T00:01", 0)],
)
def test_a_daily_scores_if_begun_on_its_day_and_finished_before_it_closes(
    ann, start, go_to, began, ended, expected
):
    today = start("crane")
    go_to(f"2027-01-{began}")
    ann.play(today, "slate")
    go_to(f"2027-01-{ended}")
    ann.play(today, "crane", 2)
    assert (points(ann), ann.games()[0]["onTime"]) == (expected, bool(expected))
    assert table(ann) == [(1, "Ann", expected, int(bool(expected)), int(bool(expected)))]


def test_a_sets_word_scores_nothing(ann, set_word):
    ann.play(set_word, "shirt")
    assert (points(ann), table(ann)) == (0, [(1, "Ann", 0, 0, 0)])


def test_ties_share_a_place_and_a_month_has_winners_once_it_has_closed(member, start, go_to):
    ann, bo, cy, _ = map(member, ["Ann", "bo", "Cy", "Di"])
    for day, word in [(30, "crane"), (31, "otter")]:
        go_to(f"2027-01-{day}T12:00")
        today = start(word)
        bo.play(today, f"slate {word}")
        ann.play(today, f"hello {word}")
    cy.play(today, f"{FOUR_WRONG} ghost vivid")
    january = [(1, "Ann", 10, 2, 2), (1, "bo", 10, 2, 2), (3, "Cy", 0, 1, 0), (3, "Di", 0, 0, 0)]
    assert table(ann) == january
    assert [row["you"] for row in bo.get("table").json()["rows"]] == [False, True, False, False]

    go_to("2027-02-01T00:59")
    assert ann.get("table").json()["winners"] == []
    go_to("2027-02-01T01:00")
    february = ann.get("table").json()
    assert (february["month"], february["rows"][0]["points"]) == ("2027-02", 0)
    assert february["winners"] == [{"month": "2027-01", "names": ["Ann", "bo"], "points": 10}]
    assert table(ann, month="2027-01") == january
    assert ann.get("table", month="2027-13").status_code == 400


def test_others_results_have_letters_only_once_the_asker_has_finished(member, start):
    ann, bo, today = member("Ann"), member("Bo"), start("crane")
    bo.play(today, "slate crane")
    ann.play(today, "hello")
    guesses = [{"colors": list("xxgxg")}, {"colors": list("ggggg")}]
    assert ann.get("results").json() == {
        "date": "2027-01-04",
        "rows": [
            {"name": "Bo", "you": False, "won": True, "late": False, "points": 5, "hints": 0}
            | {"guesses": guesses}
        ],
    }
    ann.play(today, "trace crane", 2)
    rows = ann.get("results").json()["rows"]
    assert [[guess["guess"] for guess in row["guesses"]] for row in rows] == [
        ["slate", "crane"],
        ["hello", "trace", "crane"],
    ]


def test_a_hidden_table_hides_the_days_results_too(ann, team, user):
    editions.change(team, user, hide_table=True)
    assert [ann.get(route).status_code for route in ["table", "results"]] == [404, 404]
    assert ann.get("me").json()["hasTable"] is False


def test_tied_names_are_in_order_whatever_their_accents_and_case(member, team, start, go_to):
    today = start("crane")
    for name in ["Zoe", "Pupil 10", "Jean", "Łukasz", "Émilie", "Pupil 2", "bo"]:
        (asker := member(name)).play(today, "crane")
    in_order = ["bo", "Émilie", "Jean", "Łukasz", "Pupil 2", "Pupil 10", "Zoe"]
    assert [name for _, name, *_ in table(asker)] == in_order
    assert [line.split(",")[1] for line in "".join(results_csv(team)).splitlines()[1:]] == in_order
    go_to("2027-02-02T12:00")
    assert asker.get("table").json()["winners"][0]["names"] == in_order
