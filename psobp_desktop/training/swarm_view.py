"""The swarm's particles in a flat projection, and how far apart they are over time."""

import numpy as np
from pyqtgraph import arrayToQPath
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from psobp_desktop.runtime.language import tr
from psobp_desktop.training.replay_figure import ReplayFigure
from psobp_desktop.widgets.painted_figure import TEXT_LINE, write
from psobp_desktop.widgets.theme import Colours, faded
from psobp_engine.runtime.arrays import Floats, Singles
from psobp_engine.training.replay import Replay

_MOST_PARTICLES = 100  # more would be a blot, and slow to paint
_MOST_TRAILS = 40
_TRAIL_FRAMES = 2
_TRAIL_OPACITY = 0.25
_PARTICLE_OPACITY = 0.8
_SPREAD_SHARE = 0.3  # of the width

# In pixels.
_PARTICLE = 5
_BEST_RADIUS = 5
_GAP = 8
_KEY_SAMPLE = 14


class SwarmView(ReplayFigure):
    def __init__(self) -> None:
        super().__init__(tr("Swarm"), tr("The particles will move here as they search."))
        self.setToolTip(
            tr(
                "Each particle is one set of weights, drawn in two dimensions. "
                "The spread falls as the particles gather round the best."
            )
        )

    def count_frames(self, replay: Replay) -> int:
        return len(replay.iterations)

    def paint_content(self, painter: QPainter, area: QRectF, colours: Colours) -> None:
        replay = self._replay
        if replay is None:
            return
        key = QRectF(area.left(), area.bottom() - TEXT_LINE, area.width(), TEXT_LINE)
        above = area.adjusted(0, 0, 0, -TEXT_LINE - _GAP / 2)
        field = above.adjusted(0, 0, -_SPREAD_SHARE * area.width() - _GAP, 0)
        spread = above.adjusted(field.width() + _GAP, 0, 0, 0)
        self._paint_particles(painter, field, replay, colours)
        self._paint_spread(painter, spread, replay, colours)
        self._paint_key(painter, key, replay, colours)

    def _paint_particles(
        self, painter: QPainter, field: QRectF, replay: Replay, colours: Colours
    ) -> None:
        painter.fillRect(field, QColor(colours.window))
        inside = field.adjusted(_GAP, _GAP, -_GAP, -_GAP)
        positions = replay.positions[:, :_MOST_PARTICLES]
        # One scale for all frames, or a swarm that gathers would seem to stay as wide.
        extent = np.concatenate([positions.reshape(-1, 2), replay.best])
        first = max(self.frame - _TRAIL_FRAMES, 0)
        recent = _placed(positions[first : self.frame + 1], extent, inside)
        trails = recent[:, :_MOST_TRAILS]
        strokes = np.concatenate([trails[:-1], trails[1:]], axis=-1).reshape(-1, 4)
        painter.setPen(QPen(faded(colours.accent, _TRAIL_OPACITY), 0))  # a hairline is quickest
        painter.drawLines([QLineF(*ends) for ends in strokes.tolist()])
        painter.setPen(_particle_pen(colours))
        painter.drawPoints([QPointF(*point) for point in recent[-1].tolist()])
        best = _placed(replay.best[self.frame], extent, inside)
        _paint_best(painter, QPointF(*best.tolist()), colours)

    def _paint_spread(
        self, painter: QPainter, area: QRectF, replay: Replay, colours: Colours
    ) -> None:
        heading = QRectF(area.left(), area.top(), area.width(), TEXT_LINE)
        write(painter, heading, tr("Spread"), colours.muted, Qt.AlignmentFlag.AlignHCenter)
        chart = area.adjusted(0, TEXT_LINE + _GAP / 2, -_GAP / 2, 0)
        painter.setPen(QColor(colours.line))
        painter.drawPolyline([chart.topLeft(), chart.bottomLeft(), chart.bottomRight()])
        points = np.column_stack([replay.iterations, replay.spread]).astype(np.float32)
        with_origin = np.vstack([points, [0, 0]])
        curve = _placed(points, with_origin, chart)
        painter.setPen(QPen(QColor(colours.accent), 1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawPath(arrayToQPath(curve[:, 0], curve[:, 1]))
        painter.setPen(_particle_pen(colours))
        painter.drawPoint(QPointF(*curve[self.frame].tolist()))

    def _paint_key(self, painter: QPainter, area: QRectF, replay: Replay, colours: Colours) -> None:
        middle = area.center().y()
        painter.setPen(_particle_pen(colours))
        painter.drawPoint(QPointF(area.left() + _BEST_RADIUS, middle))
        area = _write_key_name(painter, area, tr("Particle"), colours)
        _paint_best(painter, QPointF(area.left() + _BEST_RADIUS, middle), colours)
        area = _write_key_name(painter, area, tr("Best"), colours)
        moment = tr("Iteration {n}", n=int(replay.iterations[self.frame]))
        write(painter, area, moment, colours.muted, Qt.AlignmentFlag.AlignRight)


def _placed(points: Singles, extent: Singles, area: QRectF) -> Floats:
    """Points in pixels, on the scale at which those of `extent` just fill the area."""
    xs, ys = np.nan_to_num(extent, posinf=0, neginf=0).T
    middle = np.array([xs.max() + xs.min(), ys.max() + ys.min()]) / 2
    span = np.array([np.ptp(xs), np.ptp(ys)])
    shares = (points - middle) / np.where(span > 0, span, 1)
    shares = np.nan_to_num(shares).clip(-0.5, 0.5)
    centre = area.center()
    placed: Floats = shares * [area.width(), -area.height()] + [centre.x(), centre.y()]
    return placed


def _particle_pen(colours: Colours) -> QPen:
    return QPen(faded(colours.accent, _PARTICLE_OPACITY), _PARTICLE, c=Qt.PenCapStyle.RoundCap)


def _paint_best(painter: QPainter, centre: QPointF, colours: Colours) -> None:
    painter.setPen(QPen(QColor(colours.second), 2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(centre, _BEST_RADIUS, _BEST_RADIUS)


def _write_key_name(painter: QPainter, area: QRectF, name: str, colours: Colours) -> QRectF:
    """Returns the area that is left on its right."""
    area = area.adjusted(_KEY_SAMPLE, 0, 0, 0)
    write(painter, area, name, colours.muted, Qt.AlignmentFlag.AlignLeft)
    return area.adjusted(painter.fontMetrics().horizontalAdvance(name) + _GAP, 0, 0, 0)
