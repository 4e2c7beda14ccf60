"""Two servers behind nginx and TLS, under a sub-path, sharing PostgreSQL and Redis."""

from contextlib import ExitStack
from types import SimpleNamespace

import pytest
import requests

from tests.cluster.services import daemon, write_certificate
from tests.compat.conftest import empty_site, released_fixtures  # noqa: F401
from tests.support import postgres
from tests.support.site import ROOT, Site, free_port

RATE_LIMIT = 1000


def write_nginx_config(directory, port, servers):
    """The shipped file, with only its addresses and paths changed."""
    site = (ROOT / "deploy/nginx.conf").read_text()
    for shipped, ours in {
        "127.0.0.1:8000 ": f"127.0.0.1:{servers[0].port} ",
        "127.0.0.1:8001 ": f"127.0.0.1:{servers[1].port} ",
        "listen 80;": f"listen 127.0.0.1:{free_port()};",
        "listen 443 ": f"listen 127.0.0.1:{port} ",
        "example.org": "localhost",
        "/etc/ssl/wordle": str(directory),
    }.items():
        assert shipped in site
        site = site.replace(shipped, ours)
    kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    scratch = " ".join(f"{kind}_temp_path {directory}/{kind};" for kind in kinds)
    (directory / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {directory}/pid; error_log stderr; events {{}}\n"
        f"http {{ access_log off; {scratch}\n{site} }}"
    )
    return directory / "nginx.conf"


@pytest.fixture(scope="module")
def cluster(prepared_site, tmp_path_factory):
    directory = tmp_path_factory.mktemp("cluster")
    port, redis_port = free_port(), free_port()
    url = f"https://localhost:{port}/games/wordle"
    with ExitStack() as stack:
        database = stack.enter_context(postgres.running())
        redis = ["--bind", "127.0.0.1", "--port", redis_port, "--save", "", "--dir", directory]
        cache = stack.enter_context(daemon(redis_port, "redis-server", *redis))
        servers = [
            Site(
                directory / name,
                TEST_FIXTURES=prepared_site.env["TEST_FIXTURES"],
                WORDLE_URL=f"{url}/",
                WORDLE_PROXY_COUNT=1,
                WORDLE_RATE_LIMIT=RATE_LIMIT,
                WORDLE_SECRET_KEY="the same on both servers",
                WORDLE_DATABASE_URL=database.url,
                WORDLE_CACHE_URL=f"redis://127.0.0.1:{redis_port}/0",
            )
            for name in ["first", "second"]
        ]
        # Both prepare the empty database at once, as two machines started together would.
        for server in servers:
            stack.callback(server.kill)
            server.set_time("2027-01-04T12:00:00Z")
            server.spawn(ROOT / "manage.py", "serve", "--bind", f"127.0.0.1:{server.port}")
        for server in servers:
            server.wait_for_answer()

        certificate = write_certificate(directory)
        config = write_nginx_config(directory, port, servers)
        stack.enter_context(daemon(port, "nginx", "-e", "stderr", "-c", config))
        proxy = stack.enter_context(requests.Session())
        proxy.trust_env = False
        proxy.verify = str(certificate)
        yield SimpleNamespace(
            url=url, proxy=proxy, servers=servers, database=database, cache=cache, limit=RATE_LIMIT
        )
