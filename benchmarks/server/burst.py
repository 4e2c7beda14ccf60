"""A whole school pressing Enter at once. The tests use this too."""

import json
from collections.abc import Sequence
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPMessage
from typing import NamedTuple


class Reply(NamedTuple):
    status: int
    headers: HTTPMessage
    body: bytes


def burst(
    port: int, path: str, bodies: Sequence[object], headers: Sequence[dict[str, str]] = ()
) -> list[Reply]:
    """Send each body on a connection of its own before reading any reply. None makes a GET."""
    with ExitStack() as stack:
        clients = [HTTPConnection("127.0.0.1", port, timeout=60) for _ in bodies]
        for client in clients:
            stack.enter_context(closing(client)).connect()
        for client, body, own in zip(clients, bodies, headers or [{}] * len(bodies), strict=True):
            if body is None:
                client.request("GET", path, headers={"Accept-Encoding": "gzip"} | own)
            else:
                content = json.dumps(body).encode()
                client.request("POST", path, content, {"Content-Type": "application/json"} | own)
        replies = []
        for client in clients:
            response = client.getresponse()
            replies.append(Reply(response.status, response.headers, response.read()))
            client.close()
        return replies
