"""Debian's Firefox and WebKit, driven by WebDriver commands.

Playwright drives only its own builds of them, and Selenium needs geckodriver, which Debian lacks.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

import requests

from tests.support.site import free_port, wait_until

# Each command that the tests use: its name in Firefox's Marionette, and its route over HTTP.
ROUTES = {
    "Navigate": ("POST", "url"),
    "ExecuteScript": ("POST", "execute/sync"),
    "PerformActions": ("POST", "actions"),
    "SetWindowRect": ("POST", "window/rect"),
    "TakeScreenshot": ("GET", "screenshot"),
}

# No telemetry, updates or downloads. WebKit's MiniBrowser and its driver have none to switch off.
FIREFOX_PREFERENCES = {
    "app.normandy.enabled": False,
    "app.shield.optoutstudies.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.search.update": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "nimbus.rollouts.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.unified": False,
    # For any service not named above. The site is at 127.0.0.1, which needs no look-up.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
}


@contextmanager
def running(home, name, *arguments, stdout=None, **env):
    """Run a program with an empty home, and end it and its children afterwards."""
    program = shutil.which(name)
    assert program, f"These tests need {name}: see docs/contributing.md."
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8", **env}
    command = [program, *map(str, arguments)]
    with subprocess.Popen(command, env=env, stdout=stdout, start_new_session=True) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def connect(port):
    return wait_until(lambda: socket.create_connection(("127.0.0.1", port), timeout=120), 120)


@contextmanager
def firefox(home):
    port = free_port()
    preferences = FIREFOX_PREFERENCES | {"marionette.port": port}
    (home / "user.js").write_text(
        "".join(f'user_pref("{name}", {json.dumps(to)});\n' for name, to in preferences.items())
    )
    options = "--headless", "--marionette", "--no-remote", "--profile", home
    # Without the second, a released Firefox ignores `services.settings.server`.
    env = {"MOZ_CRASHREPORTER_DISABLE": "1", "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with (
        running(home, "firefox-esr", *options, **env) as process,
        connect(port) as connection,
        connection.makefile("rb") as replies,
    ):
        # A message is its length in bytes, a colon, and JSON.
        def receive():
            length = b""
            while (byte := replies.read(1)) != b":":
                assert byte, "Firefox has gone."
                length += byte
            return json.loads(replies.read(int(length)))

        def send(command, **parameters):
            name = command if ":" in command else f"WebDriver:{command}"
            message = json.dumps([0, 1, name, parameters])
            connection.sendall(f"{len(message)}:{message}".encode())
            _, _, error, result = receive()
            assert error is None, error
            return result.get("value")

        receive()
        send("NewSession")
        yield send
        # As a person closes it, so that its profile is whole for another visit.
        send("Marionette:Quit")
        process.wait(60)


@contextmanager
def desktop(home):
    """An X server. Gives the environment in which WebKit runs on it."""
    screen = "-displayfd", 1, "-screen", 0, "1920x1080x24", "-nolisten", "tcp"
    with running(home, "Xvfb", *screen, stdout=subprocess.PIPE) as xvfb:
        # There is no graphics card, and no desktop to offer accessibility or settings.
        yield {
            "DISPLAY": f":{int(xvfb.stdout.readline())}",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "NO_AT_BRIDGE": "1",
            "GSETTINGS_BACKEND": "memory",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        }


@contextmanager
def webkit(home):
    port = free_port()
    with desktop(home) as env, running(home, "WebKitWebDriver", f"--port={port}", **env):
        connect(port).close()

        def call(method, path, body):
            url = f"http://127.0.0.1:{port}/{path}"
            reply = requests.request(method, url, json=body or None, timeout=120)
            value = reply.json()["value"]
            # The driver can go on waiting for a page that has loaded: `Window.open` checks.
            assert reply.ok or (path.endswith("/url") and value["error"] == "timeout"), value
            return value

        capabilities = {"alwaysMatch": {"timeouts": {"pageLoad": 15_000}}}
        session = call("POST", "session", {"capabilities": capabilities})["sessionId"]

        def send(command, **parameters):
            method, route = ROUTES[command]
            return call(method, f"session/{session}/{route}", parameters)

        yield send
