"""What each service is sent. Whatever host an address names, a stand-in on loopback answers."""

import email
import email.policy
import json
import socket
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import StreamRequestHandler, TCPServer
from threading import Thread
from types import SimpleNamespace
from urllib.parse import parse_qs, unquote, urlsplit

import pytest
from requests.adapters import HTTPAdapter

from members.chat import sending

LINK = "https://words.example/our_games/e/year-3/"
LINES = ["Year 3, 4 January 2027", "Solved by 2 of 3.", "2/6 Zoë & Co, Anne-Marie (B)", "X/6 Cy"]
TEXT = "\n".join([*LINES, "", f"Play today’s word: {LINK}"])
SLACK = "https://hooks.slack.com/services/T1/B2/s3cr3t"
MATRIX = "/_matrix/client/v3"


class Webhook(BaseHTTPRequestHandler):
    def do_POST(self):
        url, size = urlsplit(self.path), int(self.headers.get("Content-Length", 0))
        body = json.loads(self.rfile.read(size) or "null")
        request = SimpleNamespace(path=unquote(url.path), query=parse_qs(url.query), body=body)
        self.server.received.append(request)
        status, reply = self.answer(request)
        self.send_response(status)
        self.end_headers()
        self.wfile.write(reply.encode() if isinstance(reply, str) else json.dumps(reply).encode())

    do_GET = do_PUT = do_POST  # noqa: N815

    def answer(self, request):
        """Matrix has one user and one room, and would make more."""
        route = request.path.removeprefix(MATRIX)
        if route == request.path:
            return 200, {"ok": True} if route.startswith("/api/chat") else "ok"
        if route == "/login" and request.body["identifier"]["user"] != "bot":
            return 403, {"errcode": "M_FORBIDDEN"}
        if route.startswith("/join/") and route != "/join/#games:chat.test":
            return 404, {"errcode": "M_NOT_FOUND"}
        return 200, {"access_token": "t", "user_id": "@bot:chat.test", "room_id": "!r:chat.test"}

    def log_message(self, *arguments):
        pass


