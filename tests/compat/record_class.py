"""The part of a recording that covers a class with names: spelling, a race and a lesson."""

CURATE = """
from members.classroom import lessons
from races import hosting

owls = editions.create("owls", user, name="Owls", members_only=True, **editions.PRESETS["class"])
schedule.start_today(content(owls, "frog"), user, edition=owls)
pupils = roster.add(["Ann", "Ben", "Cy"], user, edition=owls)
words = [content(owls, "believe", clue="I believe you."), content(owls, "don't")]
spelt = sets.create("Spellings", words, user, spelling=True, due=date(2027, 1, 8), edition=owls)
words = [content(owls, "shirt", note="It has buttons"), content(owls, "bird")]
race = hosting.open_race(sets.create("Quick", words, user, edition=owls), user)
made |= {
    "pupils": [each.token for each in pupils],
    "spelling": spelt.public_id,
    "race": race.pk,
    "class_code": lessons.open_lesson(owls, user).code.in_full,
}
"""
HOST = "from races import hosting; race = Race.objects.get(); hosting.%s"
EXPORTS = {"owls": ["results"]}
DOWNLOADS = [
    "/admin/e/owls/game/sets/{spelling}/report.csv",
    "/admin/e/owls/game/races/{race}/export/",
]
API = "/e/owls/api"


def _ask(site, route, body, token=None):
    reply = site.call(f"{API}/{route}", body, token)
    assert reply.ok, reply.text
    return reply.json()


def _guess(site, token, word_id, *guesses):
    for number, guess in enumerate(guesses, 1):
        body = {"wordId": word_id, "guess": guess, "tryNo": number}
        assert _ask(site, "guess", body, token)["valid"]


def _spelling_ids(site, made):
    words = _ask(site, f"sets/{made['spelling']}", None, made["pupils"][0])["puzzles"]
    return [word["wordId"] for word in words]


def play(new_context, site, made):
    """Cy gets in by the class's code. The race is left on its second word."""
    ann, ben, _cy = made["pupils"]
    names = _ask(site, "class/names", {"code": made["class_code"]})["names"]
    entering = {"code": made["class_code"], "memberId": names[2]["id"], "requestId": "r" * 21}
    made["pass"] = _ask(site, "class/enter", entering)["token"]

    believe, dont = _spelling_ids(site, made)
    _guess(site, ann, believe, "beleve", "beleive", "believe")
    _guess(site, ann, dont, "dont")
    _guess(site, made["pass"], believe, "believe")

    for token in [ann, ben]:
        _ask(site, "race/join", {}, token)
    site.shell(HOST % "start(race, 0, shuffle=False)")
    first = _ask(site, "race", None, ann)["puzzle"]["wordId"]
    _guess(site, ann, first, "short", "shirt")
    _guess(site, ben, first, "shirt")
    site.shell(HOST % "move_on(race, 1)")
    _guess(site, ann, _ask(site, "race", None, ann)["puzzle"]["wordId"], "bard")
    return {}


def calls(site, made):
    ann, ben, _cy = made["pupils"]
    _believe, dont = _spelling_ids(site, made)
    raced = {"wordId": _ask(site, "race", None, ann)["puzzle"]["wordId"], "guess": "bird"}
    return [
        (f"{API}/class/names", {"code": made["class_code"]}, None),
        (f"{API}/me", None, ann),
        (f"{API}/me", None, made["pass"]),
        (f"{API}/sets", None, ann),
        (f"{API}/sets/{made['spelling']}", None, ann),
        (f"{API}/guess", {"wordId": dont, "guess": "don't", "tryNo": 1}, ann),
        (f"{API}/guess", {"wordId": dont, "guess": "do'nt", "tryNo": 2}, ann),
        (f"{API}/race", None, ann),
        (f"{API}/guess", raced | {"tryNo": 2}, ann),
        (f"{API}/race", None, ben),
    ]
