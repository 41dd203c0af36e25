import subprocess
import sys


def test_the_self_test_passes(app):
    command = [sys.executable, "-m", "psobp_desktop", "--self-test"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert result.stdout.splitlines()[-1] == "self-test passed"
