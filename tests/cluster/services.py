"""Programs that these tests start on loopback."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

from tests.support.site import wait_until

# Root may write any file. In a user namespace, under another number, it is an ordinary owner.
AS_ORDINARY_USER = ["unshare", "--user", "--map-user=1000", "--map-group=1000"]


@contextmanager
def daemon(port, name, *arguments):
    program = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, f"These tests need {name}."
    with subprocess.Popen([program, *map(str, arguments)], stdout=subprocess.DEVNULL) as process:
        try:
            wait_until(lambda: socket.create_connection(("127.0.0.1", port)).close() is None)
            yield process
        finally:
            process.terminate()


def write_certificate(directory):
    request = "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
    names = "-subj /CN=localhost -addext subjectAltName=DNS:localhost"
    subprocess.run(f"{request} {names}".split(), cwd=directory, check=True, capture_output=True)
    return directory / "fullchain.pem"
