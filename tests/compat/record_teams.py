"""The part of a recording that covers a firm in three zones, with a chat and an invitation."""

CURATE = """
from game import invitations
from members import teams
from members.chat import connecting

firm = editions.create(
    "firm", user, name="The Firm", members_only=True, time_zone="Europe/Berlin",
    **editions.PRESETS["team"],
)
# It is the 5th in Auckland already, so Aroha, who moves there, finishes the 4th first.
zones = {"Auckland": "Pacific/Auckland", "Berlin": "", "San Francisco": "America/Los_Angeles"}
schedule.start_today(content(firm, "apple"), user, edition=firm)
schedule.set_days({date(2027, 1, 5): content(firm, "otter")}, user, edition=firm)
cities = [teams.make(name, user, zone, edition=firm) for name, zone in zones.items()]
people = roster.add(["Aroha", "Bert", "Sam", "Nomad"], user, edition=firm)
teams.move({team: [each.pk] for team, each in zip(cities, people)}, user, edition=firm)
firm.refresh_from_db()
connecting.save(address, 17, user, edition=firm)
made |= {
    "people": [each.token for each in people],
    "invitation": invitations.create(invitations.Purpose.CURATOR, sender=owner, edition=firm),
}
"""
EXPORTS = {"firm": ["results", "schedule"]}
DOWNLOADS = ["/admin/e/firm/game/export/members/", "/admin/e/firm/game/export/grid/"]
API = "/e/firm/api"


def play(new_context, site, made):
    games = [["apple"], ["slate", "apple"], ["slate", "maple", "apple"]]
    for token, guesses in zip(made["people"], games, strict=False):
        word_id = site.call(f"{API}/daily", None, token).json()["wordId"]
        for number, guess in enumerate(guesses, 1):
            body = {"wordId": word_id, "guess": guess, "tryNo": number}
            reply = site.call(f"{API}/guess", body, token).json()
        assert reply["correct"], reply
    return {}


def calls(site, made):
    aroha, bert, _sam, _nomad = made["people"]
    return [
        *((f"{API}/daily", None, token) for token in made["people"]),
        *((f"{API}/{route}", None, each) for route in ["me", "table"] for each in [aroha, bert]),
    ]
