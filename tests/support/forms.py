"""Sends the form of a list's page back as a browser would."""

from html.parser import HTMLParser


class _Form(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.values, self.labelled, self.open = {}, {}, None
        self.feed(page.content.decode().partition('<form id="import"')[2])

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name, kind = attrs.get("name"), attrs.get("type")
        self.labelled[attrs.get("aria-label")] = name
        if tag in ("textarea", "select"):
            self.open = tag, name
        elif tag == "option" and ("selected" in attrs or self.open[1] not in self.values):
            self.values[self.open[1]] = attrs["value"] or ""
        elif tag == "input" and kind in ("checkbox", "radio"):
            if "checked" in attrs:
                self.values[name] = attrs.get("value", "on")
        elif tag == "input" and name and kind not in ("submit", "file"):
            self.values[name] = attrs.get("value") or ""

    def handle_data(self, data):
        if self.open and self.open[0] == "textarea":
            self.values[self.open[1]], self.open = data.removeprefix("\n"), None


def fields_of(page):
    return _Form(page).values


def name_of(page, label):
    """The name of the input with this `aria-label`."""
    return _Form(page).labelled[label]


def resend(page, **changes):
    """None unticks a box."""
    sent = {name: value for name, value in (fields_of(page) | changes).items() if value is not None}
    return page.client.post(page.wsgi_request.get_full_path(), sent, follow=True)
