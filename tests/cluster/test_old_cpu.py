import platform
import shutil
import subprocess
import sys

import pytest

# Too new a numpy dies as it loads. A whole site under the emulator would be slow to say the same.
SUMS = "import numpy; print((numpy.ones((9, 9)) @ numpy.log2(numpy.full(9, 8))).sum())"


@pytest.mark.skipif(platform.machine() != "x86_64", reason="kvm64 runs only an x86-64 Python")
def test_the_pinned_numpy_runs_on_a_kvm64_cpu(tmp_path):
    assert shutil.which("qemu-x86_64"), "This test needs qemu-user."
    command = ["qemu-x86_64", "-cpu", "kvm64", sys.executable, "-c", SUMS]
    assert subprocess.check_output(command, cwd=tmp_path, text=True) == "243.0\n"
