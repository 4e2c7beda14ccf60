"""The whole command, on miniature copies of the sources in their real formats."""

import hashlib
import io
import json
import tarfile

import pytest

from tools.word_bank import npm
from tools.word_bank.__main__ import main

SOURCE_FILES = {
    "scowl/english-words.10": "café\ncafé's\n",
    "scowl/english-words.35": "bogey\ncrane\n",
    "scowl/english-words.50": "crane\n",
    "scowl/british-words.20": "fibre\n",
    "scowl/english-words.80": "zymic\n",
    "scowl/english-upper.10": "paris\n",
    "wordnet/data.noun": (
        "  1 The licence\n"
        "01 18 n 01 Crane 0 000 | United States writer\n"
        "02 06 n 01 crane 0 000 | a hoist\n"
        '03 05 n 02 wader 0 crane 0 000 | a wading bird; "a crane flew by"\n'
        "04 10 n 01 disparagement 0 000 | belittling talk\n"
        "05 18 n 01 bogey 0 001 ;u 04 n 0000 | a kind of person\n"
    ),
    "wordnet/index.noun": "bogey n 1 1 ; 1 0 05\ncrane n 3 0 3 2 01 02 03\n",
    "wordnet/cntlist.rev": "crane%1:18:00:: 1 9\ncrane%1:05:00:: 3 4\n",
    "wordnet/verb.exc": "froze freeze\n",
    **{f"wordnet/{f}.{part}": "" for f in ("data", "index") for part in ("verb", "adj", "adv")},
    "lists/slurs.txt": "# A comment.\nzzzzz zzz\n",
    "lists/added-guesses.txt": "mochi",
    "lists/vulgar.txt": "",
    "lists/dropped-targets.txt": "",
    "lists/added-targets.txt": "",
    "lists/definitions-4.txt": "cafe noun: a small restaurant\n",
}


def pack(directory, name, member, text):
    path = directory / f"{name}-1.0.0.tgz"
    directory.mkdir(exist_ok=True)
    with tarfile.open(path, "w:gz") as archive:
        entry = tarfile.TarInfo(f"package/{member}")
        entry.size = len(text)
        archive.addfile(entry, io.BytesIO(text.encode()))
    return npm.Package(name, "1.0.0", hashlib.sha256(path.read_bytes()).hexdigest())


@pytest.fixture
def root(tmp_path, monkeypatch):
    for name, text in SOURCE_FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    tarballs = tmp_path / "tarballs"
    word_list = pack(tarballs, "word-list", "words.txt", "bogey\ncafe\ncrane\nsoare")
    monkeypatch.setattr(npm, "WORD_LIST", word_list)
    monkeypatch.setattr(npm, "NAUGHTY_WORDS", pack(tarballs, "naughty-words", "en.json", "[]"))
    easy = "export const daleChall = [\n  'bogey',\n  'crane',\n  'dog'\n]\n"
    monkeypatch.setattr(npm, "DALE_CHALL", pack(tarballs, "dale-chall", "index.js", easy))
    # The real npm is out of reach, so no test can download anything.
    monkeypatch.setenv("PATH", str(tmp_path))
    return tmp_path


def build(root, *lengths):
    folders = [f"--{n}={root / n}" for n in ("scowl", "wordnet", "tarballs", "lists", "output")]
    main([*folders, "--lengths", *(lengths or ("4", "5"))])
    return {path.name: path.read_text() for path in (root / "output").iterdir()}


def fields(fixture):
    return {row["fields"]["text"]: row["fields"] for row in json.loads(fixture)}


def test_sources_become_words_with_roles_and_levels(root, capsys):
    words = fields(build(root)["words-5.json"])
    assert [(text, word["role"], word["familiarity"]) for text, word in words.items()] == [
        ("bogey", "guess", 35),
        ("crane", "target", 35),
        ("fibre", "guess", 20),
        ("mochi", "guess", 80),
        ("soare", "guess", 80),
        ("zzzzz", "blocked", 95),
    ]
    assert "words-5.json: 5 accepted, 1 targets (1 defined), 1 blocked" in capsys.readouterr().out


def test_a_slur_of_a_length_with_no_dictionary_is_written_apart(root):
    words = fields(build(root)["words-other.json"])
    assert {text: word["role"] for text, word in words.items()} == {"zzz": "blocked"}


def test_an_added_guess_may_be_vulgar(root):
    (root / "lists/vulgar.txt").write_text("mochi")
    assert fields(build(root)["words-5.json"])["mochi"]["familiarity"] == 95


def test_a_name_is_never_the_definition_however_often_it_is_used(root):
    assert fields(build(root)["words-5.json"])["crane"]["definition"] == "noun: a wading bird"


def test_accents_are_stripped(root):
    assert fields(build(root)["words-4.json"])["cafe"]["familiarity"] == 10


def test_every_word_but_a_blocked_one_is_rated(root):
    words = fields(build(root)["words-5.json"])
    assert [text for text, word in words.items() if word["difficulty"] is None] == ["zzzzz"]


def test_one_length_built_alone_is_the_same_as_in_a_full_build(root):
    alone = build(root, "5")
    assert alone == {name: text for name, text in build(root).items() if name != "words-4.json"}


def test_the_childrens_words_are_the_easy_words_that_are_targets(root):
    assert build(root)["children.txt"] == "crane\n"


@pytest.mark.parametrize(
    ("missing", "advice"),
    [
        ("scowl/*", "apt-get install scowl"),
        ("wordnet/index.adv", "apt-get install wordnet-base"),
        ("tarballs/word-list*", "npm is needed to fetch word-list@1.0.0"),
        ("lists/slurs.txt", "slurs.txt"),
    ],
)
def test_a_missing_source_is_named_and_nothing_is_written(root, missing, advice):
    for path in root.glob(missing):
        path.unlink()
    with pytest.raises(SystemExit, match=advice):
        build(root)
    assert not (root / "output").exists()


def test_a_failed_download_shows_what_npm_said(root):
    (root / "tarballs/word-list-1.0.0.tgz").unlink()
    (root / "npm").write_text("#!/bin/sh\necho no network >&2\nexit 1\n")
    (root / "npm").chmod(0o755)
    with pytest.raises(SystemExit, match=r"(?s)npm pack word-list@1\.0\.0.*no network"):
        build(root)


def test_a_tarball_other_than_the_pinned_one_is_refused(root):
    pack(root / "tarballs", "word-list", "words.txt", "other")
    with pytest.raises(SystemExit, match=r"not word-list@1\.0\.0 as published"):
        build(root)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("vulgar.txt", "\nCrane", "vulgar.txt, line 2: 'Crane' is not 4 to 8 letters"),
        ("slurs.txt", "zz", "slurs.txt, line 1: 'zz' is not 3 to 15 letters"),
        ("added-guesses.txt", "zzzzz soare", "Added as guesses but known or blocked: soare, zzzzz"),
        ("added-targets.txt", "mochi", "Listed but in no source: mochi"),
        ("added-targets.txt", "zzzzz", "Both added as targets and ruled out: zzzzz"),
        ("definitions-5.txt", "cafe noun: a bar", "line 1: cafe is defined twice"),
        ("definitions-5.txt", "crane a bird", "line 1: the definition of crane is not of the form"),
    ],
)
def test_a_mistake_in_a_list_is_pointed_out(root, name, text, message):
    (root / "lists" / name).write_text(text)
    with pytest.raises(SystemExit, match=message):
        build(root)
