"""Where the analyst sets the clinic's risk bands. There are none until one is added."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDoubleSpinBox, QLineEdit, QPlainTextEdit, QWidget

from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import STRETCH, Choice, Grow, button, column, label, row, scrolled
from psobp_engine.model.bands import RiskBand, RiskBands
from psobp_engine.model.model import Model
from psobp_engine.runtime.messages import Refusal

_PERCENT = 100
_HIGHEST_START = 99.9  # percent; a band from 100 would hold nobody
_LONGEST_NAME = 40  # characters; it must fit a column of the recall list
_FOLLOW_UP_HEIGHT = 48  # two lines


class BandRow(QWidget):
    def __init__(self, band: RiskBand) -> None:
        super().__init__()
        self._band = band
        self.start = QDoubleSpinBox(suffix="%", decimals=1, maximum=_HIGHEST_START)
        self.start.setValue(_PERCENT * band.from_risk)
        self.start.setAccessibleName(tr("From a risk of"))
        self._start_as_shown = self.start.value()
        self.name = QLineEdit(band.name, placeholderText=tr("Name of the band"))
        self.name.setMaxLength(max(_LONGEST_NAME, len(band.name)))
        self.name.setAccessibleName(self.name.placeholderText())
        self.follow_up = QPlainTextEdit(tabChangesFocus=True)
        self.follow_up.setPlainText(band.follow_up)
        self.follow_up.setPlaceholderText(tr("What your clinic does for these patients"))
        self.follow_up.setAccessibleName(self.follow_up.placeholderText())
        self.follow_up.setFixedHeight(_FOLLOW_UP_HEIGHT)
        self.remove = button(tr("Remove"), style="link")
        start_title = label(tr("From a risk of"), wrap=False)
        first_line = row(start_title, self.start, Grow(self.name), self.remove)
        self.setLayout(column(first_line, self.follow_up, spacing=4))

    def band(self) -> RiskBand:
        from_risk = self._band.from_risk  # which may have more decimals than are shown
        if self.start.value() != self._start_as_shown:
            from_risk = self.start.value() / _PERCENT
        return RiskBand(
            from_risk=from_risk,
            name=self.name.text().strip(),
            follow_up=self.follow_up.toPlainText().strip(),
        )


class BandsEditor(QWidget):
    def __init__(self, model: Model) -> None:
        super().__init__()
        self.rows: list[BandRow] = []
        chosen_years = model.bands.horizon if model.bands else max(model.horizons)
        self.horizon = Choice(
            {
                years: tr("{years:g} {years:year|years}", years=years)
                for years in sorted({*model.horizons, chosen_years})
            }
        )
        self.horizon.select(chosen_years)
        self.horizon.setAccessibleName(tr("By the risk within"))
        self.add = button(tr("Add a band"), self._add_blank)
        self._list = column(spacing=12)
        self._area = scrolled(column(self._list, STRETCH))
        hint = tr(
            "Each band reaches up to the next. The answer and the sheet show the patient's band "
            "with your words. The app adds no advice of its own."
        )
        horizon_title = label(tr("By the risk within"), wrap=False)
        first_line = row(horizon_title, self.horizon, STRETCH, self.add)
        self.setLayout(column(label(hint, "muted"), first_line, Grow(self._area)))
        if model.bands:
            for band in model.bands.bands:
                self._add(band)

    def bands(self) -> RiskBands | None:
        """The bands in rising order. Rows left blank are passed over."""
        typed = [band_row.band() for band_row in self.rows]
        bands = [band for band in typed if band.name or band.follow_up or band.from_risk]
        if not bands:
            return None
        _require_distinct(bands)
        bands.sort(key=lambda band: band.from_risk)
        return RiskBands(horizon=self.horizon.value, bands=tuple(bands))

    def _add_blank(self) -> None:
        band_row = self._add(RiskBand(from_risk=0, name=""))
        band_row.show()
        band_row.start.setFocus(Qt.FocusReason.TabFocusReason)
        self._area.verticalScrollBar().rangeChanged.connect(
            self._scroll_to_end, Qt.ConnectionType.SingleShotConnection
        )

    def _scroll_to_end(self) -> None:
        bar = self._area.verticalScrollBar()
        bar.setValue(bar.maximum())

    def _add(self, band: RiskBand) -> BandRow:
        band_row = BandRow(band)
        band_row.remove.clicked.connect(lambda: self._remove(band_row))
        self.rows.append(band_row)
        self._list.addWidget(band_row)
        return band_row

    def _remove(self, band_row: BandRow) -> None:
        self.rows.remove(band_row)
        band_row.hide()
        band_row.deleteLater()


def _require_distinct(bands: list[RiskBand]) -> None:
    names = [band.name for band in bands]
    starts = [band.from_risk for band in bands]
    for band in bands:
        percent = _PERCENT * band.from_risk
        if not band.name:
            raise Refusal("unnamed_band", "Name the band from {percent:g}%.", percent=percent)
        if starts.count(band.from_risk) > 1:
            raise Refusal(
                "same_band_start",
                "Two bands start at {percent:g}%. Give each its own risk.",
                percent=percent,
            )
        if names.count(band.name) > 1:
            raise Refusal(
                "same_band_name",
                "Two bands are called “{name}”. Give each its own name.",
                name=band.name,
            )
