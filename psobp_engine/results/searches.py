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
    # Both are None where the search changed nothing, and in projects from before they were kept.
    unchanged_error: float | None = None  # of the settings that it began with, on the same rows
    loss_saved: Estimate | None = None  # by the chosen setting, in the mean over those rows

    @property
    def is_a_gain(self) -> bool:
        return self.loss_saved is not None and self.loss_saved.low > 0

    @property
    def sentence(self) -> Message:
        if self.unchanged_error is None:
            return self._alone
        return Message(
            "confirmed_beside",
            "On {rows:,} rows kept out of the search: {value:.4g} ({metric}), against "
            "{unchanged:.4g} with the settings unchanged. {judgement}",
            rows=self.rows,
            metric=self.error_name,
            value=self.error.value,
            unchanged=self.unchanged_error,
            judgement=self._judgement,
        )

    @property
    def _judgement(self) -> Message:
        if self.is_a_gain:
            return Message("search_gain", "That gain is more than chance.")
        if self.loss_saved and self.loss_saved.high < 0:
            return Message("search_loss", "That is worse by more than chance: keep your settings.")
        return Message("search_tie", "The difference is within chance, so no gain was shown.")

    @property
    def _alone(self) -> Message:
        return Message(
            "confirmed",
            "On {rows:,} rows kept out of the search: {value:.4g} ({metric}; 95% interval "
            "{low:.4g} to {high:.4g}). A run's figure is from other rows, so do not compare the "
            "two.",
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
