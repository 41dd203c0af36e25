from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtGui import QImage

from psobp_desktop.training.network_outline import outline_of
from psobp_desktop.training.network_view import NetworkView
from psobp_desktop.training.swarm_view import SwarmView
from psobp_desktop.widgets.pictures import save_drawing
from psobp_engine.training.replay import Replay

pytestmark = pytest.mark.usefixtures("app")
each_view = pytest.mark.parametrize("kind", [SwarmView, NetworkView])


def replay_of(inputs=5, nodes=4, frames=20):
    random = np.random.default_rng(0)
    spread = 0.9 ** np.arange(frames)
    wander = random.normal(size=(30, 2)) + 0.2 * random.normal(size=(frames, 30, 2))
    positions = wander * spread[:, None, None]
    return Replay(
        iterations=np.arange(frames),
        positions=positions,
        best=positions[:, 0],
        spread=spread,
        input_names=tuple(f"Input {number}" for number in range(inputs)),
        epochs=np.arange(frames),
        hidden_weights=random.normal(size=(frames, inputs, nodes)),
        output_weights=random.normal(size=(frames, nodes)),
    )


def picture(kind, replay, frame=None):
    view = kind()
    view.resize(260, 170)
    view.show_replay(replay, frame)
    return view.grab().toImage()


def with_levels():
    levels = [f"Smoking = {level}" for level in "abc"]
    return replace(replay_of(inputs=4), input_names=(levels[0], "Age", *levels[1:]))


@each_view
@pytest.mark.parametrize(("inputs", "nodes"), [(1, 1), (3, 100), (300, 1), (300, 100)])
def test_any_size_of_network_is_drawn(kind, inputs, nodes):
    assert picture(kind, replay_of(inputs, nodes)) != picture(kind, None)


@each_view
def test_frames_differ(kind):
    assert picture(kind, replay_of(), 0) != picture(kind, replay_of(), 10)


@each_view
def test_a_frame_beyond_the_end_is_the_last(kind):
    assert picture(kind, replay_of(), 99) == picture(kind, replay_of())


@each_view
def test_a_replay_without_frames_is_empty(kind):
    assert picture(kind, replay_of(frames=0)) == picture(kind, None)


@each_view
def test_a_run_that_overflowed_is_drawn(kind):
    replay = replay_of()
    replay.hidden_weights[-1] = np.nan
    replay.output_weights[-1] = np.inf
    replay.positions[-1] = np.inf
    assert picture(kind, replay) != picture(kind, None)


@each_view
def test_a_view_is_exported(kind, tmp_path):
    view = kind()
    view.show_replay(replay_of())
    save_drawing(view.drawing(), tmp_path / "view.png")
    assert QImage(str(tmp_path / "view.png")).width() > view.width()


def test_the_inputs_of_one_attribute_are_neighbours():
    rows = outline_of(with_levels(), most_rows=4, most_nodes=4).rows
    assert [row.name for row in rows] == ["Smoking = a", "Smoking = b", "Smoking = c", "Age"]


def test_the_inputs_of_one_attribute_share_a_row_when_room_is_short():
    rows = outline_of(with_levels(), most_rows=3, most_nodes=4).rows
    assert [row.name for row in rows] == ["Smoking", "Age"]


def test_the_input_with_the_largest_weight_is_kept():
    replay = replay_of(inputs=300)
    replay.hidden_weights[-1, 250, 0] = -50
    rows = outline_of(replay, most_rows=2, most_nodes=4).rows
    assert [row.name for row in rows] == ["Input 250"]
