"""The two kinds of bearer token: a member's own, and a day's pass."""

import re

from django.utils.crypto import salted_hmac

# No member's own token is this long. static/js/members/links.js has the same pattern.
_DAY_PASS = re.compile("day[0-9a-f]{32}")


def day_pass(seed: str) -> str:
    # A typed name in the seed may hold a lone surrogate.
    return f"day{salted_hmac(__name__, ascii(seed), algorithm='sha256').hexdigest()[:32]}"


def is_day_pass(token: str) -> bool:
    return bool(_DAY_PASS.fullmatch(token))
