"""What the two searches over settings found."""

from dataclasses import dataclass

from psobp_engine.model.figures import Estimate
from psobp_engine.runtime.messages import Message
from psobp_engine.settings.settings import Settings
from psobp_engine.tables.export import Sheet

TUNED = ("hidden", "learning_rate", "momentum", "epochs", "inertia", "weight_decay")
_ERROR_PLACES = 5


@dataclass(frozen=True)
class Confirmation:
    """A chosen setting's error on people who did not choose it."""

    rows: int
    error: Estimate
    error_name: Message

    @property
    def sentence(self) -> Message:
        return Message(
            "confirmed",
            "On {rows:,} rows kept out of the search: {metric} {value:.4g} (95% interval "
            "{low:.4g} to {high:.4g}).",
            rows=self.rows,
            metric=self.error_name,
            value=self.error.value,
            low=self.error.low,
            high=self.error.high,
        )


@dataclass(frozen=True)
class TrialError:
    error: float  # RMSE in years, or the Brier score
    standard_error: float  # over folds


@dataclass(frozen=True)
class HiddenSearch:
    sizes: list[int]
    trials: list[TrialError]
    rule_of_thumb: tuple[float, float]
    best: Settings
    confirmation: Confirmation

    @property
    def error_name(self) -> Message:
        return self.confirmation.error_name

    @property
    def verdict(self) -> Message:
        errors = [trial.error for trial in self.trials]
        noise = min(trial.standard_error for trial in self.trials)
        if max(errors) - min(errors) < noise:
            return Message(
                "sizes_tie",
                "The size makes no clear difference here; {n} hidden nodes did best by a hair.",
                n=self.best.hidden,
            )
        return Message("best_size", "Best: {n} hidden nodes.", n=self.best.hidden)

    def sheets(self) -> dict[str, Sheet]:
        rows = [
            (size, round(trial.error, _ERROR_PLACES), round(trial.standard_error, _ERROR_PLACES))
            for size, trial in zip(self.sizes, self.trials, strict=True)
        ]
        return {"hidden": Sheet.of_rows(["hidden", "search_error", "standard_error"], rows)}


@dataclass(frozen=True)
class Tried:
    settings: Settings
    error: float


@dataclass(frozen=True)
class Tuning:
    tried: list[Tried]  # the first is the starting point
    best: Settings
    confirmation: Confirmation

    @property
    def error_name(self) -> Message:
        return self.confirmation.error_name

    def sheets(self) -> dict[str, Sheet]:
        rows = [
            (
                number,
                *(getattr(each.settings, name) for name in TUNED),
                round(each.error, _ERROR_PLACES),
            )
            for number, each in enumerate(self.tried, start=1)
        ]
        return {"trials": Sheet.of_rows(["trial", *TUNED, "search_error"], rows)}
