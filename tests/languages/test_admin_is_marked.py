"""Follows every link and sends every form of the admin, and finds what is not translated.

A route that the walk does not reach fails too: give `furnish` what its page needs.
"""

import re
from collections import defaultdict
from datetime import date
from urllib.parse import parse_qs, urljoin, urlsplit

import pytest
from bs4 import BeautifulSoup
from django.conf import settings
from django.contrib import admin
from django.db import transaction
from django.test import Client
from django.utils.translation import trans_real

from game import editions
from game.editions import curators
from game.models import Edition, Kind, Puzzle, RefusedGuess, Tally, Target, Word
from game.play import links, sets
from game.worker import cache
from members import joining, roster
from members.models import Member
from races import hosting
from tests.languages import pseudo
from tests.support.admin import confirm_import

# Half of the time would go on reading these.
_BULK = re.compile(
    r'<svg xmlns.*?</svg>|<option value="\w+/[^>]*(?<!selected)>.*?</option>', re.DOTALL
)
OWN_WORDS = {"ana", "bo", "cy", "kim", "lee", "owls", "wordle", "utc", "crane", "otter", "qq", "zz"}
# A title that the admin makes up, in the edition's language.
FOR_PUPILS = "missed words"
# For a form's empty boxes, by their type or else their name.
TYPED = {"date": "2027-01-12", "word": "otter", "text": "crane", "username": "kim"}
# They raise each of the importer's kinds of question, refusal and warning.
WORD_LISTS = [
    "crane,otter\napple,shirt",
    "crane\t04/03/2040\notter\t05/03/2040",
    "crane\t14/03/2040\notter\t03/15/2040",
    "word,date,role,difficulty,qq\ncrane,2040-03-04,zz,,1\notter,1 1,,,1\nqq,,,,1\napple,,,99,1"
    "\nshirt,2027-01-01\ncrane,,blocked\ncrane,,blocked\n# qq\n---\nqqzzqq,2040-03-10,,3.5",
    "Qq zz:\ncrane - 1\notter - 2\nqq?",
    "crane otter apple shirt crane otter",
    "%PDF-1",
    '{"qq": ["crane"], "zz": 1}',
]
NAME_LISTS = [
    "Ana\nAna\nANA\nCy\nana@example.org\nKim",
    "Ana,Lee\nBo,Kim",
    "name,team\nAna,Zz\nKim,Zz\nKim,Qq",
]


class Walk:
    def __init__(self):
        self.own_words = OWN_WORDS | {
            "qqzzqq",
            "date",
            "name",
            "team",
            "role",
            "difficulty",
            *Word.objects.values_list("text", flat=True),
        }
        self.faults, self.done, self.routes = defaultdict(set), set(), set()

    def read(self, response):
        """The page, and its faults."""
        if not response["Content-Type"].startswith("text/html"):
            page, found = BeautifulSoup(), pseudo.download_faults(response)
        else:
            page = BeautifulSoup(
                _BULK.sub("", response.text).replace(FOR_PUPILS, ""), "html.parser"
            )
            found = pseudo.page_faults(page, self.own_words)
        return page, found

    def note(self, response):
        for fault in self.read(response)[1]:
            self.faults[fault].add(response.request["PATH_INFO"])

    def is_new(self, *step):
        return step not in self.done and not self.done.add(step)

    def visit(self, browser, address, data=None, follows_links=True):
        response = browser.get(address) if data is None else browser.post(address, data)
        if match := response.wsgi_request.resolver_match:
            self.routes.add(match.url_name)
        if response.status_code == 302:
            if response.url.startswith("/admin/"):
                self.visit(browser, response.url)
            return
        page, faults = self.read(response)
        targets = [urljoin(address, link["href"]) for link in page.select("a[href]")]
        forms = [each for form in page.select("form[method=post]") for each in ways_to_send(form)]
        for fault in faults:
            self.faults[fault].add(address)
        for target in targets if follows_links else []:
            # Each kind of edition has its own pages, but their filters and such are the same.
            variant = frozenset(query := parse_qs(urlsplit(target).query)) or browser
            if is_walked(target) and len(query) < 2 and self.is_new(variant, shape_of(target)):
                self.visit(browser, target)
        for action, way, values in forms:
            target = urljoin(address, action)
            if is_walked(target) and self.is_new(shape_of(target), way, frozenset(values)):
                with transaction.atomic():
                    self.visit(browser, target, values)
                    transaction.set_rollback(True)
                cache.clear()


