"""Who leads a race: the fewest tries, then the least time."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from races.models import Race, RaceGame

MOST_LEADERS = 5
# With only one left out, everyone could tell who is last.
FEWEST_LEFT_OUT = 2


class Standing(NamedTuple):
    place: int
    member_id: int
    name: str
    solved: int
    tries: int
    milliseconds: int

    @property
    def seconds(self) -> float:
        return round(self.milliseconds / 1000, 1)


def of(race: Race, words: int) -> list[Standing]:
    """Everyone's, after this many words.

    A word that was not solved counts as one try more than it allows, and as its slowest solver's
    time. So it does for someone who came after it.
    """
    allowed = dict(race.words.filter(position__lte=words).values_list("pk", "puzzle__max_tries"))
    won = RaceGame.objects.filter(word__in=list(allowed), won=True)
    wins: dict[int, dict[int, tuple[int, int]]] = defaultdict(dict)
    slowest = dict.fromkeys(allowed, 0)
    for member_id, word, tries, taken in won.values_list("member", "word", "tries", "milliseconds"):
        wins[member_id][word] = tries, taken
        slowest[word] = max(slowest[word], taken)
    misses = {word: ((most or 0) + 1, slowest[word]) for word, most in allowed.items()}

    totals = []
    for member_id, name in race.racers.order_by("pk").values_list("member", "member__name"):
        scores = (misses | wins[member_id]).values()
        tries, taken = (sum(score[part] for score in scores) for part in (0, 1))
        totals.append(Standing(0, member_id, name, len(wins[member_id]), tries, taken))
    totals.sort(key=lambda each: (each.tries, each.milliseconds))
    places: dict[tuple[int, int], int] = {}
    return [
        each._replace(place=places.setdefault((each.tries, each.milliseconds), number))
        for number, each in enumerate(totals, 1)
    ]


def leaders(standings: Sequence[Standing]) -> list[Standing]:
    """Those whom the class may see ranked. The smallest race still has a winner."""
    most = min(MOST_LEADERS, max(1, len(standings) - FEWEST_LEFT_OUT))
    return [each for each in standings[:most] if each.solved]
