"""Calls that a script written for 1.0.0 makes. Each of these tests passes on that release too."""

import random
from datetime import date
from io import StringIO

import pytest
from django.core.management import call_command
from django.urls import resolve, reverse

from game import history, schedule
from game.lists import exporting
from game.lists.applying import apply_plan
from game.lists.plan import Options
from game.lists.planning import make_plan
from game.models import LockedDay, Puzzle, RefusedGuess, Role, SiteState, Tally, Target, Word
from game.play import coach, daily, practice, puzzles
from game.results import counters
from game.rules import dealing, hints, patterns, scoring, words
from game.rules.wordlist import cells
from game.rules.wordlist.parsing import parse
from game.rules.wordlist.records import Answers
from game.schedule import filling
from game.words import additions, cautions, roles
from game.worker import cache

TODAY, TUESDAY, WEDNESDAY, THURSDAY = (date(2027, 1, day) for day in range(4, 8))


@pytest.fixture
def user(small_bank, clock):
    return history.command_line_user()


@pytest.fixture
def crane(user):
    """Today's puzzle."""
    Puzzle.objects.create(date=TODAY, answer=Word.objects.get(text="crane"))
    return daily.for_date(TODAY)


def test_the_rules():
    assert scoring.score("style", "hello") == "xyxgx"
    assert words.is_well_formed(words.normalize(" Crane "))
    assert (words.MAX_TRIES, words.FAILED_TRIES, hints.GUESSES_BEFORE_HINTS) == (6, 7, 4)
    assert hints.is_offered("crane", ["jumpy"] * 4)
    assert hints.next_hint("crane", ["jumpy"] * 4) == hints.Hint("a")
    assert dealing.deal_daily(["crane"], {}, TODAY, TODAY, random.Random(1)) == "crane"
    scored = patterns.score_all(patterns.encode(["hello"]), patterns.encode(["style"]))
    assert (scored.tolist(), patterns.pattern_of("xyxgx"), patterns.ALPHABET) == ([[57]], 57, 26)
    assert cells.read_word("Café") == "cafe"


def test_the_models(crane):
    Word.objects.update_or_create(text="heron", defaults={"role": Role.TARGET})
    Word.objects.bulk_create(
        [Word(text="heron", definition="A bird.")],
        update_conflicts=True,
        unique_fields=["text"],
        update_fields=["definition"],
    )
    assert Word.objects.in_bulk(["heron"], field_name="text")["heron"].definition == "A bird."
    assert Target.objects.get_by_natural_key("heron").natural_key() == ("heron",)
    assert (Word.objects.targets().count(), SiteState.load().pk) == (26, 1)
    with pytest.raises(LockedDay):
        Puzzle.objects.dailies().delete()


def test_playing_and_counting(crane):
    assert puzzles.find(daily.describe()["wordId"]).answer == "crane"
    assert (puzzles.first_date(), puzzles.number_of(TUESDAY)) == (TODAY, 2)
    assert (crane.accepts("slate"), crane.accepts("zzzzz")) == (True, False)
    assert puzzles.describe(puzzles.for_word("bird"))["length"] == 4
    assert len(practice.deal([], 0, 6, random.Random(1)).answer) == 6
    assert coach.analyse("crane", ["slate", "crane"], hard_mode=False).turns[1].guess == "crane"
    counters.count_finish(crane, 3)
    counters.count_refusal(crane, "zzzzz")
    assert counters.crowd(crane) == {"1": 0, "2": 0, "3": 1, "4": 0, "5": 0, "6": 0, "fail": 0}
    assert (Tally.objects.get().tries, RefusedGuess.objects.get().text) == (3, "zzzzz")


def test_scheduling(user):
    heron = additions.look_up(["heron"], Role.TARGET)["heron"]
    additions.add_new([heron])
    assert schedule.set_days({TUESDAY: schedule.Plan(heron, "A bird", "")}, user) == [TUESDAY]
    assert schedule.move_day(TUESDAY, WEDNESDAY, user) is False
    assert schedule.between(TODAY, THURSDAY)[WEDNESDAY].clue == "A bird"
    assert exporting.schedule_csv().splitlines()[1].startswith("2027-01-06,heron,A bird,")
    again = cautions.Use("heron", THURSDAY)
    assert cautions.check([again]) == {again: ["This word is on another day within 90 days."]}
    days = filling.days_between(TUESDAY, THURSDAY)
    assert filling.fill(days, filling.Level.ANY, random.Random(1), user) == (2, 1, 0, 0)
    assert roles.set_role(Word.objects.filter(text="heron"), Role.BLOCKED, user) == (1, [WEDNESDAY])
    assert schedule.clear_days(TUESDAY, THURSDAY, user) == [TUESDAY, THURSDAY]


# PostgreSQL's revision changes once a transaction, so the new word must be committed.
@pytest.mark.django_db(transaction=True)
def test_remembering_until_the_bank_changes(user):
    reads = []

    @cache.remembered(1)
    def count(length):
        reads.append(length)
        return len(cache.targets(length))

    assert (count(length=4), count(length=4), reads) == (4, 4, [4])
    Word.objects.create(text="wren")
    assert (count(length=4), "wren" in cache.accepted(4)) == (5, True)


def test_importing(user):
    listing = parse(b"word,definition\nheron,A bird\negret,Another\n", Answers())
    options = Options(Role.TARGET, False, False, TUESDAY, False)
    plan = make_plan(listing, options)
    assert plan.summary == "2 added, 0 changed, 0 unchanged, 0 skipped, 0 refused; 2 days set."
    [(name, remarks)] = [each for each in plan.sections if each.name == "added"]
    assert (name, len(remarks), remarks[:1]) == ("added", 2, [plan.added[0]])
    assert [(each.line, each.text) for each in plan.added] == [(2, "heron"), (3, "egret")]
    apply_plan(plan, listing, options, user)
    assert Puzzle.objects.get(date=WEDNESDAY).answer.definition == "Another"


def test_the_commands(user, tmp_path):
    (file := tmp_path / "list.txt").write_text("heron\n")
    flags = ["--role", "blocked", "--skip-bad", "--first-line", "words"]
    call_command("import_words", file, *flags, stdout=StringIO())
    exported = call_command("export_words", role="blocked", stdout=StringIO())
    assert [line[:13] for line in exported.splitlines()[1:]] == ["heron,blocked", "nasty,blocked"]


@pytest.mark.parametrize(
    ("name", "arguments", "address"),
    [
        ("daily", {"day": "2027-01-04"}, "/daily/2027-01-04"),
        ("archive", {}, "/archive"),
        ("practice", {}, "/practice"),
        ("challenge_maker", {}, "/challenge"),
        ("challenge", {"word_id": 123}, "/challenge/123"),
        ("api:guess", {}, "/api/guess"),
        ("admin:game_day", {"day": TODAY}, "/admin/game/calendar/2027-01-04/"),
    ],
)
def test_the_routes(name, arguments, address):
    assert (reverse(name, kwargs=arguments), resolve(address).view_name) == (address, name)
