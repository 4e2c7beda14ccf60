import platform
import shutil
import subprocess
import sys

import pytest

from tests.support.site import ROOT

ANALYSE = """
import brotli, psycopg
from django.test import Client
client = Client(headers={"Host": "localhost"})
game = {"wordId": client.get("/api/daily").json()["wordId"], "guesses": ["otter", "crane"]}
turns = client.post("/api/analysis", game, "application/json").json()["turns"]
print([turn["guess"] for turn in turns])
"""


@pytest.mark.skipif(platform.machine() != "x86_64", reason="kvm64 runs only an x86-64 Python")
def test_the_pinned_packages_analyse_a_game_on_a_kvm64_cpu(copy_site):
    assert shutil.which("qemu-x86_64"), "This test needs qemu-user."
    site = copy_site()
    site.schedule("2027-01-04", "crane")
    python = ["qemu-x86_64", "-cpu", "kvm64", sys.executable]
    command = [*python, ROOT / "manage.py", "shell", "--verbosity", "0", "--command", ANALYSE]
    printed = subprocess.check_output(command, env=site.env, cwd=site.data_dir, text=True)
    assert printed == "['otter', 'crane']\n"
