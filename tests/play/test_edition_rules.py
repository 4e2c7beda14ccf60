import pytest

from game import editions, schedule
from game.models import Edition, LockedDay, Tally, Word
from game.play import practice, previews, sets
from game.play.puzzles import NoWords
from game.words import dictionary, playable, roles
from game.worker import cache
from tests.support.data import main
from tests.support.site import ROOT

pytestmark = pytest.mark.usefixtures("transactional_db", "clock")


def test_a_phrase_is_played_by_its_letters_and_shown_as_written(make_edition, api, start):
    start(edition := make_edition("year-3"), "Ice Age")
    pupil = api(edition)
    puzzle = pupil.get("daily")
    assert [puzzle[key] for key in ("length", "pattern", "anyLetters")] == [6, "___ ___", True]
    assert pupil.guess(puzzle, "egaxxx")["colors"] == list("yyyxxx")
    assert pupil.guess(puzzle, "ICEAGE") == {
        "valid": True,
        "colors": list("gggggg"),
        "correct": True,
        "difficulty": None,
    }
    summary = pupil.summary(puzzle, "iceage")
    assert [summary[key] for key in ("word", "display", "coach")] == ["iceage", "Ice Age", False]
    refusal = pupil.post("analysis", wordId=puzzle["wordId"], guesses=["iceage"])
    assert refusal["error"]["code"] == "not_available"


@pytest.mark.parametrize(
    ("fields", "word", "guess", "valid"),
    [
        ({}, "crane", "zzzzz", False),
        ({}, "crane", "Slaté", True),
        ({}, "cat", "zzz", True),
        ({}, "photosynthesis", "fotosinthesiss", True),
        ({"guesses": "any"}, "crane", "zzzzz", True),
        ({"guesses": "any"}, "crane", "nasty", False),
        ({"guesses": "any"}, "crane", "zz2zz", False),
        ({"keyboard": "åäö qwertyuiop asdfghjkl"}, "älska", "ÅÅÅÅÅ", True),
        ({"keyboard": "åäö qwertyuiop asdfghjkl"}, "älska", "zzzzz", False),
    ],
)
def test_which_guesses_are_accepted(make_edition, api, start, fields, word, guess, valid):
    start(edition := make_edition("game", **fields), word)
    assert api(edition).guess(api(edition).get("daily"), guess)["valid"] is valid


@pytest.mark.parametrize(
    ("language", "word", "slur"),
    [
        ("en", "cat", "wop"),
        ("en", "adventure", "towelhead"),
        ("es", "ventana", "Maricón"),
        ("fr", "chat", "pédé"),
        ("de", "Schule", "Kanake"),
        ("pt", "escola", "boiola"),
        ("it", "scuola", "frocio"),
        ("nl", "school", "nikker"),
        ("ru", "кот", "жид"),
    ],
)
def test_a_length_with_no_dictionary_still_refuses_slurs(
    make_edition, api, start, settings, language, word, slur
):
    settings.FIXTURE_DIRS = [ROOT / "fixtures"]
    start(edition := make_edition("game", language=language), word)
    player = api(edition)
    puzzle = player.get("daily")
    assert [player.guess(puzzle, guess)["valid"] for guess in (slur, slur[::-1])] == [False, True]


def test_hints_the_last_try_and_the_crowd_follow_the_tries(make_edition, api, start):
    start(edition := make_edition("quick", tries=3), "crane")
    player = api(edition)
    puzzle = player.get("daily")
    assert (
        player.post("hint", wordId=puzzle["wordId"], guesses=[])["error"]["code"] == "hint_locked"
    )
    hint = player.post("hint", wordId=puzzle["wordId"], guesses=["slate"])
    assert hint == {"hint": {"letter": "c", "position": None}}
    assert list(player.guess(puzzle, "slate", 4)["error"]["fields"]) == ["tryNo"]
    assert player.guess(puzzle, "slate", 3)["word"] == "crane"
    summary = player.summary(puzzle, "audio", "house", "slate")
    assert (summary["crowd"], summary["difficulty"]) == ({"1": 0, "2": 0, "3": 0, "fail": 1}, None)


def test_new_tries_reach_no_earlier_challenge(make_edition, api, put, user, clock):
    put(edition := make_edition("year-3"), 5, "apple")
    player = api(edition)
    today, challenge = player.get("daily"), player.post("challenge", word="otter")
    editions.change(edition, user, tries=9)
    assert player.post("challenge", word="otter")["maxTries"] == 9
    clock.shift(86400)
    assert player.get("daily")["maxTries"] == 9
    tries = [player.get(f"puzzles/{each['wordId']}")["maxTries"] for each in (today, challenge)]
    assert tries == [9, 6]


