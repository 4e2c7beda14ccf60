"""Sets in the admin, and results in an edition's own tries."""

import pytest

from game import editions
from game.models import Kind, Puzzle, Tally, WordSet
from game.play import sets
from members import roster
from tests.support.admin import filled_in, send_anyway, text_of
from tests.support.data import dictionary_of, main

pytestmark = pytest.mark.usefixtures("transactional_db", "clock")
ROOT = "/admin/e/year-3/game/"


@pytest.fixture
def year3(make_edition):
    return make_edition("year-3", tries=8, guesses="any")


@pytest.fixture
def lee(sign_in, year3):
    return sign_in("lee", year3)


@pytest.fixture
def week(year3, plan, user):
    return sets.create("Week 3", [plan(year3, "ice age"), plan(year3, "cat")], user, edition=year3)


def page_of(word_set):
    return f"{ROOT}sets/{word_set.public_id}/"


def test_a_loss_is_one_try_more_than_the_puzzle_had(lee, year3, start):
    puzzle = start(year3, "ice age")
    Tally.objects.bulk_create(Tally(puzzle=puzzle, tries=tries, count=1) for tries in (7, 9))
    page = lee.get(f"{ROOT}results/?reveal=1")
    [row] = page.context["days"]
    assert (row["word"], row["crowd"].mean) == ("ice age", 8)
    assert [bar[:2] for bar in row["crowd"].bars[-3:]] == [("7", 1), ("8", 0), ("✗", 1)]
    assert "predicted" not in text_of(page)


def test_a_sets_page_has_its_address_and_how_each_word_went(lee, year3, week, api):
    first, _ = api(year3).get(f"sets/{week.public_id}")["puzzles"]
    api(year3).guess(first, "iceage", 2)
    api(year3).guess(first, "isaage", 8)
    page = text_of(lee.get(page_of(week)))
    assert f'value="http://testserver/e/year-3/set/{week.public_id}"' in page
    assert 'Solved">1 of 2</td> <td data-label="Average attempts">5.5<' in page
    [listed] = lee.get(f"{ROOT}sets/").context["page"]
    assert (listed.size, listed.games) == (2, 2)
    assert "ice age" not in text_of(lee.get(f"{page_of(week)}board/"))


def test_each_preview_of_a_set_is_fresh_and_counts_for_nothing(lee, year3, week, api):
    form = filled_in(lee.get(page_of(week)))
    ids = {lee.post(f"{page_of(week)}preview/", form).url.split("/")[-1] for _ in range(2)}
    assert len(ids - {str(week.public_id)}) == 2
    assert api(year3).guess(api(year3).get(f"sets/{ids.pop()}")["puzzles"][1], "cat")["correct"]
    assert not Tally.objects.exists()
    assert len(lee.get(f"{ROOT}sets/").context["page"]) == 1


def test_renaming_keeps_the_link_and_tells_of_a_colleagues_title(lee, year3, week, api, user):
    form = filled_in(lee.get(page_of(week)), title="Week 4")
    assert "up to 80 characters" in text_of(lee.post(page_of(week), form | {"title": "x" * 81}))
    sets.rename(week, "Animals", user)
    warned = lee.post(page_of(week), form)
    assert "Title: now “Animals”." in text_of(warned)
    lee.post(page_of(week), filled_in(warned))
    assert api(year3).get(f"sets/{week.public_id}")["title"] == "Week 4"


def test_only_its_own_admin_deletes_a_set(lee, week, make_edition, sign_in):
    kim = sign_in("kim", make_edition("year-4"))
    elsewhere = page_of(week).replace("year-3", "year-4")
    assert kim.get(elsewhere).status_code == 404
    kim.post(f"{elsewhere}delete/")
    assert WordSet.objects.exists()
    assert [lee.post(f"{page_of(week)}delete/").url for _ in range(2)] == [f"{ROOT}sets/"] * 2
    assert not Puzzle.objects.of(main()).exists()


