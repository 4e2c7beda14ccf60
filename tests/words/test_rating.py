import pytest

from game.models import Role, SeenWord, Word
from game.rules.difficulty.model import estimate
from game.rules.difficulty.rough import rough_difficulty
from game.rules.difficulty.vocabulary import VocabularyWord
from game.rules.words import LENGTHS
from game.words import rating
from game.words.rating import affordable, rate
from tests.support.data import main

FAMILY = [first + "ight" for first in "flmnrst"]


def store(texts, role, familiarity):
    Word.objects.bulk_create(Word(text=text, role=role, familiarity=familiarity) for text in texts)


def par_of(text):
    return rate([SeenWord(text, Role.TARGET)], edition=main())[text]


@pytest.mark.django_db
def test_unsaved_words_get_the_par_that_the_builder_would_give():
    store(FAMILY, Role.TARGET, 10)
    words = [SeenWord("wight", Role.TARGET), SeenWord("hogwarts", Role.GUESS, familiarity=80)]
    entries = [VocabularyWord("wight", 50, True), VocabularyWord("hogwarts", 80, False)]

    rated = rate(words, edition=main())

    whole_bank = entries + [VocabularyWord(text, 10, True) for text in FAMILY]
    assert [rated[word.text] for word in words] == estimate(whole_bank, whole_bank)[:2]
    assert Word.objects.count() == len(FAMILY)


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("role", "familiarity", "known"),
    [
        (Role.TARGET, 80, True),
        (Role.GUESS, 50, True),
        (Role.GUESS, 55, False),
        (Role.BLOCKED, 10, False),
    ],
)
def test_only_targets_and_familiar_unblocked_words_get_in_the_way(role, familiarity, known):
    alone = par_of("wight")

    store(FAMILY, role, familiarity)

    assert (par_of("wight") > alone) is known


@pytest.mark.django_db
def test_only_the_commonest_words_of_a_huge_bank_are_read(monkeypatch):
    store(["sight"], Role.TARGET, 10)
    expected = par_of("wight")
    store(FAMILY[:5], Role.TARGET, 20)
    assert par_of("wight") > expected

    monkeypatch.setattr(rating, "MOST_READ", 1)

    assert par_of("wight") == expected


@pytest.mark.django_db
def test_targets_are_simulated_first_and_the_rest_get_the_rough_estimate(monkeypatch):
    monkeypatch.setattr(rating, "WORK_BUDGET", 1)
    monkeypatch.setattr(rating, "LEAST_BUDGET", 1)
    words = [
        SeenWord("jazzy", Role.GUESS),
        *(SeenWord(text, Role.TARGET) for text in ["wight", "fuzzy"]),
    ]

    rated = rate(words, edition=main())

    full = [par_of(word.text) for word in words]
    rough = [rough_difficulty(word.text, word.familiarity) for word in words]
    assert all(one != other for one, other in zip(full, rough, strict=True))
    assert [rated[word.text] for word in words] == [rough[0], full[1], rough[2]]


@pytest.mark.django_db
def test_rating_takes_two_queries_a_length(django_assert_num_queries):
    edition = main()
    with django_assert_num_queries(4):
        rate([SeenWord(text, Role.TARGET) for text in [*FAMILY, "tree"]], edition=edition)
    with django_assert_num_queries(0):
        rate([], edition=edition)


@pytest.mark.parametrize(
    ("lengths", "simulated"),
    [
        ([5] * 2_000, 2_000),
        ([5] * 5_000, 3_375),
        ([*LENGTHS] * 100, 135),
        ([5] * 100_000, 343),
        ([5] * 200_000, 125),
    ],
)
def test_the_budget_covers_the_stated_numbers_of_words(lengths, simulated):
    assert affordable(lengths) == simulated