def is_walked(address):
    """Django's own pages for users and groups are in Django's own words."""
    return address.startswith("/admin/") and not re.search("/(auth|logout|language)/", address)


def shape_of(address):
    path = re.sub(r"^/admin/(e/[^/]+/)?", "", urlsplit(address).path)
    return re.sub(r"[0-9]+|(?<=word/)[a-z]+(?=/.)|(?<=target/)[a-z]+(?=/.)", "N", path)


def ways_to_send(form):
    """By each button: as it stands, with its empty boxes filled, and with each of its actions."""
    shown, filled = {}, {}
    for box in form.select("input[name]:not([type=submit], [type=file]), textarea, select"):
        name, kind = box["name"], box.get("type")
        if box.name == "select":
            chosen = box.select_one("[selected]") or box.option
            shown[name] = chosen.get("value", "") if chosen else ""
        elif kind in ("checkbox", "radio"):
            (shown if box.has_attr("checked") else filled)[name] = box.get("value", "on")
        else:
            shown[name] = box.get("value", box.text.strip()).replace(pseudo.LETTER, "")
            if kind != "hidden" and not shown[name] and name not in ("keyboard", "embed_from"):
                filled[name] = TYPED.get(kind if kind == "date" else name, "Qq")
    shown.pop("csrfmiddlewaretoken", None)
    ways = {"shown": shown} | ({"filled": shown | filled} if filled else {})
    for option in form.select("select[name=action] option"):
        ways[option["value"]] = shown | filled | {"action": option["value"]}
    for button in form.select("button:not([type=button]), input[type=submit]"):
        pressed = {button["name"]: button.get("value", "")} if button.has_attr("name") else {}
        for way, values in ways.items():
            yield button.get("formaction", form.get("action", "")), way, values | pressed


@pytest.fixture
def furnish(plan, put, start, user, sign_in, client):
    """Gives an edition one of everything, and returns its owner's browser."""

    def furnish(edition, **account):
        owner = sign_in(f"lee{edition.pk}", edition, **account)
        owner.defaults["HTTP_ACCEPT_LANGUAGE"] = "ru"
        curators.make_owner(edition, owner.account, user)
        curators.add(edition, sign_in(f"kim{edition.pk}").account, user)
        past = plan(edition, "otter").puzzle(Kind.DAILY, edition, date=date(2027, 1, 1))
        Puzzle.objects.bulk_create([past])
        today = start(edition, "crane")
        put(edition, 6, "otter")
        link = links.create(plan(edition, "apple", clue="Qq", note="Zz"), [], user, edition=edition)
        words = [plan(edition, "shirt"), plan(edition, "apple")]
        homework = sets.create("Owls", words, user, due=date(2027, 1, 8), edition=edition)
        spelling = sets.create("Qq", words, user, spelling=True, edition=edition)
        RefusedGuess.objects.create(edition=edition, text="qqzzqq", count=3)
        editions.add_holidays([date(2027, 1, 20)], user, edition=edition)
        edition = editions.change(edition, user, tries=7, pool="own", challenges=True)
        played = [today, link, *homework.puzzles.all()]
        Tally.objects.bulk_create(
            Tally(puzzle=each, tries=n, count=n * 7) for each in [past, *played] for n in (2, 3, 5)
        )
        if edition.members_only:
            [ana, _] = roster.add(["Ana", "Bo"], user, "", {"Ana": "Qq"}, edition=edition)
            joining.open_joining(user, edition=edition)
            joining.join(edition.joining.code, "Cy", team_name="Qq", edition=edition)
            as_ana = Client(headers={"Authorization": f"Bearer {ana.token}"})
            for puzzle in [*played, *spelling.puzzles.all()]:
                for number, guess in enumerate(["otter", puzzle.answer], 1):
                    body = {"wordId": puzzle.public_id, "guess": guess, "tryNo": number}
                    as_ana.post(f"/{edition.path}api/guess", body, "application/json")
            race = hosting.open_race(homework, owner.account)
            hosting.start(race, 0, shuffle=False)
            race.racers.create(member=ana)
            race.words.first().games.create(member=ana, tries=2, won=True)
            hosting.end(race)
        return owner

    return furnish


