"""What the screen and the sheet both say around an answer, so that they cannot differ."""

from typing import NamedTuple

from psobp_desktop.runtime.language import say, tr
from psobp_engine.model.answer import Answer
from psobp_engine.model.model import Model
from psobp_engine.model.standing import Standing
from psobp_engine.runtime.messages import Message


class Risk(NamedTuple):
    years: float
    share: float
    sentence: str

    @property
    def caption(self) -> str:
        """What its 100 figures mean."""
        return tr("Filled: onset within {years:g} {years:year|years}", years=self.years)


def gets_no_forecast(answer: Answer) -> bool:
    """Whether the patient is to be measured again or seen now, or has the condition already."""
    return answer.standing is not Standing.HEALTHY and answer.headline is None


def other_reasons(answer: Answer) -> list[Message]:
    """Why there is no forecast, beyond what the alerts say."""
    alerted = {alert.code for alert in answer.alerts}
    return [reason for reason in answer.reasons if reason.code not in alerted]


def risks(answer: Answer) -> list[Risk]:
    """Shortest horizon first."""
    pairs = zip(answer.shares.items(), answer.risks, strict=True)
    return [Risk(years, share, say(sentence)) for (years, share), sentence in pairs]


def pictured_risk(model: Model, answer: Answer) -> Risk | None:
    """The risk that the clinic's bands go by, or else that of the longest horizon."""
    given = risks(answer)
    if not given:
        return None
    for risk in given:
        if model.bands and risk.years == model.bands.horizon:
            return risk
    return given[-1]


def band_title(model: Model, answer: Answer) -> str:
    """Empty if the patient is in no band."""
    if model.bands is None or answer.band is None:
        return ""
    return tr(
        "Band by {years:g}-year risk: {name}", years=model.bands.horizon, name=answer.band.name
    )
