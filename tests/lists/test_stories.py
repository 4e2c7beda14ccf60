"""A day's story, from a list or the day's page to the reader, and out again."""

from datetime import date

import pytest
from django.core.management import CommandError

from game.models import Puzzle
from tests.support.admin import filled_in, send, text_of, url

URL = "https://paper.example/2027/ghosts?id=3,4;=x"
STORY = ("=Ghosts, “seen” again", URL)
NONE = ("", "")
TOMORROW = date(2027, 1, 5)


def story(day=5):
    return Puzzle.objects.values_list("headline", "story_url").get(date=date(2027, 1, day))


def give_story(day=5):
    Puzzle.objects.filter(date=date(2027, 1, day)).update(headline=STORY[0], story_url=URL)


@pytest.mark.parametrize(
    "header",
    [
        "Date,Word,Headline,Link",
        "date,word,story,story_url",
        "Fecha,Palabra,Titular,Enlace",
        "Date,Mot,Titre de l’article,Lien",
        "Datum,Wort,Überschrift,Link",
        "Data,Palavra,Manchete,Link da matéria",
        "Data,Parola,Titolo,Collegamento",
        "Datum,Woord,Kop,Koppeling",
        "Дата,Слово,Заголовок,Ссылка",
    ],
)
def test_a_story_is_read_from_two_columns_in_any_language(import_list, header):
    told = import_list(f"{header}\n2027-01-05,ghost,Ghosts seen,paper.example/ghosts\n")
    assert story() == ("Ghosts seen", "https://paper.example/ghosts")
    assert "Headline “Ghosts seen”." in told


def test_a_schedule_with_stories_survives_a_round_trip(import_list, command):
    plain = command("export_schedule")
    assert plain.startswith("date,word,clue,note,display\n2027-01-03,nasty,,,nasty\n")
    give_story(4)
    give_story(5)
    exported = command("export_schedule")
    assert exported.startswith("date,word,clue,note,display,headline,link\n")
    assert "'=Ghosts" in exported
    import_list(plain)
    assert command("export_schedule") == exported
    Puzzle.objects.update(headline="", story_url="")
    assert command("export_schedule") == plain
    import_list(exported)
    assert [story(day) for day in (4, 5, 6)] == [STORY, STORY, NONE]


def test_a_list_without_days_or_without_headlines_gives_no_story(import_list):
    import_list("date,word,link\n2027-01-05,ghost,http://dictionary.example/ghost\n")
    undated = "word,headline,link\nslate,Roofs,https://paper.example/roofs\n"
    assert "Stories belong to days" in import_list(undated, "--as-set", "Week 1")
    assert not Puzzle.objects.exclude(story_url="").exists()
    import_list(undated, "--schedule-from", "2027-01-07")
    assert story(7) == ("Roofs", "https://paper.example/roofs")
    assert "1 day loses its story" in import_list("date,word\n2027-01-07,birch\n")
    assert story(7) == NONE


@pytest.mark.parametrize(
    ("headline", "link", "fault"),
    [
        ("Ghosts", "", "needs both"),
        ("", "https://paper.example", "needs both"),
        ("x" * 201, "https://paper.example", "at most 200"),
        ("Ghosts", "http://paper.example", "must be an address like"),
        ("Ghosts", "javascript:alert(1)", "must be an address like"),
        ("Ghosts", "javascript://paper.example/%0Aalert(1)", "must be an address like"),
        ("Ghosts", "mailto:desk@paper.example", "must be an address like"),
    ],
)
def test_a_bad_story_is_refused_in_a_list_and_on_the_days_page(
    import_list, sign_in, headline, link, fault
):
    with pytest.raises(CommandError) as refusal:
        import_list(f"date,word,headline,link\n2027-01-05,ghost,{headline},{link}\n")
    assert fault in str(refusal.value)
    editor = sign_in("ed", is_superuser=True)
    assert fault in text_of(send(editor, url("day", TOMORROW), headline=headline, story_url=link))
    assert story() == NONE


def test_the_days_page_hides_a_story_with_its_word_and_moves_them_together(sign_in):
    editor = sign_in("ed", is_superuser=True)

    def submit(address, page=None, **typed):
        return send(editor, address, **filled_in(page or editor.get(address), **typed))

    hidden = url("day", TOMORROW)
    month = submit(hidden, headline=STORY[0], story_url=URL)
    assert story() == STORY
    for page in [month, editor.get(hidden), editor.get(url("history"))]:
        assert "ghosts" not in page.text.lower()
    submit(hidden, note="Boo", to="2027-01-08", move="Move")
    assert story(8) == STORY

    revealed = url("day", date(2027, 1, 8)) + "?reveal=1"
    warned = submit(revealed, word="slate")
    assert "The old word’s story will be removed." in text_of(warned)
    submit(revealed, warned, keep_texts="on")
    assert (Puzzle.objects.get(date="2027-01-08").answer, story(8)) == ("slate", STORY)
    submit(revealed, headline="", story_url="")
    assert story(8) == NONE


def test_a_reader_is_told_the_story_only_after_the_game(client, api):
    give_story(4)
    today = api().get("daily")
    unfinished = api().post("summary", wordId=today["wordId"], guesses=["slate"])
    before = [client.get("/").text, today, api().guess(today, "slate"), unfinished]
    assert "ghosts" not in str(before).lower()
    summary = api().post("summary", wordId=today["wordId"], guesses=["crane"])
    assert summary["story"] == {"headline": STORY[0], "url": URL}
    practice = api().post("challenge", word="crane")
    assert api().post("summary", wordId=practice["wordId"], guesses=["crane"])["story"] is None
