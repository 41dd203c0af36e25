import subprocess
import sys


def test_the_self_test_passes_and_keeps_its_files(app, tmp_path):
    kept = tmp_path / "kept"
    command = [sys.executable, "-m", "psobp_desktop", "--self-test", "--keep", kept]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert result.stdout.splitlines()[-1] == "self-test passed"
    assert {path.suffix for path in kept.iterdir()} == {".psobp", ".psobproj", ".docx", ".pdf"}
