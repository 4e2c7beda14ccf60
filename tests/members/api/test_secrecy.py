"""Nothing for a stranger, and nothing unearned for a member, on any route."""

import re
from datetime import date
from random import Random

import pytest
from django.urls import URLResolver, get_resolver

from game import editions
from game.models import Edition, Puzzle
from game.play import daily, previews, sets
from game.play.puzzles import NoWords
from members import joining, roster
from races import hosting

TODAYS, TOMORROWS, SETS, CLOSED = "zorbs", "quexy", "flurb", "wibbo"


def routes(urlconf, patterns=None, prefix=""):
    for route in get_resolver(urlconf).url_patterns if patterns is None else patterns:
        address = prefix + str(route.pattern).strip("^$")
        if isinstance(route, URLResolver):
            yield from routes(urlconf, route.url_patterns, address)
        else:
            yield address


def addresses(ids):
    """Every page and API route, with each id and day in place of its parameter."""
    found = {*routes("wordle_site.edition_urls"), *routes("wordle_site.members_api_urls")}
    assert {"api/guess", "api/me", "archive", "api/sets/<int:setId>"} <= found
    for route in found:
        for value in ["2027-01-04", "2027-01-05"] if "<day>" in route else ids:
            yield re.sub(r"\(\?P<.*\)|<.*?>", str(value), route).replace("\\", "")


def claims(ids):
    for word_id in ids:
        for tries in (4, 6):
            game = {"wordId": word_id, "guesses": ["hello"] * tries, "seen": [word_id]}
            yield game | {"guess": "hello", "tryNo": 6, "word": TODAYS, "replay": tries == 4}
        yield game | {"guess": "hello", "tryNo": 2, "guesses": ["hello"] * 4, "word": TOMORROWS}


def assert_lacks(secrets, address, reply):
    # A page's script has words of its own.
    text = re.sub(r"<(script|style)>.*?</\1>", "", reply.content.decode("latin-1"), flags=re.S)
    assert reply.status_code < 500, address
    assert [each for each in secrets if each in f"{text}{reply.headers}".lower()] == [], address
    assert not reply.cookies
    if address.startswith("api/"):
        assert reply["Cache-Control"] == "no-store"


@pytest.mark.parametrize("slug", ["team", "main"])
@pytest.mark.slow
def test_no_route_gives_a_stranger_anything_or_a_member_what_is_not_earned(
    slug, client, team, make_edition, user, visitor, member, plan, start, put, go_to, settings
):
    settings.RATE_LIMIT = 0
    edition = editions.change(Edition.objects.get(slug=slug), user, members_only=True)
    other, public = make_edition("other", members_only=True), make_edition("public")
    today = start(TODAYS, edition, clue="Secret clue", note="Secret note")
    put(5, TOMORROWS, edition)
    week = sets.create("Secret title", [plan(SETS, edition)], user, edition=edition)
    tomorrow = Puzzle.objects.get(date=date(2027, 1, 5)).public_id
    ids = [today, tomorrow, week.public_id, week.puzzles.get().public_id]
    member("Ottoline", edition).play(today, TODAYS)
    ann = member("Ann", edition)
    joining.open_joining(user, edition=edition)
    waiting = joining.join(edition.joining.code, "Eve", edition=edition)
    [gone] = roster.add(["Gone"], user, edition=edition)
    roster.remove([gone.pk], user, edition=edition)
    tokens = list(edition.members.values_list("token", flat=True))
    words = [TODAYS, TOMORROWS, SETS, "secret note", *(token.lower() for token in tokens)]
    private = [*words, "secret", "ottoline"]

    def replies(root, headers, wanted=""):
        for address in sorted(set(addresses(ids))):
            if address.startswith(wanted):
                yield address, client.get(root + address, headers=headers)
            if address.startswith("api/"):
                for body in claims(ids) if address in takes_posts else []:
                    sent = (root + address, body, "application/json")
                    yield address, client.post(*sent, headers=headers)

    root, pages, takes_posts = f"/{edition.path}", {}, []
    gets = replies(root, ann.headers, "api/")
    takes_posts = [address for address, reply in gets if reply.status_code == 405]
    assert {"api/guess", "api/join"} <= set(takes_posts)

    for address, reply in replies(root, {}):
        assert_lacks(
            [*private, *(str(each) for each in ids if str(each) not in address)], address, reply
        )
        pages.setdefault(re.sub(r"\d{15}", "ID", address), set()).add(reply.status_code)
    assert all(len(statuses) == 1 for address, statuses in pages.items() if "ID" in address)

    foreign = member("Ann", other).headers
    for headers, refusal in [
        ({}, (401, "members_only")),
        (foreign, (401, "members_only")),
        (visitor(gone.token).headers, (401, "members_only")),
        (visitor(waiting.token).headers, (403, "awaiting_approval")),
    ]:
        for address, reply in replies(root, headers, "api/"):
            assert_lacks(private, address, reply)
            if address == "api/join/withdraw":
                waiting.save()  # Her request again, for the routes that follow.
            elif address.startswith("api/save"):  # Only an open edition has these.
                assert reply.status_code == 404, address
            elif not address.startswith(("api/join", "api/class/", "api/code/", "api/key")):
                assert (reply.status_code, reply.json()["error"]["code"]) == refusal, address

    for elsewhere, headers in [(other, foreign), (public, ann.headers)]:
        for address, reply in replies(f"/{elsewhere.path}", headers, "api/"):
            assert_lacks(private, address, reply)

    for address, reply in replies(root, ann.headers, "api/"):
        assert_lacks([*words, '"letter":"', '"botguess":"'], address, reply)
    assert ann.games() == []


