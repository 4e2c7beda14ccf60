import html
import io
import re

import pytest
from django.core.management import CommandError, call_command

from game.models import Edition, Kind, Role
from game.play import sets

pytestmark = pytest.mark.usefixtures("transactional_db", "clock")

SHARE = "/admin/e/paper/game/share/"


@pytest.fixture
def paper(make_edition):
    return make_edition("paper", name="The <Courier>", embed_from="example.org")


def framing(response):
    policy = response.get("Content-Security-Policy", "")
    return policy.partition("frame-ancestors ")[2], response.get("X-Frame-Options")


def embed_from(slug, *origins):
    call_command("edition", slug, "--embed-from", *origins, stdout=io.StringIO())


def code_in(response, box="embed-code"):
    return html.unescape(re.search(f'id="{box}".*?>(.*?)</textarea>', response.text)[1])


@pytest.mark.parametrize(("slug", "root"), [("main", "/"), ("paper", "/e/paper/")])
def test_the_command_opens_and_closes_one_editions_pages_to_frames(paper, client, slug, root):
    embed_from(slug, "news.example/story", "*.school.example")
    for page in ["", "archive", "practice", "challenge", "challenge/1", "nowhere"]:
        sites = "https://news.example https://*.school.example"
        assert framing(client.get(root + page)) == (sites, None)
    assert framing(client.get("/admin/login/")) == ("", "DENY")
    embed_from(slug)
    assert framing(client.get(root)) == ("'none'", "DENY")


def test_no_other_edition_and_no_admin_may_be_framed(paper, client, sign_in):
    for path in ["/", "/e/nobody/"]:
        assert framing(client.get(path)) == ("'none'", "DENY")
    assert framing(sign_in("ed", paper).get(SHARE)) == ("", "DENY")


def test_a_day_off_and_a_server_error_show_in_the_frame(make_edition, client, monkeypatch):
    make_edition("sundays", days="sun", embed_from="*")
    assert framing(client.get("/e/sundays/")) == ("*", None)
    monkeypatch.setattr("game.play.daily.describe", None)
    client.raise_request_exception = False
    failed = client.get("/e/sundays/")
    assert (failed.status_code, framing(failed)) == (500, ("*", None))


@pytest.mark.parametrize(
    ("came_from", "purpose", "allowed"),
    [
        ("http://testserver/admin/game/share/", "", "'self'"),
        ("http://testserver/archive", "iframe", "'self'"),
        ("http://testserver/archive", "", "'none'"),
        ("http://testserver/archive", "document", "'none'"),
        ("http://testserver.example/", "iframe", "'none'"),
    ],
)
def test_the_admin_may_frame_its_own_preview(paper, client, came_from, purpose, allowed):
    response = client.get("/", headers={"Referer": came_from, "Sec-Fetch-Dest": purpose})
    assert framing(response)[0] == allowed


def test_links_in_an_embedded_games_preview_work_over_plain_http(paper, client):
    response = client.get("/e/paper/archive", headers={"Referer": "http://testserver/e/paper/"})
    assert framing(response) == ("https://example.org 'self'", None)


def test_a_refused_origin_changes_nothing(paper, sign_in):
    with pytest.raises(CommandError, match=r"--embed-from: 'example.org;' is not a site's address"):
        embed_from("paper", "good.example", "example.org; script-src *")
    response = sign_in("ed", paper).post(SHARE, {"embed_from": "good.example\n'self'"})
    assert "is not a site&#x27;s address" in response.text
    assert Edition.objects.get(slug="paper").embed_from == "https://example.org"


def test_the_admin_saves_sites_and_warns_of_a_page_outside_them(paper, sign_in):
    typed = {"embed_from": "Paper.example/a-story", "page_address": "www.paper.example/game"}
    response = sign_in("ed", paper).post(SHARE, typed, follow=True)
    paper.refresh_from_db()
    assert paper.embed_from == "https://paper.example"
    assert paper.page_address == "https://www.paper.example/game"
    assert "Your page is on https://www.paper.example, which is not among" in response.text


def test_the_code_is_a_script_or_else_an_iframe_for_the_daily_a_link_or_a_set(
    paper, sign_in, plan, user
):
    editor = sign_in("ed", paper)
    script = '<script src="http://testserver/e/paper/embed.js" data-page="daily"%s async></script>'
    assert code_in(editor.get(SHARE)) == script % ""
    assert code_in(editor.get(SHARE, {"theme": '"><b>'})) == script % ""
    looks = editor.get(SHARE, {"theme": "dark", "header": "off"})
    assert code_in(looks) == script % ' data-theme="dark" data-header="off"'
    assert code_in(looks, "iframe-code") == (
        '<iframe src="http://testserver/e/paper/" title="The &lt;Courier&gt;" width="100%" '
        'height="640" loading="lazy" allow="clipboard-write; web-share" '
        'style="max-width: 520px; border: 0"></iframe>'
    )
    link = plan(paper, "otter", Role.GUESS).puzzle(Kind.LINK, paper)
    link.save()
    week = sets.create("Week 3", [plan(paper, "crane")], user, edition=paper)
    for what, path in [("link", f"challenge/{link.public_id}"), ("set", f"set/{week.public_id}")]:
        chosen = {"what": f"{what}-{path.partition('/')[2]}"}
        response = editor.get(SHARE, chosen)
        code = code_in(response) + code_in(response, "iframe-code")
        assert f'data-page="{path}"' in code
        assert f'src="http://testserver/e/paper/{path}"' in code
        assert "otter" not in code.lower()
        owner = sign_in(f"owner-of-{what}", is_superuser=True)
        assert owner.get("/admin/game/share/", chosen).status_code == 404


def test_an_editor_on_localhost_gets_the_script_and_is_told_where_it_works(paper, sign_in):
    editor, warning = sign_in("ed", paper), "works only in a page that you open on this computer"
    response = editor.get(SHARE, headers={"host": "localhost:8000"})
    assert code_in(response).startswith('<script src="http://localhost:8000/e/paper/embed.js"')
    assert warning in response.text
    assert warning not in editor.get(SHARE).text


@pytest.mark.parametrize(("root", "name"), [("/", "Wordle"), ("/e/paper/", "The <Courier>")])
def test_every_edition_serves_the_script_with_its_name(paper, client, root, name):
    response = client.get(f"{root}embed.js")
    assert response["Content-Type"] == "text/javascript; charset=utf-8"
    assert response["Cache-Control"] == "public, max-age=3600"
    assert f'"{name}"' in response.text
    assert not response.cookies


def test_no_page_carries_the_code_that_talks_to_a_host(paper, client):
    assert "wordle:save" in client.get("/embed.js").text
    assert "wordle:save" not in client.get("/e/paper/").text
    assert "embedded.js" not in client.get("/").text
