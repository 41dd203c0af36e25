import io
from dataclasses import replace
from zipfile import ZipFile

import numpy as np
import pytest

from psobp_engine.runtime.messages import Refusal
from psobp_engine.storage.archive import ArchiveFolder
from psobp_engine.storage.stored_run import read_run, write_run
from psobp_engine.storage.stored_values import read_value, write_value
from psobp_engine.validation.held_out import HeldOut


@pytest.mark.parametrize("contender", ["model", "linear", "none"])
def test_distributions_give_the_risks_that_were_judged(follow_up_run, contender):
    held = follow_up_run.held_out
    risks = held.distributions[contender].risks(held.scoring.horizon)
    assert risks == pytest.approx(held.forecasts[contender][:, 0])


def test_every_fold_is_numbered(follow_up_run):
    folds = np.unique(follow_up_run.held_out.fold).tolist()
    assert folds == list(range(follow_up_run.model.settings.folds))


def test_ages_are_never_before_the_exam(follow_up_run):
    held = follow_up_run.held_out
    assert (held.ages() >= held.outcome.start[:, None]).all()


def test_the_known_horizons_hold_the_models_own(follow_up_run):
    known = follow_up_run.held_out.known_horizons()
    assert all(map(known.holds, follow_up_run.model.horizons))


def test_a_run_without_distributions_has_only_its_own_horizons(follow_up_run):
    older = replace(follow_up_run.held_out, distributions={})
    assert older.known_horizons() is None
    with pytest.raises(Refusal, match="Train again"):
        older.risks(7.25)


def test_a_saved_run_gives_the_same_risks_at_any_horizon(follow_up_run):
    about = {"reduct": [], "seconds": 0, "fingerprint": ""}
    with ZipFile(io.BytesIO(), "w") as archive:
        write_run(ArchiveFolder(archive, "run"), follow_up_run)
        held = read_run(ArchiveFolder(archive, "run"), about, (), "file").held_out
    assert np.array_equal(held.risks(7.25), follow_up_run.held_out.risks(7.25))
    assert np.array_equal(held.fold, follow_up_run.held_out.fold)


def test_so_does_a_saved_test(follow_up_run):
    with ZipFile(io.BytesIO(), "w") as archive:
        write_value(ArchiveFolder(archive, "test"), follow_up_run.held_out)
        held = read_value(ArchiveFolder(archive, "test"), HeldOut)
    assert np.array_equal(held.risks(7.25), follow_up_run.held_out.risks(7.25))
