import csv
from datetime import date

import pytest
from bs4 import BeautifulSoup

from game.admin.pages import edition_admin_url
from game.models import Puzzle, Word, WordSet
from game.play import sets
from tests.support.admin import filled_in, send, send_anyway, text_of

PLAYS = {
    "Ann": {"of": "of", "separate": "seperate separate", "believe": "believe"},
    "=Bo": {"of": "of", "separate": "seperate seprate separete", "believe": "beleve"},
    "Cy": {"of": "of", "separate": "separate"},
    "Di": {},
}


def page_of(word_set):
    return f"/admin/e/{word_set.edition.slug}/game/sets/{word_set.public_id}/"


def rows(page, part):
    found = BeautifulSoup(page.content, "html.parser").select(f"{part} tr")[1:]
    return [" ".join(row.get_text().split()) for row in found]


def play(player, word_set, words, **more):
    for puzzle in player.get(f"sets/{word_set.public_id}")["puzzles"]:
        for number, attempt in enumerate(words.get(puzzle["say"], "").split(), 1):
            assert player.guess(puzzle, attempt, number, **more)["valid"]


@pytest.fixture
def teacher(sign_in, named_class, open_class):
    return sign_in("lee", named_class, open_class)


@pytest.fixture
def week(named_class, make_list, pupil):
    word_set = make_list(named_class, "of", "believe: I believe you.", "separate")
    for name, words in PLAYS.items():
        play(pupil(name, named_class), word_set, words)
    return word_set


TO_TEACH = [
    "separate 33% 1 of 3 seperate ×2, separete ×1, seprate ×1",
    "believe 50% 1 of 2 beleve ×1",
    "of 100% 3 of 3",
]


def test_leads_with_the_hardest_word_and_then_names_who_missed_what(teacher, week):
    page = teacher.get(page_of(week))
    assert rows(page, "#to-teach") == TO_TEACH
    assert sorted(rows(page, "#who-missed")) == [
        "=Bo 1 of 3 believe (beleve), separate (seperate, seprate, separete)",
        "Ann 2 of 3 separate (seperate)",
        "Cy 2 of 2 Not finished",
        "Di Not started",
    ]


def test_an_open_class_has_the_same_figures_without_names(teacher, open_class, make_list, api):
    word_set = make_list(open_class, "of", "believe", "separate")
    for number, words in enumerate(PLAYS.values()):
        play(api(open_class), word_set, words, gameId=f"the-game-{number}")
    page = teacher.get(page_of(word_set))
    assert (rows(page, "#to-teach"), rows(page, "#who-missed")) == (TO_TEACH, [])


def test_exports_each_word_and_each_pupils_attempts_as_text(teacher, week):
    content = teacher.get(f"{page_of(week)}report.csv").content.decode("utf-8-sig")
    assert list(csv.DictReader(content.splitlines()))[1] == {
        **{"word": "believe", "tried": "2", "right_first_time": "1", "percent": "50"},
        **{"misspellings": "beleve ×1", "Ann": "believe", "'=Bo": "beleve", "Cy": "", "Di": ""},
    }


def test_one_click_or_two_makes_one_list_of_the_missed_words(teacher, week):
    page = BeautifulSoup(teacher.get(page_of(week)).content, "html.parser")
    ticked = [box["value"] for box in page.select("#to-teach [checked]")]
    assert "Tick at least one" in text_of(send(teacher, f"{page_of(week)}missed/"))
    for _ in range(2):
        send(teacher, f"{page_of(week)}missed/", word=ticked)
    made = WordSet.objects.exclude(pk=week.pk).get()
    assert (made.title, made.spelling, made.on_home) == ("Week 3: missed words", True, True)
    words = [(each.answer, each.clue) for each in sets.words_of(made)]
    assert words == [("believe", "I believe you."), ("separate", "")]


def test_another_classs_teacher_sees_none_of_it(sign_in, open_class, week):
    other = sign_in("kim", open_class)
    for address in [page_of(week), page_of(week).replace("named", "open")]:
        assert other.get(f"{address}report.csv").status_code in (403, 404)
        assert other.post(f"{address}missed/").status_code in (403, 404)


def change(teacher, word_set, **fields):
    address = f"{page_of(word_set)}settings/"
    return send(teacher, address, **filled_in(teacher.get(address), **fields))


def test_a_list_can_be_made_due_and_taken_off_the_home_page(teacher, open_class, make_list, api):
    word_set = make_list(open_class, "of")
    change(teacher, word_set, spelling="on", on_home="on", due="2027-01-08")
    assert api(open_class).get("sets")["lists"][0]["due"] == "2027-01-08"
    change(teacher, word_set, spelling="on")
    assert api(open_class).get("sets")["lists"] == []
    assert WordSet.objects.get().due == date(2027, 1, 8)


def test_an_unplayed_list_changes_kind_and_its_sentence_gives_nothing_away(
    teacher, open_class, make_list, api
):
    word_set = make_list(open_class, "quokka: A quokka hops.")
    change(teacher, word_set)
    (word,) = api(open_class).get(f"sets/{word_set.public_id}")["puzzles"]
    assert "quokka" not in str(word)
    change(teacher, word_set, spelling="on")
    (word,) = api(open_class).get(f"sets/{word_set.public_id}")["puzzles"]
    assert (word["say"], word["sentence"]) == ("quokka", "A quokka hops.")
    assert not Word.objects.filter(text="quokka").exists()


def test_a_played_list_keeps_its_results_and_is_copied(teacher, week):
    assert "Change these: of." in text_of(change(teacher, week))
    Puzzle.objects.filter(answer="of").delete()
    assert "This is a copy" in text_of(change(teacher, week))
    assert list(WordSet.objects.order_by("pk").values_list("spelling", flat=True)) == [True, False]
    assert rows(teacher.get(page_of(week)), "#to-teach") == TO_TEACH[:2]


def test_a_sentence_keeps_the_results_and_another_accent_is_another_word(teacher, week):
    address = f"{page_of(week)}{week.puzzles.get(answer='of').public_id}/"
    page = send(teacher, address, word="of", clue="A cup of tea.")
    assert rows(page, "#to-teach") == TO_TEACH
    assert "Its results will go" in text_of(send(teacher, address, word="óf"))
    assert rows(send_anyway(teacher, address, word="óf"), "#to-teach") == TO_TEACH[:2]
    assert not Word.objects.of(week.edition).exists()


def test_the_home_page_fetches_lists_only_if_it_has_some(client, make_edition, make_list, db):
    edition = make_edition("own", pool="own")
    page = client.get("/e/own/")
    assert (page.status_code, "homework" in page.context["config"]) == (503, False)
    word_set = make_list(edition, "believe")
    page = client.get("/e/own/")
    assert (page.status_code, "homework" in page.context["config"]) == (200, True)
    word = client.get(f"/e/own/challenge/{word_set.puzzles.get().public_id}")
    assert word.url == f"/e/own/set/{word_set.public_id}"


def test_a_pupils_board_shows_the_teacher_its_gap(teacher, week):
    game = week.puzzles.get(answer="believe").games.get(member__name="=Bo")
    address = edition_admin_url(
        week.edition, "game_member_game", game.member_id, game.puzzle.public_id
    )
    assert (
        BeautifulSoup(teacher.get(address).content, "html.parser").select_one(".guesses li").text
        == "BEL↑EVE"
    )
