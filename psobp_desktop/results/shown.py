"""The results on show: a run's own cross-validation, or its model's test on another table."""

from dataclasses import dataclass

from psobp_desktop.runtime.language import say, tr
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.model import wording
from psobp_engine.model.figures import Validation
from psobp_engine.reports.subject import Subject
from psobp_engine.results.external_test import ExternalTest
from psobp_engine.training.run import Run
from psobp_engine.validation.held_out import HeldOut


@dataclass(frozen=True, eq=False)
class ShownResults:
    run: Run
    external: ExternalTest | None  # None for the cross-validation

    @property
    def held_out(self) -> HeldOut | None:
        return self.external.held_out if self.external else self.run.held_out

    @property
    def validation(self) -> Validation | None:
        return self.external.validation if self.external else self.run.model.validation

    def subject(self, cohort: Cohort | None) -> Subject | None:
        """At the main horizon. `cohort` is the project's, as it now stands."""
        if self.held_out is None or self.validation is None:
            return None
        model = self.run.model
        own_cohort = None
        if cohort and not self.external and self.run.is_of(cohort):
            own_cohort = cohort.under(model.settings.preset)
        horizon = self.held_out.scoring.horizon
        return Subject(model, self.held_out, self.validation, horizon, own_cohort)

    def verdict(self) -> str:
        if self.external:
            return say(self.external.verdict)
        if self.validation:
            return say(wording.verdict(self.validation))
        return say(wording.unfit_reason(self.run.model))

    def detail(self) -> str:
        """The sentences below the verdict."""
        if self.external:
            test = self.external
            return " ".join(map(say, [*test.accuracy, *test.remarks, test.account]))
        if self.validation:
            first = say(wording.accuracy(self.validation))
        else:
            first = tr("Train with folds above 0, and let the run finish.")
        return " ".join([first, *self._attribute_sentences()])

    def _attribute_sentences(self) -> list[str]:
        used = [say(attribute.title) for attribute in self.run.model.attributes]
        sentences = [tr("Attributes used: {names}.", names=tr(", ").join(used))]
        if len(self.run.reduct) < len(used):
            sentences.append(
                tr("The reduct alone was less accurate, so more attributes were kept.")
            )
        return sentences
