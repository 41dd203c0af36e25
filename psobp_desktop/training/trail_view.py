"""The previews' scores: a bar for the one on show, and a list of them all."""

import math
from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QPushButton

from psobp_desktop.runtime.language import say, tr
from psobp_desktop.training.previews import PreviewTrail
from psobp_desktop.widgets.basics import Grow, button, column, label, row, styled, tip
from psobp_desktop.widgets.icons import icon
from psobp_desktop.widgets.listing import Listing
from psobp_desktop.widgets.parameters import title_of, value_text
from psobp_engine.settings.parameters import differences
from psobp_engine.training.preview import Preview

_DECIMALS = 4  # a Brier score moves in its fourth
_EDITS_NAMED = 2  # a change of preset alters a dozen settings


class PreviewBar(QFrame):
    def __init__(self, trail: PreviewTrail) -> None:
        super().__init__()
        self._trail = trail
        self.score = label(style="heading")
        self.detail = label()
        self.back = _arrow("chevron-left", tr("Previous preview"), lambda: self._step(-1))
        self.forward = _arrow("chevron-right", tr("Next preview"), lambda: self._step(1))
        words = column(self.score, self.detail, spacing=0)
        line = row(Grow(words), self.back, self.forward, spacing=4)
        line.setContentsMargins(10, 4, 8, 4)
        self.setLayout(line)
        self.hide()

    def refresh(self) -> None:
        trail = self._trail
        preview = trail.entries[trail.position]
        has_diverged = preview.trace.diverged_at is not None
        self.score.setText(self._headline(preview))
        self.detail.setText(_cause_of_divergence(preview) if has_diverged else self._about(preview))
        self.back.setEnabled(trail.position > 0)
        self.forward.setEnabled(trail.position < len(trail.entries) - 1)
        tone = "warning" if has_diverged else "info"
        if tone != self.objectName():
            styled(self, tone)
            self.style().polish(self)  # the style sheet does not notice a changed name

    def _headline(self, preview: Preview) -> str:
        number = self._trail.position + 1
        if preview.trace.diverged_at is not None:
            return tr("Preview {n} diverged", n=number)
        headline = tr(
            "Preview {n}, held out. {measure}: {score}",
            n=number,
            measure=say(preview.score_name),
            score=_score_text(preview),
        )
        if change := _change_text(preview, self._trail.before(self._trail.position)):
            return tr("{score} ({change})", score=headline, change=change)
        return headline

    def _about(self, preview: Preview) -> str:
        trace = preview.trace
        length = tr(
            "{iterations:,} iterations and {epochs:,} epochs; Start trains in full.",
            iterations=trace.iterations,
            epochs=trace.epochs,
        )
        if edits := _edits_text(self._trail, self._trail.position):
            return tr("{edits}. {length}", edits=edits, length=length)
        return length

    def _step(self, distance: int) -> None:
        self._trail.go_to(self._trail.position + distance)


class PreviewListing(Listing):
    """Choosing a row restores that preview."""

    def __init__(self, trail: PreviewTrail) -> None:
        super().__init__()
        self._trail = trail
        self.clicked.connect(lambda index: trail.go_to(index.row()))
        self.activated.connect(lambda index: trail.go_to(index.row()))

    def refresh(self) -> None:
        trail = self._trail
        headings = [tr("Preview"), tr("Held-out error"), tr("Change"), tr("Settings")]
        rows = [
            [
                str(position + 1),
                _score_text(preview),
                _change_text(preview, trail.before(position)),
                _edits_text(trail, position),
            ]
            for position, preview in enumerate(trail.entries)
        ]
        self.show_rows(headings, rows, numeric=range(2))
        if rows:
            self.choose(trail.position)


def _arrow(icon_name: str, name: str, clicked: Callable[[], object]) -> QPushButton:
    arrow = button("", clicked, "link")
    arrow.setIcon(icon(icon_name))
    arrow.setAccessibleName(name)
    tip(arrow, name)
    return arrow


def _score_of(preview: Preview) -> float | None:
    score = preview.score
    if preview.trace.diverged_at is not None or score is None or not math.isfinite(score):
        return None
    return round(score, _DECIMALS)


def _score_text(preview: Preview) -> str:
    if preview.trace.diverged_at is not None:
        return tr("Diverged")
    score = _score_of(preview)
    return "–" if score is None else f"{score:.{_DECIMALS}f}"


def _change_text(preview: Preview, earlier: Preview | None) -> str:
    """A score is an error, so lower is better. Empty if there are not two to compare."""
    score = _score_of(preview)
    earlier_score = _score_of(earlier) if earlier else None
    if earlier is None or score is None or earlier_score is None:
        return ""
    if score == earlier_score:
        return tr("no change")
    size = f"{abs(score - earlier_score):.{_DECIMALS}f}"
    is_better = score < earlier_score
    change = tr("{size} better", size=size) if is_better else tr("{size} worse", size=size)
    if preview.differs_beyond_chance(earlier):
        return change
    return tr("{change}, within chance", change=change)


def _edits_text(trail: PreviewTrail, position: int) -> str:
    if position == 0:
        return ""
    old = trail.entries[position - 1].settings
    new = trail.entries[position].settings
    names = list(differences(old, new))
    edits = [
        tr(
            "{setting} from {old} to {new}",
            setting=title_of(name),
            old=value_text(name, getattr(old, name)),
            new=value_text(name, getattr(new, name)),
        )
        for name in names[:_EDITS_NAMED]
    ]
    if len(names) > _EDITS_NAMED:
        edits.append(tr("{n} more", n=len(names) - _EDITS_NAMED))
    return tr("{edits}", edits=edits) if edits else ""


def _cause_of_divergence(preview: Preview) -> str:
    settings = preview.settings
    return tr(
        "Its steps are too large. Lower the learning rate ({rate:g}) or momentum ({momentum:g}).",
        rate=settings.learning_rate,
        momentum=settings.momentum,
    )