def test_two_spellings_of_the_same_tiles_keep_their_own_shape_and_meaning(
    make_edition, api, plan, user
):
    edition = make_edition("year-3")
    plans = [plan(edition, "were"), plan(edition, "we're")]
    Word.objects.filter(text="were").update(definition="past of are")
    week = sets.create("Week 3", plans, user, edition=edition)
    found = api(edition).get(f"sets/{week.public_id}")
    assert found["title"] == "Week 3"
    assert [puzzle["pattern"] for puzzle in found["puzzles"]] == ["____", "__'__"]
    summaries = [api(edition).summary(puzzle, "were") for puzzle in found["puzzles"]]
    assert [each["definition"] for each in summaries] == ["past of are", None]
    assert api().get(f"sets/{week.public_id}")["error"]["code"] == "not_found"


def test_a_sets_wins_and_surrenders_are_counted_and_its_preview_is_not(
    make_edition, api, plan, user, clock
):
    edition = make_edition("year-3")
    week, pupil = (
        sets.create("Week 3", [plan(edition, "crane")], user, edition=edition),
        api(edition),
    )
    preview = previews.of_set(week)
    [copy] = pupil.get(f"sets/{preview.public_id}")["puzzles"]
    assert pupil.guess(copy, "crane")["correct"]
    assert not editions.is_played(edition)

    [puzzle] = pupil.get(f"sets/{week.public_id}")["puzzles"]
    assert copy["wordId"] != puzzle["wordId"]
    pupil.guess(puzzle, "crane", 2)
    for _ in range(2):
        pupil.summary(puzzle, gaveUp=True, gameId="surrender")
    assert sorted(Tally.objects.values_list("tries", "count")) == [(2, 1), (7, 1)]

    clock.shift(31 * 60)
    assert pupil.guess(copy, "crane")["error"]["code"] == "not_found"
    assert pupil.get(f"sets/{preview.public_id}")["error"]["code"] == "not_found"


def test_todays_word_can_be_replaced_until_its_first_accepted_guess(make_edition, api, start):
    pupil = api(edition := make_edition("year-3"))
    first = pupil.get("daily")
    assert pupil.guess(first, "zzzzz") == {"valid": False}
    start(edition, "cat")
    assert pupil.guess(first, "slate")["error"]["code"] == "not_found"
    assert pupil.guess(pupil.get("daily"), "cot")["colors"] == list("gxg")
    with pytest.raises(LockedDay):
        start(edition, "dog")


def test_a_worker_that_has_not_noticed_the_replacement_scores_no_guess(
    make_edition, api, plan, user, monkeypatch
):
    pupil = api(edition := make_edition("year-3"))
    monkeypatch.setattr(cache, "CHECK_SECONDS", 600)
    first = pupil.get("daily")
    with monkeypatch.context() as other_worker:
        other_worker.setattr(cache, "check_soon", lambda: None)
        schedule.start_today(plan(edition, "cat"), user, edition=edition)
    assert pupil.guess(first, "slate")["error"]["code"] == "not_found"
    assert pupil.get("daily")["length"] == 3


@pytest.mark.parametrize(
    ("pool", "targets"),
    [("children", {"apple", "shirt", "crane", "zorua"}), ("own", {"crane", "zorua"})],
)
@pytest.mark.parametrize("slug", ["main", "year-3"])
def test_the_pool_is_dealt_beside_the_curators_own_targets(
    make_edition, plan, user, slug, pool, targets
):
    edition = Edition.objects.get() if slug == "main" else make_edition(slug)
    for text in ["zorua", "crane", "otter"]:
        plan(edition, text)
    edition = editions.change(edition, user, pool=pool)
    roles.set_role(dictionary.find(["crane"], edition).values(), "target", user, edition=edition)
    assert set(playable.targets(5, edition)) == targets


def test_a_malformed_only_target_is_not_dealt():
    Word.objects.create(text="Ab1de")
    with pytest.raises(NoWords):
        practice.deal(edition=main())


def test_a_past_day_that_nobody_opened_has_the_tries_of_its_time(make_edition, api, clock, user):
    pupil = api(edition := make_edition("year-3", tries=4))
    pupil.get("daily")
    for day, tries in [(6, 9), (6, 8), (8, 3)]:
        clock.move_to(f"2027-01-{day:02}T12:00:00Z")
        editions.change(edition, user, tries=tries)

    days = [pupil.get("daily", date=f"2027-01-{day:02}") for day in range(4, 9)]
    assert [day["maxTries"] for day in days] == [4, 4, 8, 8, 3]


def test_a_misspelling_stands_when_guesses_become_dictionary_words(make_edition, api, start, user):
    start(edition := make_edition("year-3", guesses="any"), "crane")
    puzzle = (pupil := api(edition)).get("daily")
    assert pupil.guess(puzzle, "crnae")["valid"]

    editions.change(edition, user, guesses="dictionary")

    assert pupil.guess(puzzle, "carne", 2) == {"valid": False}
    assert pupil.summary(puzzle, "crnae", "crane")["word"] == "crane"
    assert pupil.post("hint", wordId=puzzle["wordId"], guesses=["crnae"] * 4)["hint"]
    assert "error" not in pupil.post(
        "analysis", wordId=puzzle["wordId"], guesses=["crnae", "crane"]
    )
    assert pupil.summary(puzzle, "cr4ne", "crane")["error"]["code"] == "unknown_word"
