"""A picture of one frame of a replay."""

from psobp_desktop.widgets.painted_figure import PaintedFigure
from psobp_engine.training.replay import Replay


class ReplayFigure(PaintedFigure):
    """Subclasses say how many of a replay's frames they can draw."""

    def __init__(self, title: str, empty_text: str) -> None:
        super().__init__(title, empty_text)
        self._replay: Replay | None = None
        self.frame = 0

    @property
    def is_empty(self) -> bool:
        return self._replay is None

    def count_frames(self, replay: Replay) -> int:
        raise NotImplementedError

    def show_replay(self, replay: Replay | None, frame: int | None = None) -> None:
        """A `frame` of None is the latest."""
        self._replay = None
        frames = 0 if replay is None else self.count_frames(replay)
        if frames:
            last = frames - 1
            self._replay = replay
            self.frame = last if frame is None else min(frame, last)
        self.update()
