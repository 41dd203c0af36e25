"""A run's model, curves and held-out forecasts within a project."""

from dataclasses import replace

import numpy as np

from psobp_engine.model.figures import BASELINES, MODEL, Validation
from psobp_engine.runtime.messages import Message
from psobp_engine.storage.archive import ArchiveFolder
from psobp_engine.storage.migrations import Json
from psobp_engine.storage.model_file import model_bytes, parse_model
from psobp_engine.storage.schemas.version_1 import TRACE_ARRAYS
from psobp_engine.storage.stored_values import has_value, read_value, write_value
from psobp_engine.survival.outcome import Outcome
from psobp_engine.training.replay import Replay
from psobp_engine.training.run import Run
from psobp_engine.training.trace import Trace
from psobp_engine.validation.distributions import Distributions
from psobp_engine.validation.held_out import HeldOut
from psobp_engine.validation.scoring import AgeScoring, RiskScoring

_LATER_TRACE_ARRAYS = ("best_on_training",)  # not in older projects


def write_run(folder: ArchiveFolder, run: Run) -> None:
    folder.write("model.psobp", model_bytes(run.model))
    _write_trace(folder.folder("trace"), run.trace)
    if run.held_out:
        _write_held_out(folder.folder("held_out"), run.held_out)


def read_run(folder: ArchiveFolder, about: Json, story: tuple[Message, ...], file: str) -> Run:
    """`about` is the run's entry in the manifest."""
    model = parse_model(folder.read("model.psobp"), file)
    held_out = None
    if model.validation:
        held_out = _read_held_out(folder.folder("held_out"), model.validation)
    return Run(
        model=model,
        trace=_read_trace(folder.folder("trace")),
        held_out=held_out,
        reduct=tuple(about["reduct"]),
        seconds=about["seconds"],
        fingerprint=about["fingerprint"],
        story=story,
    )


def _write_trace(folder: ArchiveFolder, trace: Trace) -> None:
    names = (*TRACE_ARRAYS, *_LATER_TRACE_ARRAYS)
    folder.write_arrays({name: getattr(trace, name) for name in names})
    if trace.replay:
        write_value(folder.folder("replay"), trace.replay)


def _read_trace(folder: ArchiveFolder) -> Trace:
    later = [name for name in _LATER_TRACE_ARRAYS if folder.has_array(name)]
    trace = Trace(**{name: folder.array(name) for name in (*TRACE_ARRAYS, *later)})
    replay = folder.folder("replay")
    if not has_value(replay):
        return trace
    return replace(trace, replay=read_value(replay, Replay))


def _write_held_out(folder: ArchiveFolder, held: HeldOut) -> None:
    arrays = {
        "start": held.outcome.start,
        "last_healthy": held.outcome.last_healthy,
        "end": held.outcome.end,
        "seen": held.outcome.seen,
        "rows": held.rows,
        "person": held.person,
        "horizons": np.array(held.scoring.horizons),
        "shuffled": held.shuffled,
    }
    folder.write_arrays(arrays)
    folder.write_arrays(held.forecasts)
    if held.fold is not None:
        folder.write_arrays({"fold": held.fold})
    for name, distributions in held.distributions.items():
        write_value(folder.folder(name), distributions)


def _read_held_out(folder: ArchiveFolder, validation: Validation) -> HeldOut:
    horizons = tuple(folder.array("horizons").tolist())
    outcome = Outcome.exact(folder.array("start"), folder.array("end"), folder.array("seen"))
    if folder.has_array("last_healthy"):  # version 1 took every onset as dated
        outcome = replace(outcome, last_healthy=folder.array("last_healthy"))
    reported = 1 + len(validation.other_horizons)
    return HeldOut(
        rows=folder.array("rows"),
        person=folder.array("person"),
        outcome=outcome,
        scoring=RiskScoring(horizons, reported) if horizons else AgeScoring(),
        forecasts={name: folder.array(name) for name in (MODEL, *BASELINES)},
        shuffled=folder.array("shuffled"),
        fold=folder.array("fold") if folder.has_array("fold") else None,
        distributions={
            name: read_value(folder.folder(name), Distributions)
            for name in (MODEL, *BASELINES)
            if has_value(folder.folder(name))
        },
    )
