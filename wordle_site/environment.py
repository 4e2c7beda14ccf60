"""Readers for the WORDLE_* variables. A bad value gets one sentence that names the fix."""

import os
import secrets
import tempfile
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port

from game.rules.languages import LANGUAGES
from game.rules.words import DEFAULT_LENGTH, LANGUAGE, LENGTHS, MAX_LENGTH, MIN_LENGTH


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def _bad(name: str, wanted: str) -> ImproperlyConfigured:
    # The value is left out because URLs can hold passwords.
    return ImproperlyConfigured(f"Set {name} to {wanted}.")


def flag(name: str) -> bool:
    value = text(name, "0").lower()
    if value not in {"1", "true", "yes", "on", "0", "false", "no", "off"}:
        raise _bad(name, "1 for on or 0 for off")
    return value in {"1", "true", "yes", "on"}


def count(name: str, default: int) -> int:
    value = text(name, str(default))
    if not value.isdecimal():
        raise _bad(name, "a whole number, 0 or more")
    return int(value)


def lengths(name: str) -> list[int]:
    values = text(name, str(DEFAULT_LENGTH)).replace(",", " ").split()
    if not values or not set(values) <= {str(length) for length in LENGTHS}:
        raise _bad(name, f"lengths from {MIN_LENGTH} to {MAX_LENGTH}, such as 5 or 5,6")
    return sorted({int(value) for value in values})


def language(name: str) -> str:
    code = text(name, LANGUAGE).lower()
    if code not in LANGUAGES:
        raise _bad(name, f"one of {', '.join(LANGUAGES)}")
    return code


def time_zone(name: str) -> str:
    try:
        return ZoneInfo(text(name, "UTC")).key
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise _bad(name, "a time zone's name, such as Europe/London or America/New_York") from None


def public_url(name: str) -> SplitResult | None:
    if not text(name):
        return None
    wanted = "the address that players open, such as https://example.org/wordle/"
    try:
        url = urlsplit(text(name))
        port = url.port
    except ValueError:
        raise _bad(name, wanted) from None
    host, _ = split_domain_port(url.netloc)
    if url.scheme not in {"http", "https"} or not host or url.query or url.fragment:
        raise _bad(name, wanted)
    # Browsers leave a default port out of the Origin header.
    usual_port = port in {None, 443 if url.scheme == "https" else 80}
    return url._replace(netloc=host if usual_port else f"{host}:{port}", path=url.path.rstrip("/"))


def data_dir(name: str, default: Path) -> Path:
    try:
        path = Path(text(name, str(default))).expanduser().absolute()
    except RuntimeError:
        raise _bad(name, "a full path, as that home directory is unknown") from None
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path).close()
    except OSError as error:
        raise _bad(
            name, f"a directory that this user can write ({path}: {error.strerror})"
        ) from None
    return path


def _write_key(path: Path) -> None:
    # Linking a finished file means that racing or killed processes never leave half a key.
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(secrets.token_urlsafe(50))
        draft.flush()
        os.fsync(draft.fileno())
        with suppress(FileExistsError):
            path.hardlink_to(draft.name)


def secret_key(name: str, path: Path) -> str:
    if text(name):
        return text(name)
    try:
        if not path.exists():
            _write_key(path)
        return path.read_text().strip()
    except OSError as error:
        wanted = f"a secret, or let this user keep one in {path} ({error.strerror})"
        raise _bad(name, wanted) from None


def _require_extra(name: str, module: str, extra: str) -> None:
    if find_spec(module) is None:
        raise ImproperlyConfigured(f"{name} needs the {extra} extra: pip install '.[{extra}]'.")


def database(name: str, default_file: Path) -> dict[str, Any]:
    wanted = "postgres://USER:PASSWORD@HOST/NAME or sqlite:////PATH"
    config: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": str(default_file)}
    try:
        if text(name):
            config = dict(dj_database_url.parse(text(name)))
    except ValueError:
        raise _bad(name, wanted) from None

    if config["ENGINE"] == "django.db.backends.sqlite3":
        if config["NAME"] == ":memory:" or config.get("OPTIONS"):
            raise _bad(name, wanted)
        config["ENGINE"] = "game.worker.sqlite"
        options: dict[str, Any] = {
            # A deferred transaction that reads and then writes fails at once under a race.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
        }
    elif config["ENGINE"] == "django.db.backends.postgresql":
        _require_extra(name, "psycopg_pool", "postgres")
        from wordle_site.postgres import Connection

        pool = {
            "connection_class": Connection,
            # A worker has hundreds of threads, and PostgreSQL allows 100 connections by default.
            "min_size": 1,
            "max_size": 4,
            "timeout": 3,
            # The pool doubles its pause between tries until this long has passed, then starts anew.
            "reconnect_timeout": 5,
        }
        options = {"pool": pool, "connect_timeout": 3}
        # Behind PgBouncer, the next fetch may go to a connection that lacks the cursor.
        config["DISABLE_SERVER_SIDE_CURSORS"] = True
        config["CONN_HEALTH_CHECKS"] = True
    else:
        raise _bad(name, wanted)
    return config | {"OPTIONS": options | config.get("OPTIONS", {})}


def cache(name: str) -> dict[str, Any]:
    if not text(name):
        return {
            "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
            "OPTIONS": {"MAX_ENTRIES": 10_000},
        }
    _require_extra(name, "redis", "redis")
    from redis import ConnectionPool

    try:
        ConnectionPool.from_url(text(name))
    except ValueError:
        raise _bad(name, "a Redis URL, such as redis://127.0.0.1:6379/0") from None
    return {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": text(name),
        "OPTIONS": {"socket_connect_timeout": 0.25, "socket_timeout": 0.25},
    }
