"""A sheet to draw on, measured in points from its top left corner."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from io import BytesIO

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from psobp_engine.reports.parts import Wording
from psobp_engine.runtime.resources import FONTS

type Point = tuple[float, float]
type Say = Callable[[Wording], str]

WIDTH = 460  # points: it fits between the margins of A4
LINE_HEIGHT = 11.5
BLACK = "#000000"

_FONT_SIZE = 8.5
_PIXELS_A_POINT = 5  # 360 dots an inch
_OVERSAMPLING = 2  # Pillow's lines have hard edges, so they are drawn larger and shrunk
_SCALE = _PIXELS_A_POINT * _OVERSAMPLING
_POINTS_AN_INCH = 72
_QUICK_COMPRESSION = 3
_TALLEST = 640  # points: a taller drawing is shrunk to fit a page with its caption
# A line may break after a word, or after a Chinese character with the punctuation that follows.
_UNBREAKABLE = re.compile(r"[!-ɏ]{1,24}[，。；：、）”]*\s*|.[，。；：、）”]*\s*")


@dataclass(frozen=True)
class Drawing:
    png: bytes
    width: float  # on the page, in points
    height: float


class Lettering:
    """Measures and wraps text. Each drawing has its own, since threads cannot share a font."""

    def __init__(self) -> None:
        self.font = ImageFont.truetype(
            BytesIO((FONTS / "wqy-microhei.ttc").read_bytes()),  # FreeType misreads some paths
            _FONT_SIZE * _SCALE,
            layout_engine=ImageFont.Layout.BASIC,
        )

    def width_of(self, text: str) -> float:
        return self.font.getlength(text) / _SCALE

    def wrap(self, text: str, width: float) -> list[str]:
        lines = [""]
        for piece in _UNBREAKABLE.findall(text):
            if lines[-1] and self.width_of(lines[-1] + piece.rstrip()) > width:
                lines.append("")
            lines[-1] += piece
        return [line.rstrip() for line in lines]


class Canvas:
    def __init__(self, width: float, height: float, lettering: Lettering) -> None:
        self._lettering = lettering
        self._image = Image.new("RGB", (round(width * _SCALE), round(height * _SCALE)), "white")
        self._pen = ImageDraw.Draw(self._image, "RGBA")

    def line(
        self,
        points: Sequence[Point],
        colour: str = BLACK,
        weight: float = 0.6,
        dashes: Sequence[float] = (),
    ) -> None:
        """`dashes` are the lengths of a stroke, a gap, a stroke and so on."""
        for stroke in _strokes(points, dashes) if dashes else [points]:
            self._pen.line(_pixels(stroke), colour, round(weight * _SCALE), joint="curve")

    def fill(self, corners: Sequence[Point], colour: str) -> None:
        self._pen.polygon(_pixels(corners), colour)

    def marker(self, centre: Point, radius: float, colour: str, sides: int) -> None:
        x, y = centre
        self._pen.regular_polygon((x * _SCALE, y * _SCALE, radius * _SCALE), sides, fill=colour)

    def write(self, at: Point, lines: Sequence[str], align: str = "l") -> None:
        """The lines are centred on the height of `at`. `align` is l, m or r."""
        x, middle = at
        first = middle - LINE_HEIGHT * (len(lines) - 1) / 2
        for number, line in enumerate(lines):
            position = (x * _SCALE, (first + number * LINE_HEIGHT) * _SCALE)
            self._pen.text(position, line, BLACK, self._lettering.font, anchor=f"{align}m")

    def write_upwards(self, left: float, middle: float, length: float, lines: list[str]) -> None:
        height = LINE_HEIGHT * len(lines)
        strip = Canvas(length, height, self._lettering)
        strip.write((length / 2, height / 2), lines, "m")
        corner = (round(left * _SCALE), round((middle - length / 2) * _SCALE))
        self._image.paste(strip._image.transpose(Image.Transpose.ROTATE_90), corner)

    def paste(self, other: Canvas, corner: Point) -> None:
        x, y = corner
        self._image.paste(other._image, (round(x * _SCALE), round(y * _SCALE)))

    def finish(self) -> Drawing:
        stream = BytesIO()
        dots = _PIXELS_A_POINT * _POINTS_AN_INCH
        picture = self._image.reduce(_OVERSAMPLING)
        picture.save(stream, "PNG", dpi=(dots, dots), compress_level=_QUICK_COMPRESSION)
        width = self._image.width / _SCALE
        height = self._image.height / _SCALE
        shrinking = min(1, _TALLEST / height)
        return Drawing(stream.getvalue(), width * shrinking, height * shrinking)


def corners_of(left: float, top: float, right: float, bottom: float) -> list[Point]:
    """A rectangle's outline, which ends where it starts."""
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


def _pixels(points: Sequence[Point]) -> list[Point]:
    return [(x * _SCALE, y * _SCALE) for x, y in points]


def _strokes(points: Sequence[Point], dashes: Sequence[float]) -> list[list[Point]]:
    """The inked pieces of a dashed line."""
    x, y = np.array(points).T
    along = np.concatenate([[0], np.cumsum(np.hypot(np.diff(x), np.diff(y)))])
    repeats = int(along[-1] / sum(dashes)) + 1
    edges = np.concatenate([[0], np.cumsum(np.tile(dashes, repeats))])
    strokes = []
    for start, end in edges[:-1].reshape(-1, 2):
        bends = along[np.searchsorted(along, start) : np.searchsorted(along, end)]
        stops = np.concatenate([[start], bends, [end]])
        stroke = zip(np.interp(stops, along, x), np.interp(stops, along, y), strict=True)
        strokes.append(list(stroke))
    return strokes
