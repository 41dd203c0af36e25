"""The network: its inputs by name, and its weights as lines."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from psobp_desktop.runtime.language import tr
from psobp_desktop.training.network_outline import Outline, largest_positions, outline_of
from psobp_desktop.training.replay_figure import ReplayFigure
from psobp_desktop.widgets.painted_figure import TEXT_LINE, write
from psobp_desktop.widgets.theme import Colours, faded
from psobp_engine.runtime.arrays import Singles
from psobp_engine.training.replay import Replay

_MOST_LINES = 40  # of the first layer; more would be a thicket, and slow to paint
_MOST_NODES = 16
_FEWEST_ROWS = 2
_NAMES_SHARE = 0.45  # of the width, at most
_HIDDEN_LAYER_AT = 0.65  # of the way from the inputs to the output
_FAINTEST = 0.15  # the opacity of a weight near zero

# In pixels.
_WIDEST_LINE = 3
_NODE_RADIUS = 3.5
_NODE_PITCH = 9
_GAP = 6
_KEY_SAMPLE = 12


class _Link(NamedTuple):
    line: QLineF
    weight: float


class NetworkView(ReplayFigure):
    """What does not fit is left out, smallest weights first, and the picture says so."""

    def __init__(self) -> None:
        super().__init__(
            tr("Network"), tr("The inputs and their weights will appear here once BP starts.")
        )
        self.setToolTip(
            tr(
                "Inputs, hidden nodes and the output, from left to right. A wider line is a "
                "larger weight, and only the largest are drawn. A square stands for all the "
                "inputs of one attribute."
            )
        )

    def count_frames(self, replay: Replay) -> int:
        return len(replay.epochs) if replay.input_names else 0

    def paint_content(self, painter: QPainter, area: QRectF, colours: Colours) -> None:
        replay = self._replay
        if replay is None:
            return
        key = QRectF(area.left(), area.bottom() - TEXT_LINE, area.width(), TEXT_LINE)
        area = area.adjusted(0, 0, 0, -TEXT_LINE - _GAP / 2)
        most_rows = max(int(area.height() // TEXT_LINE), _FEWEST_ROWS)
        most_nodes = min(int(area.height() // _NODE_PITCH), _MOST_NODES)
        outline = outline_of(replay, most_rows, most_nodes)
        inputs = _paint_names(painter, area, outline, colours)
        output = QPointF(area.right() - _NODE_RADIUS, area.center().y())
        hidden_x = inputs[0].x() + _HIDDEN_LAYER_AT * (output.x() - inputs[0].x())
        nodes = _column(hidden_x, area, len(outline.nodes))
        for links in self._layers(replay, outline, inputs, nodes, output):
            _paint_links(painter, links, colours)
        _paint_nodes(painter, outline, inputs, [*nodes, output], colours)
        _paint_key(painter, key, self._caption(replay, outline), colours)

    def _layers(
        self,
        replay: Replay,
        outline: Outline,
        inputs: list[QPointF],
        nodes: list[QPointF],
        output: QPointF,
    ) -> list[list[_Link]]:
        """Weights are given as shares of their layer's largest, at this frame or the last."""
        frames = [self.frame, -1]
        hidden = _shares([outline.weights(replay.hidden_weights[frame]) for frame in frames])
        outgoing = _shares([replay.output_weights[frame, outline.nodes] for frame in frames])
        first_layer = []
        for position in largest_positions(np.abs(hidden).ravel(), _MOST_LINES).tolist():
            row, node = divmod(position, len(nodes))
            first_layer.append(_Link(QLineF(inputs[row], nodes[node]), float(hidden[row, node])))
        second_layer = [
            _Link(QLineF(node, output), weight)
            for node, weight in zip(nodes, outgoing.tolist(), strict=True)
        ]
        return [first_layer, second_layer]

    def _caption(self, replay: Replay, outline: Outline) -> str:
        node_count = replay.output_weights.shape[1]
        if len(outline.nodes) < node_count:
            return tr("{shown} of {n} nodes", shown=len(outline.nodes), n=node_count)
        return tr("Epoch {n}", n=int(replay.epochs[self.frame]))


