"""A flow diagram: stages down the left, and those who left between them on the right."""

from psobp_engine.reports.drawing.canvas import (
    BLACK,
    LINE_HEIGHT,
    WIDTH,
    Canvas,
    Drawing,
    Lettering,
    Say,
    corners_of,
)
from psobp_engine.reports.parts import FlowDiagram

# In points.
_EDGE = 2
_STAGE_RIGHT = 210
_SPINE = (_EDGE + _STAGE_RIGHT) / 2
_LOST_LEFT = 225
_LOST_RIGHT = WIDTH - _EDGE
_PADDING = 6
_GAP = 8
_ARROW = 3


def draw_flow(diagram: FlowDiagram, say: Say) -> Drawing:
    lettering = Lettering()
    stages = []
    losses = []
    for stage in diagram.stages:
        stages.append(lettering.wrap(say(stage.text), _STAGE_RIGHT - _EDGE - 2 * _PADDING))
        room = _LOST_RIGHT - _LOST_LEFT - 2 * _PADDING
        losses.append([line for each in stage.lost for line in lettering.wrap(say(each), room)])
    height = sum(map(_box_height, stages + losses)) + 2 * _GAP * (len(stages) - 1)
    canvas = Canvas(WIDTH, height + 2 * _EDGE + _GAP, lettering)
    top: float = _EDGE
    for number, (lines, lost) in enumerate(zip(stages, losses, strict=True), start=1):
        bottom = top + _box_height(lines)
        canvas.line(corners_of(_EDGE, top, _STAGE_RIGHT, bottom))
        canvas.write((_SPINE, (top + bottom) / 2), lines, "m")
        top = bottom + _box_height(lost) + 2 * _GAP
        if lost:
            _draw_loss(canvas, lost, bottom)
        if number < len(stages):
            canvas.line([(_SPINE, bottom), (_SPINE, top)])
            base = top - 2 * _ARROW
            canvas.fill([(_SPINE, top), (_SPINE - _ARROW, base), (_SPINE + _ARROW, base)], BLACK)
    return canvas.finish()


def _box_height(lines: list[str]) -> float:
    return len(lines) * LINE_HEIGHT + 2 * _PADDING if lines else 0


def _draw_loss(canvas: Canvas, lines: list[str], stage_bottom: float) -> None:
    top = stage_bottom + _GAP
    bottom = top + _box_height(lines)
    middle = (top + bottom) / 2
    canvas.line([(_SPINE, stage_bottom), (_SPINE, middle), (_LOST_LEFT, middle)])
    canvas.line(corners_of(_LOST_LEFT, top, _LOST_RIGHT, bottom))
    canvas.write((_LOST_LEFT + _PADDING, middle), lines)
