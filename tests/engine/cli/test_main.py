import subprocess
import sys

import pytest

TRAIN = "train cases.csv --onset-age onset_age --out m.psobp"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("inspect none.csv", "Cannot open none.csv"),
        (f"{TRAIN} --set hiden=3", "no setting “hiden”"),
        (f"{TRAIN} --set hidden", "NAME=VALUE"),
        (f"{TRAIN} --seed -1", "seed must be"),
        (f"{TRAIN} --attributes height", "no column “height”"),
        (f"{TRAIN} --event sex", "Which marks someone who had the onset"),
        (f"{TRAIN} --set learning_rate=2", "diverged"),
        (f"{TRAIN} --encoding nope", "encoding"),
        (f"{TRAIN} --out no/m.psobp", "existing folder"),
        (f"{TRAIN} --out cases.csv", "is an input"),
        (f"{TRAIN} --kind sex=colour", "“colour” is not a known kind"),
        (f"{TRAIN} --unit weight=bushel", "“bushel” is not a known unit"),
        (f"{TRAIN} --meaning height=height", "no column “height”"),
        ("predict cases.csv cases.csv", "not a PSO-BP model"),
    ],
)
def test_bad_input_exits_with_2_and_writes_nothing(psobp, line, cause):
    assert cause in psobp.refusal(line)


def test_no_command_is_imported_before_it_runs():
    script = "import sys, psobp_engine.cli.main; assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], check=True)
