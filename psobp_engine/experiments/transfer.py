"""Validation by time and by site: train the whole pipeline on some people, and test on the rest."""

import numpy as np

from psobp_engine.cohort.people import People
from psobp_engine.model.figures import Validation
from psobp_engine.results.transfer import JudgedGroup, Transfer
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message
from psobp_engine.runtime.workers import start_workers
from psobp_engine.settings.settings import Settings
from psobp_engine.training.baselines import fit_baselines
from psobp_engine.training.fit import FitContext, fit
from psobp_engine.training.trace import Trace
from psobp_engine.validation.groups import MIN_GROUP, Grouping, summarise_groups
from psobp_engine.validation.held_out import HeldOut, predict_held_out
from psobp_engine.validation.summary import summarise
from psobp_engine.validation.transfer_plan import TransferPlan, people_with_onset

_FEWEST_ONSETS_AT_A_SITE = 10  # with fewer, its own figures are noise
_STAGE = Message("transferring", "Validating by time or site")


def validate_transfer(plan: TransferPlan, settings: Settings, control: Control) -> Transfer:
    """Estimates how a model made with these settings does on later people, or at a new site.

    The sites' forecasts are also pooled, each from the model that never saw that site. This is
    internal-external cross-validation (Steyerberg and Harrell, J Clin Epidemiol, 2016). The
    intervals show the luck of who was tested, not that of which sites or years there are.
    """
    parts = _forecast_each(plan, _for_attributes(settings, plan.people.names), control)
    tested = [plan.people.take(division.is_tested) for division in plan.divisions]
    sites = []
    if plan.is_by_time:
        everyone = _group(plan.divisions[0].name, tested[0], summarise(parts[0]))
    else:
        for division, people, held in zip(plan.divisions, tested, parts, strict=True):
            control.checkpoint()
            sites.append(_group(division.name, people, _site_figures(people, held)))
        pooled = summarise(HeldOut.joined(parts))
        everyone = _group(Message("all_sites", "All sites, pooled"), plan.people, pooled)
    return Transfer(
        column=plan.column.name,
        title=plan.column.setup.title,
        study=plan.people.study.name,
        account=plan.account,
        sites=tuple(sites),
        everyone=everyone,
    )


def _for_attributes(settings: Settings, names: list[str]) -> Settings:
    """The site's own column cannot be forced in."""
    return settings.but(force_in=tuple(name for name in settings.force_in if name in names))


def _forecast_each(plan: TransferPlan, settings: Settings, control: Control) -> list[HeldOut]:
    numbers = list(range(len(plan.divisions)))
    done = dict.fromkeys(numbers, 0.0)
    control.report(_STAGE, 0)
    with start_workers() as workers:

        def forecast(number: int) -> HeldOut:
            def show(trace: Trace) -> None:
                done[number] = trace.fraction
                control.report(_STAGE, sum(done.values()) / len(done))

            control.checkpoint()
            division = plan.divisions[number]
            learners = plan.people.take(division.learns)
            fitted = fit(learners, settings, FitContext(workers.pool, control, show))
            control.checkpoint()
            tested = plan.people.take(division.is_tested)
            baselines = fit_baselines(learners)
            return predict_held_out(
                tested, plan.scoring, fitted.predictor, fitted.attributes, baselines
            )

        return workers.side_by_side(forecast, numbers, plan.people.values.size)


def _site_figures(people: People, held: HeldOut) -> Validation | None:
    """As for any group, they stop at the time to which its people were followed."""
    if people.distinct < MIN_GROUP or people_with_onset(people) < _FEWEST_ONSETS_AT_A_SITE:
        return None
    whole = Grouping(names=("site",), group=np.zeros(len(people), np.int64))
    return summarise_groups(held, whole)["site"]


def _group(name: Message, people: People, validation: Validation | None) -> JudgedGroup:
    return JudgedGroup(name, people.distinct, people_with_onset(people), validation)
