import pytest

from game.models import Word
from game.worker import cache


def test_a_wrong_guess_gets_only_its_colours(guess):
    response = guess("react")
    assert response.json() == {"valid": True, "colors": list("yygyx"), "correct": False}
    assert response["Cache-Control"] == "no-store"
    assert not response.cookies


@pytest.mark.parametrize("try_number", [1, 6])
def test_a_win_adds_the_difficulty(guess, try_number):
    assert guess("crane", try_number).json() == {
        "valid": True,
        "colors": list("ggggg"),
        "correct": True,
        "difficulty": 3.4,
    }


def test_only_a_lost_last_try_reveals_the_word(guess):
    assert "word" not in guess("hello", 5).json()
    assert guess("hello", 6).json() == {
        "valid": True,
        "colors": list("xyxxx"),
        "correct": False,
        "word": "crane",
        "difficulty": 3.4,
    }


@pytest.mark.parametrize(
    "text", ["zzzzz", "nasty", "bird", "garden", "", " ", "cr ne", "cran\0", "\ud800" * 5]
)
def test_anything_but_an_accepted_word_reveals_nothing_even_on_the_last_try(guess, text):
    response = guess(text, 6)
    assert (response.status_code, response.json()) == (200, {"valid": False})


def test_a_guess_is_trimmed_and_lower_cased(guess):
    assert guess("  CrAnE\n").json()["correct"]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *[("tryNo", value) for value in [0, 7, -1, "1", 1.5, True, None, 10**400]],
        *[("guess", value) for value in [12345, ["crane"], {}, True, None]],
        *[("wordId", value) for value in ["100000000000000", 1.5, True, [], None]],
    ],
)
def test_a_wrong_type_or_range_names_its_field(post, today, field, value):
    response = post(
        "guess", **{"wordId": today.public_id, "guess": "crane", "tryNo": 1, field: value}
    )
    error = response.json()["error"]
    assert (response.status_code, error["code"]) == (400, "invalid_request")
    assert list(error["fields"]) == [field]


def test_missing_fields_are_all_named(post, db):
    assert set(post("guess").json()["error"]["fields"]) == {"wordId", "guess", "tryNo"}


@pytest.mark.django_db(transaction=True)
def test_an_answer_blocked_mid_game_still_wins(guess):
    guess("hello")
    Word.objects.filter(text__in=["crane", "hello"]).update(role="blocked")
    assert guess("hello").json() == {"valid": False}
    assert guess("crane").json()["correct"]


def test_a_word_with_no_stored_difficulty_gets_an_estimate(guess):
    Word.objects.update(difficulty=None)
    assert 2 < guess("crane").json()["difficulty"] < 6


def test_a_signed_in_curator_can_play(client, admin_user, guess):
    client.force_login(admin_user)
    client.handler.enforce_csrf_checks = True
    assert guess("crane").json()["correct"]


def test_a_mid_game_guess_makes_no_query(guess, monkeypatch, clock, django_assert_num_queries):
    monkeypatch.setattr(cache, "CHECK_SECONDS", 3600)
    guess("hello")
    with django_assert_num_queries(0):
        assert guess("slate", 2).json()["valid"]
