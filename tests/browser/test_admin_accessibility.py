"""axe on every page of the admin: light on a laptop, and dark on a phone."""

import pytest

from tests.browser.axe import axe_findings
from tests.support import full_admin

LOOKS = {"light": {"width": 1100, "height": 800}, "dark": {"width": 360, "height": 740}}
# The rules whose outcome a theme or a width can change.
OF_LOOKS = ["color-contrast", "link-in-text-block", "target-size", "scrollable-region-focusable"]
MAKE_ALL = "from tests.support import full_admin; print(full_admin.make_all())"
SHOW = """(theme) => {
    document.documentElement.dataset.theme = theme;
    for (const fold of document.querySelectorAll("details")) fold.open = true;
}"""
CLIPPED = """[...document.querySelectorAll(".results, #result_list textarea")].some(
    (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 1)"""


def faults_of(page):
    faults = []
    for theme, size in LOOKS.items():
        page.set_viewport_size(size)
        page.evaluate(SHOW, theme)
        found = axe_findings(page, rules=OF_LOOKS if theme == "dark" else None)
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            found.append("The page scrolls sideways.")
        if theme == "light" and page.evaluate(CLIPPED):
            found.append("A list of words is cut off.")
        faults += [f"{page.url} ({theme}) {each}" for each in found]
    return faults


@pytest.mark.slow
def test_axe_finds_nothing_and_no_page_scrolls_sideways(make_site, page):
    site = make_site(WORDLE_URL="http://127.0.0.1:{port}/")
    admin, token, seen, faults = f"{site.url}/admin/", site.shell(MAKE_ALL), set(), []

    def check(address):
        page.goto(address)
        faults.extend(faults_of(page))

    def fetch(address):
        reply = page.request.get(address)
        assert reply.ok, address
        return reply.text() if "html" in reply.headers["content-type"] else None

    def sign_in(name):
        page.context.clear_cookies()
        page.goto(admin)
        page.get_by_label("Username").fill(name)
        page.get_by_label("Password").fill(full_admin.PASSWORD)
        with page.expect_navigation():
            page.get_by_role("button", name="Log in").click()

    for path in ["login/", f"invitation/{token}/", "invitation/used/"]:
        check(admin + path)
    sign_in("lee")
    for slug in full_admin.SLUGS.values():
        for address, _ in full_admin.crawl(f"{admin}e/{slug}/", fetch, seen):
            check(address)
    for path in ["accounts/", "e/owls/no-such-page/"]:
        check(admin + path)
    sign_in("root")
    for address, _ in full_admin.crawl(admin, fetch, seen):
        check(address)
    page.goto(f"{admin}accounts/")
    with page.expect_navigation():
        page.get_by_role("button", name="Invite").click()
    faults += faults_of(page)

    assert len(seen) > 40
    assert not faults, "\n".join(faults)
