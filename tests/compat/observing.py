"""What users can see of a site, through its commands, its API and its admin."""

import hashlib
import io
import json
from urllib.parse import urljoin, urlsplit

from PIL import Image

from tests.compat.curator import admin_path, parse

# When the sites were recorded, and a day by which every scheduled word has been played.
RECORDED_AT, LATER = "2027-01-04T12:15:00Z", "2027-02-15T12:00:00Z"
# One process for them all, since starting Django takes longer than most exports.
RUN_COMMANDS = """
import io, json, shlex
from django.core.management import call_command
def output(command):
    call_command(*shlex.split(command), stdout=(written := io.StringIO()))
    return written.getvalue()
print(json.dumps([output(command) for command in {commands!r}]))
"""


def outputs(site, commands):
    return json.loads(site.shell(RUN_COMMANDS.format(commands=commands)))


def _fingerprint(export, watched):
    """The digest decides. The watched words' lines are there to explain a difference."""
    lines = export.splitlines()
    return {
        "watched": [line for line in lines if line.partition(",")[0] in watched],
        "lines": len(lines),
        "sha256": hashlib.sha256(export.encode()).hexdigest(),
    }


def exports(site, editions):
    commands = {}
    for slug, edition in editions.items():
        for subject in ["words", "schedule", *(["results"] if edition["members"] else [])]:
            commands[f"export_{subject} --edition {slug}"] = set(edition["watched"].split())
    return {
        command: _fingerprint(output, watched) if "export_words" in command else output
        for (command, watched), output in zip(
            commands.items(), outputs(site, list(commands)), strict=True
        )
    }


def downloads(curator, editions):
    """The exports that only the admin has."""
    paths = [
        f"{admin_path(slug)}game/export/{subject}/"
        for slug, edition in editions.items()
        for subject in (["members", "grid"] if edition["members"] else ["readership"])
    ]
    return curator.download(paths)


def targets_in_each_pool(site, slugs):
    """Which words a curator chose shows only when the pool changes. This changes it."""
    cases = [(slug, pool) for slug in slugs for pool in ["own", "children", "standard"]]
    commands = []
    for slug, pool in cases:
        commands += f"edition {slug} --pool {pool}", f"export_words --edition {slug} --role target"
    return {
        f"{slug}, {pool}": _fingerprint(export, ())
        for (slug, pool), export in zip(cases, outputs(site, commands)[1::2], strict=True)
    }


def reply(site, call):
    response = site.call(call["path"], call.get("body"), call.get("token"))
    if response.headers["Content-Type"] == "image/png":
        image = Image.open(io.BytesIO(response.content)).convert("RGB")
        content = {"colour": list(image.getpixel((image.width // 2, image.height // 2)))}
    else:
        content = response.json()
    return call | {"status": response.status_code, "reply": content}


def _text(element):
    return " ".join(element.get_text(" ").split())


def history(curator, slug):
    """Each entry's text, and whether it links to a page that opens and is about its subject."""
    home = admin_path(slug)
    address, entries, pages = f"{curator.url}{home}game/history/?reveal=1", [], {}

    def leads_somewhere(link):
        if link["href"] not in pages:
            pages[link["href"]] = curator.get(link["href"])
        page = pages[link["href"]]
        # Django sends the link of an object that is gone to the home page.
        if not page.ok or urlsplit(page.url).path in {home, "/admin/"}:
            return False
        return not link.text.isupper() or link.text.casefold() in _text(parse(page)).casefold()

    while address:
        response = curator.get(address)
        assert response.ok, address
        page = parse(response)
        for row in page.select("#content tr:has(td)"):
            entries.append({"text": _text(row), "leads": bool(row.a and leads_somewhere(row.a))})
        older = page.find("a", string=lambda text: text and "Older" in text)
        address = older and urljoin(address, older["href"])
    return entries


def broken_pages(curator, slug):
    """Those of the pages on an edition's home page and menu that do not open."""
    home = admin_path(slug)
    links = {link["href"] for link in parse(curator.get(home)).select(f"a[href^='{home}game/']")}
    # An address with a number is a recent edit's, which `history` covers.
    links = {link for link in links if not any(map(str.isdigit, link.removeprefix(home)))}
    assert len(links) > 5
    return [link for link in sorted(links) if not curator.get(link).ok]
