"""Every route, walked as a stranger: the curator and a player of an edition that is not the victim.

Main and one further edition are the victims, and all that is theirs mentions a quokka. Routes and
models are enumerated, so a new one is walked at once, or fails here until it has its line below.
"""

import re
from contextlib import contextmanager
from datetime import date
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver
from django.utils.regex_helper import normalize

from game import editions
from game.models import Edition, EditionState, Kind, Puzzle, RefusedGuess, Tally, Word
from game.play import sets
from game.worker import cache
from members import roster
from members.models import Team
from races import attempts, hosting
from tests.support.admin import confirm_import

SECRET = re.compile("quokka", re.IGNORECASE)
# Rows that no edition owns.
UNOWNED = {"bank", "countedgame", "invitation"}
# What would bring a victim's words on to a list's first page.
QUERIES = {"game/word/": "?q=kka", "game/target/": "?q=kka", "game/refusedguess/": ""}


@pytest.fixture
def furnish(plan, user, sign_in):
    """Give an edition one of everything. Returns the values that a route's parameter can have."""

    def furnish(edition):
        word = plan(edition, "quokkas", clue="Quokka clue", note="Quokka note")
        rows = Word.objects.of(edition)
        rows.update(definition="A quokka.")
        days = [word.puzzle(Kind.DAILY, edition, date=date(2027, 1, day)) for day in (3, 4, 5)]
        link = word.puzzle(Kind.LINK, edition)
        Puzzle.objects.bulk_create([*days, link])
        Tally.objects.bulk_create(Tally(puzzle=each, tries=2, count=9) for each in [*days, link])
        word_set = sets.create("Quokka set", [word], user, edition=edition)
        refusal = RefusedGuess.objects.create(edition=edition, text="quokkaz", count=3)
        editions.add_holidays([date(2027, 1, 20)], user, edition=edition)
        [member] = roster.add(["Quokka Kid"], user, edition=edition)
        team = Team.objects.create(edition=edition, name="Quokka team")
        team.members.add(member)
        colleague = sign_in(f"quokka-{edition.slug}", edition)
        race = hosting.open_race(word_set, colleague.account)
        hosting.start(race, 0, shuffle=False)
        attempts.join(member, edition)
        return colleague, {
            "race_id": [race.pk],
            "day": ["2027-01-04", "2027-01-05"],
            "month": ["2027-01"],
            "public_id": [link.public_id, word_set.public_id],
            "object_id": [rows.get().pk, refusal.pk],
            "wordId": [days[1].public_id, link.public_id, word_set.puzzles.get().public_id],
            "word_id": [link.public_id, word_set.puzzles.get().public_id],
            "setId": [word_set.public_id],
            "set_id": [word_set.public_id],
            "member_id": [member.pk],
            "team_id": [team.pk],
            "user": [colleague.account.pk],
            "app_label": ["game"],
            "token": ["unknown"],
            "picture": ["logo"],
            # The admin's last route, which takes whatever is left.
            "url": ["nowhere"],
        }

    return furnish


def routes(patterns, prefix=""):
    """Each route as a template for `%`, with the names of its parameters."""
    for each in patterns:
        pattern = prefix + each.pattern.regex.pattern.removeprefix("^")
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, pattern)
        else:
            yield normalize(pattern)[0]


def paths(urlconf, values):
    for template, names in routes(get_resolver(urlconf).url_patterns):
        if missing := set(names) - values.keys():
            pytest.fail(f"{template} needs a victim's value for {missing} in `furnish`.")
        for index in range(max((len(values[name]) for name in names), default=1)):
            yield template % {name: values[name][index % len(values[name])] for name in names}


def forms_for(path, values):
    """One form with an answer for every page's boxes, and on a list one for each action."""
    form = {
        **{"word": "crane", "text": "crane", "words": "crane", "2027-01-06": "crane"},
        **{"clue": "Mine", "note": "Mine", "definition": "Mine", "role": "blocked", "name": "Mine"},
        **{"first": "2027-01-05", "last": "2027-01-21", "level": "any", "title": "Mine"},
        **{"post": "yes", "confirmed": "yes", "close": "yes"},
    }
    yield form | ({"to": "2027-01-07"} if "move" in path else {})
    if path.startswith("game/settings/"):
        yield from (form | {"remove": account} for account in values["user"])
    for model, model_admin in admin.site._registry.items():
        if path == f"game/{model._meta.model_name}/":
            yield {"allow": "quokkaz"}
            for row_id in [*values["object_id"], "crane"]:
                rows = {"form-TOTAL_FORMS": 1, "form-INITIAL_FORMS": 1, "form-0-id": row_id}
                yield rows | {"form-0-role": "blocked", "_save": "Save"}
            for action in model_admin.actions:
                asked = form | {"action": getattr(action, "__name__", action)}
                yield asked | {"_selected_action": values["object_id"]}
                yield asked | {"_selected_action": "crane"}


