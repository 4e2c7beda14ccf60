"""Fetches a source once, with its registry's own client, and checks it at every use."""

import hashlib
import shutil
import subprocess
from pathlib import Path

from platformdirs import user_cache_path

from tools.word_bank.errors import BuildError

CACHE = user_cache_path("wordle-word-bank")


def download(spec: str, path: Path, sha256: str, command: list[str]) -> Path:
    """`command` saves the file in the directory that it is run in."""
    if not path.exists():
        _fetch(spec, path, command)
    if hashlib.sha256(path.read_bytes()).hexdigest() != sha256:
        raise BuildError(f"{path} is not {spec} as published. Delete it and try again.")
    return path


def _fetch(spec: str, path: Path, command: list[str]) -> None:
    way_out = f"or put {path.name} in {path.parent}"
    if shutil.which(command[0]) is None:
        raise BuildError(f"{command[0]} is needed to fetch {spec}. Install it, {way_out}.")
    path.parent.mkdir(parents=True, exist_ok=True)
    result = subprocess.run(command, cwd=path.parent, capture_output=True, text=True, check=False)
    if result.returncode:
        raise BuildError(
            f"`{' '.join(command)}` failed. Try again, {way_out}.\n{result.stderr.strip()}"
        )
