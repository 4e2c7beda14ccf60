"""The two npm sources, read straight from their tarballs and pinned by checksum."""

import hashlib
import json
import shutil
import subprocess
import tarfile
from dataclasses import dataclass
from pathlib import Path

from tools.word_bank.errors import BuildError


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    sha256: str

    @property
    def spec(self) -> str:
        return f"{self.name}@{self.version}"

    @property
    def tarball(self) -> str:
        return f"{self.name}-{self.version}.tgz"


WORD_LIST = Package(
    "word-list", "4.1.0", "c0cd6e2a112392204960e9998d79347a8ae1571dab5e3fdbfa685ef5977faedb"
)
NAUGHTY_WORDS = Package(
    "naughty-words", "1.2.0", "c34b05e10a97ec7b9e0c3dd91d09888187c0f08d0812eaea79679795585b217e"
)


def read_word_list(cache: Path) -> frozenset[str]:
    return frozenset(read_member(WORD_LIST, "words.txt", cache).split())


def read_naughty_words(cache: Path) -> frozenset[str]:
    return frozenset(json.loads(read_member(NAUGHTY_WORDS, "en.json", cache)))


def read_member(package: Package, name: str, cache: Path) -> str:
    path = cache / package.tarball
    if not path.exists():
        _fetch(package, cache)
    if hashlib.sha256(path.read_bytes()).hexdigest() != package.sha256:
        raise BuildError(f"{path} is not {package.spec} as published. Delete it and try again.")
    with tarfile.open(path) as archive:
        member = archive.extractfile(f"package/{name}")
        if member is None:
            raise BuildError(f"{path} has no file {name}.")
        return member.read().decode()


def _fetch(package: Package, cache: Path) -> None:
    way_out = f"put {package.tarball} in {cache}, or pass --tarballs"
    npm = shutil.which("npm")
    if npm is None:
        raise BuildError(f"npm is needed to fetch {package.spec}. Install it, {way_out}.")
    cache.mkdir(parents=True, exist_ok=True)
    command = [npm, "pack", package.spec, "--ignore-scripts"]
    result = subprocess.run(command, cwd=cache, capture_output=True, text=True, check=False)
    if result.returncode:
        raise BuildError(
            f"`npm pack {package.spec}` failed. Try again, {way_out}.\n{result.stderr.strip()}"
        )
