import errno
import os
import shlex
import socket
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import Error
from django.http.request import split_domain_port

from game import invitations
from game.editions import curators
from wordle_site import environment, gunicorn_config, outages

EVERY_ADDRESS = {"0.0.0.0", "[::]"}
_ROOT = Path(__file__).parents[3]


def _free_address(bind: str) -> tuple[str, int]:
    """Try the address first, so that a mistake shows before the set-up and without a trace."""
    host, port = split_domain_port(f"0.0.0.0{bind}" if bind.startswith(":") else bind)
    if not host or not port or int(port) > 65535:
        raise CommandError("Give --bind as HOST:PORT, such as 127.0.0.1:8000.")
    family = socket.AF_INET6 if host.startswith("[") else socket.AF_INET
    try:
        with socket.create_server((host.strip("[]"), int(port)), family=family) as trial:
            return host, trial.getsockname()[1]
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            problem = f"Port {port} is taken: stop what uses it, or choose another"
        else:
            problem = f"This user cannot listen on {bind} here: choose another address"
        raise CommandError(f"{problem} with --bind HOST:PORT.") from None


def _command_line() -> str:
    """This program, as the operator can type it from where they are."""
    program = Path(sys.argv[0])
    words = [Path(sys.executable), program] if program.suffix == ".py" else [program]
    here = Path.cwd()
    line = shlex.join(
        str(word.relative_to(here) if word.is_relative_to(here) else word) for word in words
    )
    # Without these, the command would act on another database. A URL can hold a password.
    if environment.text("WORDLE_DATABASE_URL"):
        line = f"WORDLE_DATABASE_URL=<the same> {line}"
    if environment.text("WORDLE_DATA_DIR"):
        line = f"WORDLE_DATA_DIR={shlex.quote(str(settings.DATA_DIR))} {line}"
    return line


class Command(BaseCommand):
    help = "Prepare the site, then serve it with gunicorn."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--bind", default="127.0.0.1:8000", metavar="HOST:PORT")
        parser.add_argument("--workers", type=int, help="default: one a core, at most 4")
        parser.add_argument("--no-prepare", action="store_true")

    def handle(self, *args: Any, **options: Any) -> None:
        workers = options["workers"]
        if workers is not None and workers < 1:
            raise CommandError("Give --workers as 1 or more.")
        if settings.HTTPS and not environment.text("WORDLE_PROXY_COUNT"):
            raise CommandError(
                "WORDLE_URL is https, so this site is behind a proxy. Set WORDLE_PROXY_COUNT to "
                "the number of your proxies, which is usually 1. Otherwise all visitors share the "
                "proxy's address, and anyone's wrong passwords lock out every curator."
            )
        host, port = _free_address(options["bind"])
        if not options["no_prepare"]:
            call_command("prepare", verbosity=options["verbosity"])
        greeting = self.greeting("localhost" if host in EVERY_ADDRESS else host, port)

        # -P keeps the current directory's files from standing in for ours.
        gunicorn = [sys.executable, "-P", "-m", "gunicorn", "--bind", f"{host}:{port}"]
        gunicorn += ["--config", gunicorn_config.__file__, "--pythonpath", str(_ROOT)]
        if workers:
            gunicorn += ["--workers", str(workers)]
        # A new program in this process: signals reach gunicorn, and the set-up's memory is freed.
        told = {"_WORDLE_BOUND_HOST": host, "_WORDLE_GREETING": greeting}
        self.stdout.flush()
        os.execve(sys.executable, gunicorn, os.environ | told)

    def greeting(self, host: str, port: int) -> str:
        """gunicorn prints it once it listens, so that a link that is opened at once works."""
        address = settings.PUBLIC_URL or f"http://{host}:{port}/"
        lines = [f"Play at {address}"]
        try:
            if not curators.accounts().exists():
                token = invitations.create(invitations.Purpose.FIRST_ACCOUNT)
                link = f"{address}{invitations.PATH}{token}/"
                lines.append(f"To make the first account, open this within a day: {link}")
                lines.append(f"Or run: {_command_line()} createsuperuser")
        except Error as error:
            # Serve all the same: the site recovers when its database does.
            self.stderr.write(outages.explain(error))
        return "\n".join(lines)