@pytest.mark.slow
def test_no_page_of_the_admin_has_a_sentence_that_cannot_be_translated(
    make_edition, furnish, sign_in, clock, monkeypatch
):
    left_to_django = pseudo.install(monkeypatch)
    monkeypatch.setattr(admin.site.get_model_admin(Word), "list_per_page", 2)
    monkeypatch.setattr(admin.site.get_model_admin(Target), "list_per_page", 2)
    owners = {"/admin/": furnish(Edition.objects.get(), is_superuser=True)}
    for kind in ["class", "team"]:
        rules = {**editions.PRESETS[kind], "members_only": True}
        edition = make_edition(f"qq{len(owners)}", name="Owls", **rules)
        owners[f"/admin/{edition.path}"] = furnish(edition)
    walk = Walk()

    for home, owner in reversed(owners.items()):
        walk.visit(owner, home)
        walk.visit(owner, f"{home}game/history/?reveal=1")
        walk.visit(owner, f"{home}nowhere/")
    teacher, importer = owners["/admin/e/qq1/"], "/admin/e/qq1/game/import/"
    walk.note(teacher.get("/admin/game/settings/"))
    newcomer = sign_in("lee", make_edition("zz", name="Owls", **editions.PRESETS["class"]))
    newcomer.defaults = teacher.defaults
    for page in ["", "game/members/start/", "game/calendar/2027-01-04/", "game/sets/"]:
        walk.visit(newcomer, f"/admin/e/zz/{page}", follows_links=False)
    walk.visit(newcomer, "/admin/e/zz/game/calendar/2027-01-04/start/", follows_links=False)
    for text in WORD_LISTS:
        walk.note(teacher.post(importer, {"role": "target", "text": text}))
    ana = Member.objects.get(edition__slug="qq1", name="Ana").pk
    walk.visit(teacher, f"/admin/e/qq1/game/members/move/?member={ana}")
    for text in NAME_LISTS:
        walk.note(teacher.post("/admin/e/qq1/game/members/add/", {"text": text}))
    fields = {"text": "crane\nqqzzqq\notter", "schedule_from": "2027-01-06", "replace_days": "on"}
    for page in confirm_import(teacher, importer, **fields):
        walk.note(page)
    walk.note(teacher.get("/admin/e/qq1/game/history/?reveal=1"))
    stranger = Client(headers={"Accept-Language": "ru"})
    for page in ["login/", "invitation/qq/"]:
        walk.visit(stranger, f"/admin/{page}")
    walk.visit(teacher, "/admin/logout/", {})

    faults = [f"{fault} ({min(pages)})" for fault, pages in walk.faults.items()]
    routes = {each.name for each in admin.site.urlpatterns} - walk.routes
    faults += [f"not reached: {name}" for name in sorted(routes)]
    for code in dict(settings.LANGUAGES).keys() - {"en-gb"}:
        known = trans_real.translation(code)._catalog
        lacking = (each for each in left_to_django if not (each in known or (each, 0) in known))
        faults += [f"Django has no {code} for this, so mark it here: {each}" for each in lacking]
    assert not faults, "\n".join(faults)