class Mailbox(StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 ready\r\n")
        for command in self.rfile:
            if command.upper().startswith(b"DATA"):
                self.wfile.write(b"354 go on\r\n")
                letter = b"".join(iter(self.rfile.readline, b".\r\n"))
                self.server.received.append(
                    email.message_from_bytes(letter, policy=email.policy.SMTP)
                )
            self.wfile.write(b"250 ok\r\n")


@pytest.fixture
def listen(request):
    def listen(server_class, handler):
        server = server_class(("127.0.0.1", 0), handler)
        server.received = []
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        request.addfinalizer(server.server_close)
        request.addfinalizer(server.shutdown)
        return server

    return listen


@pytest.fixture
def send_to(monkeypatch):
    send = HTTPAdapter.send

    def send_to(server):
        def send_to_stand_in(adapter, request, **options):
            request.url = f"http://127.0.0.1:{server.server_port}{request.path_url}"
            return send(adapter, request, **options)

        monkeypatch.setattr(HTTPAdapter, "send", send_to_stand_in)

    return send_to


@pytest.fixture
def post(listen, send_to):
    """Returns the requests that a post made."""
    send_to(server := listen(ThreadingHTTPServer, Webhook))

    def post(address, failure=""):
        assert sending.send_all([sending.Post(address, TEXT)]) == [failure]
        return server.received

    return post


@pytest.mark.parametrize(
    "start",
    [
        "https://prod-1.westeurope.logic.azure.com:443",
        "https://default1.2.environment.api.powerplatform.com:443/powerautomate/automations/direct",
    ],
)
def test_teams_gets_a_card_with_a_paragraph_a_line_and_a_link(post, start):
    [sent] = post(f"{start}/workflows/abc/triggers/manual/paths/invoke?api-version=1&sig=s3cr3t")
    assert sent.query["sig"] == ["s3cr3t"]
    [card] = sent.body["attachments"]
    assert card["contentType"] == "application/vnd.microsoft.card.adaptive"
    blocks = card["content"]["body"]
    assert [block["text"] for block in blocks] == [*LINES, f"Play today’s word: [{LINK}]({LINK})"]
    assert all(block["wrap"] for block in blocks)


def test_an_older_teams_webhook_gets_a_message_card(post):
    [sent] = post("https://acme.webhook.office.com/webhookb2/a-1@b-2/IncomingWebhook/c/d-4/V2e")
    assert (sent.body["@type"], sent.body["summary"]) == ("MessageCard", LINES[0])
    assert sent.body["text"].split("\n\n") == [*LINES, f"Play today’s word: [{LINK}]({LINK})"]


@pytest.mark.parametrize("path", ["services/T1/B2/s3cr3t", "triggers/T1/2/s3cr3t"])
def test_slack_gets_a_message_and_no_attachment_to_fold(post, path):
    [sent] = post(f"https://hooks.slack.com/{path}")
    assert (sent.path, sent.body) == (f"/{path}", {"text": TEXT.replace("&", "&amp;")})


def test_a_slack_bots_attachment_has_the_link_above_its_fold(post):
    [sent] = post("slack://xoxb-1-2-s3cr3t/#games:17.5")
    assert (sent.body["channel"], sent.body["thread_ts"]) == ("#games", "17.5")
    assert sent.body["attachments"][0]["text"].startswith(f"Play today’s word: {LINK}\n\nYear 3")


@pytest.mark.parametrize(
    ("query", "thread"),
    [("", {}), ("?thread_id=55", {"thread_id": ["55"]}), ("?wait=true", {})],
)
def test_discord_gets_the_text_in_the_addresses_thread_and_mentions_nobody(post, query, thread):
    [sent] = post(f"https://discord.com/api/webhooks/12/s3cr3t{query}")
    assert sent.body == {"content": TEXT, "allowed_mentions": {"parse": []}}
    assert sent.query == {"wait": ["true"], **thread}


@pytest.mark.parametrize(
    "address",
    [
        "discord://12/s3cr3t?thread_id=55",
        "https://discord.com/api/webhooks/12/s?thread_id=55&tts=no",
    ],
)
def test_an_address_with_apprises_options_still_goes_through_apprise(post, address):
    [sent] = post(address)
    assert (sent.body["content"], sent.query["thread_id"]) == (TEXT, ["55"])
    assert "avatar_url" not in sent.body


@pytest.mark.parametrize("thread", ["", "&threadKey=games"])
def test_google_chat_gets_the_text_unescaped(post, thread):
    [sent] = post(f"https://chat.googleapis.com/v1/spaces/A1/messages?key=k&token=s3%3D{thread}")
    assert (sent.body, sent.query["token"]) == ({"text": TEXT}, ["s3="])
    assert ("messageReplyOption" in sent.query) == bool(thread)


@pytest.mark.parametrize("kind", ["webhook", "other"])
@pytest.mark.parametrize(
    ("manner", "failure"),
    [
        (200, ""),
        (302, "The chat refused the post, with status 302."),
        (307, "The chat refused the post, with status 307."),
        (503, "The chat refused the post, with status 503."),
        (504, sending.UNCONFIRMED),
        ("drop", sending.UNCONFIRMED),
    ],
)
def test_each_answer_is_told_apart_and_no_redirect_is_followed(
    stand_in, send_to, kind, manner, failure
):
    send_to(stand_in)
    stand_in.manners["services"] = manner
    address = SLACK if kind == "webhook" else stand_in.address("services")
    assert sending.send_all([sending.Post(address, TEXT)]) == [failure]
    assert stand_in.requests == 1


@pytest.mark.parametrize("address", [SLACK, "json://chat.test/s3cr3t"])
def test_a_chat_that_cannot_be_found_certainly_has_no_post(address, monkeypatch):
    def find_nothing(*arguments):
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", find_nothing)
    assert sending.send_all([sending.Post(address, TEXT)]) == [sending.UNREACHABLE]


def test_matrix_gets_the_text(post):
    [sent] = [each for each in post("matrix://bot:pw@chat.test/#games") if "/send/" in each.path]
    assert sent.body == {"msgtype": "m.text", "body": TEXT}


@pytest.mark.parametrize(("user", "room", "status"), [("bot", "gmaes", 404), ("bto", "games", 403)])
def test_a_typo_in_a_matrix_address_fails_and_creates_nothing(post, user, room, status):
    refusal = f"The chat refused the post, with status {status}."
    sent = post(f"matrix://{user}:pw@chat.test/#{room}", refusal)
    routes = {each.path.removeprefix(MATRIX).split("/")[1] for each in sent}
    assert routes <= {"login", "join", "logout"}


@pytest.mark.parametrize("query", ["", "&format=text"])
def test_an_email_has_a_subject_and_its_lines(listen, query):
    server = listen(TCPServer, Mailbox)
    address = f"mailto://127.0.0.1:{server.server_address[1]}?from=a@a.test&to=b@b.test{query}"
    assert sending.send_all([sending.Post(address, TEXT)]) == [""]
    [letter] = server.received
    assert (letter["Subject"], letter.get_content_type()) == (LINES[0], "text/plain")
    assert letter.get_content().splitlines() == TEXT.splitlines()
