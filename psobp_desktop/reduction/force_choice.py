"""Overrule the reducer about one attribute."""

from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import Choice, disable_unless

_NOT_FORCED = ""
_FORCE_IN = "force_in"
_FORCE_OUT = "force_out"


class ForceChoice(Choice):
    """Puts an attribute in the settings' `force_in`, in their `force_out`, or in neither."""

    def __init__(self, document: Document) -> None:
        options = {
            _NOT_FORCED: tr("Let the reducer decide"),
            _FORCE_IN: tr("Force in"),
            _FORCE_OUT: tr("Force out"),
        }
        super().__init__(options)
        self._document = document
        self._attribute_name: str | None = None
        self.activated.connect(self._apply)

    def show_attribute(self, name: str, is_required: bool) -> None:
        self._attribute_name = name
        settings = self._document.settings
        if name in settings.force_in:
            self.select(_FORCE_IN)
        elif name in settings.force_out:
            self.select(_FORCE_OUT)
        else:
            self.select(_NOT_FORCED)
        disable_unless(self, not is_required, tr("Forecasts start from this age"))

    def _apply(self) -> None:
        name = self._attribute_name
        if name is None:
            return
        settings = self._document.settings
        force_in = [other for other in settings.force_in if other != name]
        force_out = [other for other in settings.force_out if other != name]
        if self.value == _FORCE_IN:
            force_in.append(name)
        elif self.value == _FORCE_OUT:
            force_out.append(name)
        changed = settings.but(force_in=tuple(force_in), force_out=tuple(force_out))
        self._document.set_settings(changed)