def _shares(frames: list[Singles]) -> Singles:
    """The first frame's weights, over the largest of any. One that has overflowed counts as 0."""
    finite = np.nan_to_num(np.array(frames), posinf=0, neginf=0)
    largest = np.abs(finite).max()
    shares: Singles = finite[0] / largest if largest > 0 else finite[0]
    return shares


def _column(x: float, area: QRectF, count: int) -> list[QPointF]:
    pitch = area.height() / count
    return [QPointF(x, area.top() + (place + 0.5) * pitch) for place in range(count)]


def _paint_names(
    painter: QPainter, area: QRectF, outline: Outline, colours: Colours
) -> list[QPointF]:
    """Returns where each row's lines start."""
    names = [row.name for row in outline.rows]
    if outline.omitted_rows:
        names.append(tr("and {n} more", n=outline.omitted_rows))
    widest = max(map(painter.fontMetrics().horizontalAdvance, names))
    width = min(widest + 1, _NAMES_SHARE * area.width())
    places = _column(area.left() + width + _GAP + _NODE_RADIUS, area, len(names))
    for position, place in enumerate(places):
        line = QRectF(area.left(), place.y() - TEXT_LINE / 2, width, TEXT_LINE)
        colour = colours.text if position < len(outline.rows) else colours.muted
        write(painter, line, names[position], colour, Qt.AlignmentFlag.AlignRight)
    return places[: len(outline.rows)]


def _weight_pen(share: float, colours: Colours) -> QPen:
    colour = colours.accent if share >= 0 else colours.second
    opacity = _FAINTEST + (1 - _FAINTEST) * abs(share)
    width = max(_WIDEST_LINE * abs(share), 1)
    return QPen(faded(colour, opacity), width, c=Qt.PenCapStyle.FlatCap)


def _paint_links(painter: QPainter, links: list[_Link], colours: Colours) -> None:
    for link in sorted(links, key=lambda link: abs(link.weight)):
        painter.setPen(_weight_pen(link.weight, colours))
        painter.drawLine(link.line)


def _paint_nodes(
    painter: QPainter,
    outline: Outline,
    inputs: list[QPointF],
    later_nodes: list[QPointF],
    colours: Colours,
) -> None:
    """A bar joins the inputs of one attribute. A square stands for several in one row."""
    rows = outline.rows
    painter.setPen(QPen(QColor(colours.muted), 2))
    for position in range(1, len(rows)):
        if rows[position].attribute == rows[position - 1].attribute:
            painter.drawLine(inputs[position - 1], inputs[position])
    painter.setPen(QPen(QColor(colours.muted), 1))
    painter.setBrush(QColor(colours.card))
    half_diagonal = QPointF(_NODE_RADIUS, _NODE_RADIUS)
    for row, place in zip(rows, inputs, strict=True):
        box = QRectF(place - half_diagonal, place + half_diagonal)
        if len(row.inputs) > 1:
            painter.drawRect(box)
        else:
            painter.drawEllipse(box)
    for place in later_nodes:
        painter.drawEllipse(place, _NODE_RADIUS, _NODE_RADIUS)


def _paint_key(painter: QPainter, area: QRectF, caption: str, colours: Colours) -> None:
    middle = area.center().y()
    for share, name in ((1, tr("Positive")), (-1, tr("Negative"))):
        painter.setPen(_weight_pen(share, colours))
        painter.drawLine(QLineF(area.left(), middle, area.left() + _KEY_SAMPLE, middle))
        area = area.adjusted(_KEY_SAMPLE + _GAP / 2, 0, 0, 0)
        write(painter, area, name, colours.muted, Qt.AlignmentFlag.AlignLeft)
        area = area.adjusted(painter.fontMetrics().horizontalAdvance(name) + _GAP, 0, 0, 0)
    write(painter, area, caption, colours.muted, Qt.AlignmentFlag.AlignRight)