def test_a_link_has_results(lee, year3, plan, api):
    link = plan(year3, "cat").puzzle(Kind.LINK, year3)
    link.save()
    for guess, try_number in [("cat", 3), ("kat", 8)]:
        api(year3).guess({"wordId": link.public_id}, guess, try_number)
    page = text_of(lee.get(f"{ROOT}links/{link.public_id}/"))
    assert "Solved in 1 of 2 games, with 6.0 attempts on average." in page
    assert lee.get(f"{ROOT}links/").context["page"][0].finished == 2


def words_of(api, edition, word_set):
    return api(edition).get(f"sets/{word_set.public_id}")["puzzles"]


def test_a_set_is_edited_and_keeps_its_link_and_its_other_results(lee, year3, week, api):
    first, second = words_of(api, year3, week)
    api(year3).guess(second, "cat")
    lee.post(f"{page_of(week)}add/", {"word": "apple", "clue": "A fruit"})
    lee.post(f"{page_of(week)}{first['wordId']}/", {"word": "ice cap"})
    mended, kept, added = words_of(api, year3, week)
    assert (kept, added["clue"]) == (second, "A fruit")
    assert api(year3).guess(mended, "icecap")["correct"]
    assert api(year3).guess(first, "iceage")["error"]["code"] == "not_found"
    lee.post(f"{page_of(week)}{mended['wordId']}/remove/")
    assert words_of(api, year3, week) == [kept, added]
    assert list(Tally.objects.values_list("puzzle__answer", "count")) == [("cat", 1)]


def test_a_new_clue_keeps_a_words_games_and_a_new_word_warns_that_they_go(lee, year3, week, api):
    _, cat = words_of(api, year3, week)
    api(year3).guess(cat, "cat")
    address = f"{page_of(week)}{cat['wordId']}/"
    lee.post(address, filled_in(lee.get(address), clue="Purrs"))
    assert words_of(api, year3, week)[1] == cat | {"clue": "Purrs"}
    warned = lee.post(address, filled_in(lee.get(address), word="dog"))
    assert "CAT has been played. Its games and results will go" in text_of(warned)
    assert Tally.objects.exists()
    lee.post(address, filled_in(warned))
    assert not Tally.objects.exists()
    stale = lee.post(address, {"word": "hen"}, follow=True)
    assert "Nothing was saved: someone has replaced" in text_of(stale)


def test_a_set_keeps_between_one_word_and_its_limit(lee, year3, week, monkeypatch):
    monkeypatch.setattr(sets, "MOST_WORDS", 2)
    assert "holds up to 2 words" in text_of(lee.post(f"{page_of(week)}add/", {"word": "dog"}))
    for word in sets.words_of(week):
        page = lee.post(f"{page_of(week)}{word.public_id}/remove/", follow=True)
    assert "A list needs at least one word." in text_of(page)
    assert [word.answer for word in sets.words_of(week)] == ["cat"]


def test_blocking_a_word_names_its_set(lee, year3, week):
    block = {"action": "block", "_selected_action": dictionary_of(year3).get(text="cat").pk}
    page = text_of(lee.post(f"{ROOT}word/", block, follow=True))
    address = f"{page_of(week)}{week.puzzles.get(answer='cat').public_id}/"
    assert f'CAT is in the list “Week 3”. <a href="{address}">' in page
    assert "Blocked word" in text_of(lee.get(f"{ROOT}sets/"))


def test_a_member_keeps_their_other_games_and_gets_an_attempt_at_the_mended_word(
    lee, year3, week, user, client
):
    editions.change(year3, user, members_only=True)
    [ann] = roster.add(["Ann"], user, edition=year3)
    bearer = {"Authorization": f"Bearer {ann.token}"}

    def solve(puzzle):
        body = {"wordId": puzzle.public_id, "guess": puzzle.answer, "tryNo": 1}
        client.post("/e/year-3/api/guess", body, "application/json", headers=bearer)

    first, second = sets.words_of(week)
    solve(first)
    solve(second)
    send_anyway(lee, f"{page_of(week)}{first.public_id}/", word="dog")
    solve(sets.words_of(week)[0])
    games = client.get("/e/year-3/api/me", headers=bearer).json()["games"]
    assert [(game["word"], game["set"]["position"]) for game in games] == [("cat", 2), ("dog", 1)]