@pytest.mark.parametrize("spelling", [False, True])
@pytest.mark.slow
def test_no_route_gives_a_racer_a_word_to_come_or_another_racers_letters(
    spelling, client, team, user, member, ann, plan, settings
):
    settings.RATE_LIMIT = 0
    words = [plan(TODAYS, note="Secret note"), plan(SETS, clue="Secret clue")]
    week = sets.create("Week 3", words, user, spelling=spelling, edition=team)
    race, ben = hosting.open_race(week, user), member("Ben")
    ids = [week.public_id, *Puzzle.objects.of(team).values_list("public_id", flat=True)]
    projector = {"Authorization": f"Bearer {race.key}"}

    def walk(headers, secrets):
        for address in sorted(set(addresses(ids))):
            reply = client.get(f"/e/team/{address}", headers=headers)
            assert_lacks(secrets, address, reply)
            for body in claims(ids) if reply.status_code == 405 and "race" not in address else []:
                body |= {"gaveUp": True, "word": "otter"}
                reply = client.post(f"/e/team/{address}", body, "application/json", headers=headers)
                assert_lacks(secrets, address, reply)

    to_come = [SETS, "secret", "jumpy", '"letter":"', '"botguess":"']
    walk(ann.headers, [*to_come, TODAYS])
    hosting.start(race, 0, shuffle=False)
    ann.post("race/join")
    ben.play(ben.get("race").json()["puzzle"]["wordId"], f"jumpy {TODAYS}")
    # A spelling word must reach the browser that speaks it.
    walk(ann.headers, to_come if spelling else [*to_come, TODAYS])
    walk(projector, [*to_come, TODAYS])
    assert ann.games() == []
    hosting.close_word(race, 1)
    assert TODAYS in ann.get("race").text


def test_a_stranger_is_told_whom_to_ask(visitor):
    refusal = visitor("guessed").get("daily")
    assert refusal.json()["error"]["contact"] == "Ms Lee in room 4"
    assert refusal["WWW-Authenticate"] == "Bearer"


def test_a_previews_id_opens_that_preview_alone_until_it_runs_out(visitor, start, go_to):
    today, curator = start("crane"), visitor()
    preview = previews.of_puzzle(Puzzle.objects.get()).public_id
    assert curator.guess(preview, "crane").json()["correct"]
    assert curator.post("play-again", wordId=preview).status_code == 401
    assert curator.guess(today, "crane").status_code == 401
    go_to("2027-01-04T12:30")
    assert curator.guess(preview, "crane").status_code == 401


@pytest.mark.parametrize("slug", ["team", "main"])
def test_an_own_word_is_unknown_until_its_day_has_closed(slug, team, user, member, start, go_to):
    edition = Edition.objects.get(slug=slug)
    edition = editions.change(edition, user, members_only=True, pool="own")
    ann = member("Ann", edition)
    start(CLOSED, edition)
    practice = ann.post("challenge", word="otter").json()["wordId"]

    def what_knows_it():
        return [
            ann.guess(practice, CLOSED).json()["valid"],
            ann.post("challenge", word=CLOSED).status_code == 200,
            ann.post("summary", wordId=practice, guesses=[CLOSED, "otter"]).status_code == 200,
            ann.post("play-again").status_code == 200,
        ]

    go_to("2027-01-05T00:59")
    assert what_knows_it() == [False] * 4
    go_to("2027-01-05T01:00")
    assert what_knows_it() == [True] * 4


def test_words_to_come_change_nothing_in_practice_challenges_or_the_coach(
    ann, team, client, start, put, monkeypatch
):
    def observed(seen=()):
        monkeypatch.setattr("game.play.practice._random.choices", Random(1).choices)
        dealt = [ann.post("play-again", seen=seen).json()["wordId"] for _ in range(25)]
        game = {"wordId": ann.post("challenge", word="crane").json()["wordId"]}
        game["guesses"] = ["slate", "crane"]
        lengths = re.search(r'"lengths": \[.*?\]', client.get("/e/team/practice").text)[0]
        coached = [ann.post(route, **game).json() for route in ["summary", "analysis"]]
        return dealt, coached, lengths, ann.post("play-again", length=11).status_code

    before = observed()
    today = start("crane")
    put(5, TOMORROWS)
    put(6, "slate")
    put(7, "caterpillar")
    team.word_set.filter(text__in=["crane", "slate"]).update(
        role="target", definition="Week 3", difficulty=6.5, display="Crane"
    )
    assert observed(seen=[today]) == before


def test_a_missed_day_is_never_dealt_a_word_that_can_still_score(team, user, plan, start, go_to):
    team = editions.change(team, user, pool="own")
    start(CLOSED)
    plan(TODAYS)
    go_to("2027-01-09T12:00")
    assert daily.fill(date(2027, 1, 9), edition=team).answer == TODAYS
    assert daily.fill(date(2027, 1, 5), edition=team).answer == CLOSED
    team.word_set.filter(text=CLOSED).update(role="blocked")
    with pytest.raises(NoWords):
        daily.fill(date(2027, 1, 7), edition=team)


def test_a_second_round_of_words_cannot_be_read_off_the_first(team, user, start, go_to):
    team = editions.change(team, user, pool="own")
    for day, word in enumerate([TODAYS, TOMORROWS, SETS, CLOSED], 4):
        go_to(f"2027-01-0{day}T12:00")
        start(word)
    go_to("2027-01-08T12:00")
    dealt = set()
    for seed in range(12):
        dealt.add(daily.fill(date(2027, 1, 8), Random(seed), edition=team).answer)
        Puzzle._base_manager.filter(automatic=True).delete()
    assert dealt == {TODAYS, TOMORROWS, SETS}
