"""Copies of one admin form that reach two workers at the same time."""

from concurrent.futures import ThreadPoolExecutor

from tests.compat.curator import PASSWORD, USERNAME, Curator

MAKE_OWNER = f"""
from django.contrib.auth.models import User
User.objects.create_superuser({USERNAME!r}, password={PASSWORD!r})
"""


def test_four_overlapping_copies_of_a_form_make_one_link_and_all_lead_to_it(make_site):
    site = make_site(workers=2)
    site.shell(MAKE_OWNER)
    curator = Curator(site)
    with ThreadPoolExecutor(4) as pool:
        pages = pool.map(curator.post, ["/admin/game/links/"] * 4, [{"word": "shirt"}] * 4)
    [(link_id,)] = site.sql("SELECT public_id FROM game_puzzle WHERE date IS NULL")
    assert {page.url for page in pages} == {f"{site.url}/admin/game/links/{link_id}/"}