def owner_of(model):
    """The lookup that leads from a model to its edition's id."""
    if model is Word:
        return "edition"
    if model in (Edition, EditionState):
        return "pk"
    for field in model._meta.concrete_fields:
        parent = field.related_model
        if parent and not field.null and parent._meta.app_label == "game":
            return f"{field.name}__{owner_of(parent)}"
    pytest.fail(f"Whose are the rows of {model.__name__}? Give it an edition, or list it above.")


def all_but(edition):
    """Every stored row that is not this edition's."""
    models = apps.get_app_config("game").get_models(include_auto_created=True)
    owners = {
        model: owner_of(model)
        for model in models
        if model._meta.model_name not in UNOWNED and not model._meta.proxy
    } | {LogEntry: "place__edition"}
    return {
        model: list(model._base_manager.exclude(**{owner: edition.pk}).order_by("pk").values_list())
        for model, owner in owners.items()
    }


@contextmanager
def undone():
    """So that closing or deleting her own edition does not cut the stranger's walk short."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    cache.clear()


def is_discreet(response):
    content = response.getvalue()
    if response.get("Content-Type") == "application/zip":
        archive = ZipFile(BytesIO(content))
        content = b"".join(map(archive.read, archive.namelist()))
    told = content.decode(errors="replace") + response.get("Location", "")
    return response.status_code < 500 and not SECRET.search(told)


def play_everything(player, edition, urlconf, values):
    for path in paths(urlconf, values):
        address = f"/{edition.path}{path}"
        page = player.get(address)
        assert is_discreet(page), address
        if re.fullmatch("api/.*[0-9]{15}", path):
            assert page.status_code == 404, address
        for word_id in values["wordId"] if page.status_code == 405 else []:
            body = {"wordId": word_id, "guess": "quokkas", "tryNo": 1, "guesses": ["quokkas"]}
            reply = player.post(address, body | {"word": "quokkas"}, "application/json")
            assert is_discreet(reply), address
            wordless = ("api/play-again", "api/join/withdraw", "api/device-code", "api/race/join")
            assert reply.status_code >= 400 or path in (*wordless, "api/save"), address


@pytest.mark.slow
def test_a_stranger_sees_and_changes_nothing_of_another_edition(
    make_edition, furnish, sign_in, client, user
):
    main = Edition.objects.get(slug="main")
    victim, own = make_edition("year-6", name="Quokka class"), make_edition("year-3")
    (_, of_main), (colleague, of_victim) = furnish(main), furnish(victim)
    values = {name: list(dict.fromkeys(of_main[name] + of_victim[name])) for name in of_main}
    stranger = sign_in("lee", own)
    for page in ["", "game/links/", "game/target/?q=kkas", "game/history/?reveal=1"]:
        assert not is_discreet(colleague.get(f"/admin/e/year-6/{page}")), "the walk would be blind"
    untouched = all_but(own)

    for path in sorted(set(paths("wordle_site.edition_admin_urls", values)) - {"logout/"}):
        assert stranger.post(f"/admin/e/year-6/{path}").status_code == 404, path
        for root in ["/admin/", "/admin/e/year-3/"]:
            assert is_discreet(stranger.get(root + path + QUERIES.get(path, "?reveal=1"))), path
        with undone():
            forms = list(forms_for(path, values))
            assert is_discreet(stranger.post(f"/admin/{path}", forms[-1])), path
            for form in forms:
                assert is_discreet(stranger.post(f"/admin/e/year-3/{path}", form)), (path, form)
            assert all_but(own) == untouched, path

    # The importer writes only once its preview is confirmed.
    importer = "/admin/e/year-3/game/import/"
    for fields in [{"schedule_from": "2027-01-05"}, {"as_set": "Mine"}, {"replace_targets": "on"}]:
        with undone():
            pages = confirm_import(stranger, importer, text="crane\nbadger", **fields)
            assert "Imported:" in pages[-1].text, fields
            assert all(map(is_discreet, pages)), fields
            assert all_but(own) == untouched, fields

    play_everything(client, own, "wordle_site.edition_urls", values)
    assert all_but(own) == untouched

    own = editions.change(own, user, members_only=True)
    [member] = roster.add(["Ada"], user, edition=own)
    as_member = Client(headers={"Authorization": f"Bearer {member.token}"})
    assert as_member.get("/e/year-3/api/me").json()["name"] == "Ada"
    play_everything(as_member, own, "wordle_site.members_api_urls", values)
    assert all_but(own) == untouched

    # The organiser's pages, which her admin has only now.
    theirs = ",".join(map(str, values["member_id"]))
    form = {"name": "Mine", "names": "Mine", "refuse": theirs, "hide": "yes"}
    form["team"] = of_victim["team_id"][0]
    organisers = re.compile("game/(export/)?(members|progress|table|chat|grid|races)/")
    for path in filter(
        organisers.match, sorted(set(paths("wordle_site.edition_admin_urls", values)))
    ):
        for query in ["", f"?member={theirs}", f"?of={of_victim['set_id'][0]}"]:
            assert is_discreet(stranger.get(f"/admin/e/year-3/{path}{query}")), path
            assert is_discreet(stranger.post(f"/admin/e/year-3/{path}{query}", form)), path
    assert all_but(own) == untouched
