"""A curator who uses a running site's admin over HTTP."""

from urllib.parse import urljoin

import requests
from bs4 import BeautifulSoup

USERNAME, PASSWORD = "owner", "a password for tests"


def admin_path(slug):
    return "/admin/" if slug == "main" else f"/admin/e/{slug}/"


def parse(response):
    return BeautifulSoup(response.text, "html.parser")


def _values(form):
    """What a browser sends from a form that nobody has typed in."""
    values = {box["name"]: box.text.removeprefix("\n") for box in form.select("textarea")}
    for option in form.select("select option[selected]"):
        values[option.find_parent("select")["name"]] = option["value"]
    for box in form.select("input[name]:not([type=submit], [type=file])"):
        if box.get("type") not in {"checkbox", "radio"} or box.has_attr("checked"):
            values[box["name"]] = box.get("value", "")
    return values


class Curator:
    def __init__(self, site):
        self.url, self.session = site.url, requests.Session()
        self.submit("/admin/login/?next=/admin/", username=USERNAME, password=PASSWORD)

    def get(self, path):
        return self.session.get(urljoin(self.url, path), timeout=120)

    def post(self, path, values, files=None):
        token = next(each.value for each in self.session.cookies if "csrf" in each.name)
        values = values | {"csrfmiddlewaretoken": token}
        response = self.session.post(urljoin(self.url, path), values, files=files, timeout=120)
        assert response.ok, (path, response.status_code)
        return response

    def submit(self, path, files=None, **typed):
        """Fill in the form that has these fields, and save it in spite of any warning."""
        response = self.get(path)
        for _ in range(2):
            form = parse(response).find(attrs={"name": next(iter(typed))}).find_parent("form")
            response = self.post(path, _values(form) | typed, files)
            if response.history:
                return response
        raise AssertionError(f"{path} refused {typed}: {parse(response).select('.errorlist')}")

    def _row(self, slug, word):
        rows = parse(self.get(f"{admin_path(slug)}game/word/?q={word}")).select("#result_list tr")
        return rows[1]

    def edit_word(self, slug, word, **typed):
        self.submit(self._row(slug, word).a["href"], **typed)

    def act_on(self, slug, word, action):
        ticked = self._row(slug, word).find(attrs={"name": "_selected_action"})["value"]
        values = {"action": action, "_selected_action": ticked, "confirmed": 1, "unblock": 1}
        assert self.post(f"{admin_path(slug)}game/word/", values).history

    def download(self, paths):
        """Each file's text, without the site's address."""
        replies = {path: self.get(path) for path in paths}
        for path, reply in replies.items():
            assert reply.headers["Content-Type"].startswith("text/csv"), path
        return {path: each.content.decode().replace(self.url, "") for path, each in replies.items()}
