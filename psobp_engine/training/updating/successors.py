"""The models that follow an old one. They keep its names, units, bands and way of reading."""

import datetime
from dataclasses import replace

import numpy as np

from psobp_engine import __version__
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.people import People
from psobp_engine.cohort.pooling import pooled, pooling_notice
from psobp_engine.model.attribute import Attribute
from psobp_engine.model.figures import Validation
from psobp_engine.model.model import Model
from psobp_engine.model.predictor import Predictor
from psobp_engine.settings.settings import Settings
from psobp_engine.tables.meaning import Meaning
from psobp_engine.training.assembly import describe_fit, population_of
from psobp_engine.training.baselines import fit_baselines
from psobp_engine.training.trained import Fit


def retraining_settings(parent: Model) -> Settings:
    """The parent's, except that its attributes were chosen already and validation is a must."""
    folds = parent.settings.folds or Settings().folds
    return parent.settings.but(reducer="none", force_in=(), force_out=(), cuts={}, folds=folds)


def retraining_people(people: People) -> People:
    """With rare levels pooled, and without the attributes in which nobody differs."""
    attributes = list(people.attributes)
    values = people.values.copy()
    notices = {}
    for at, setup in enumerate(people.attributes):
        if not setup.levels:
            continue
        category = pooled(setup.levels, values[:, at], people.person)
        attributes[at] = setup.but(levels=category.levels)
        values[:, at] = category.values
        if category.rare:
            notices[setup.name] = pooling_notice(setup.name, category)
    useful = [
        at
        for at, column in enumerate(values.T)
        if len(np.unique(column[~np.isnan(column)])) > 1
        or attributes[at].meaning is Meaning.EXAM_AGE
    ]
    people = replace(people, attributes=tuple(attributes), values=values, pooled=notices)
    return people.with_attributes(useful)


def recalibrated_model(
    parent: Model, cohort: Cohort, predictor: Predictor, validation: Validation
) -> Model:
    child = _child(parent, cohort, predictor, validation)
    restrictions = dict.fromkeys((*parent.roles.only, *cohort.roles.only))
    return child.but(
        invented=parent.invented or cohort.table.invented,
        roles=child.roles.but(only=tuple(restrictions)),
        baselines=fit_baselines(cohort.people),
    )


def retrained_model(
    parent: Model, cohort: Cohort, people: People, fit: Fit, validation: Validation
) -> Model:
    """`people` are the cohort's, as they were fitted."""
    described = describe_fit(people, fit)
    earlier = {attribute.name: attribute for attribute in parent.attributes}
    child = _child(parent, cohort, described.predictor, validation)
    return child.but(
        published=None,
        invented=cohort.table.invented,
        roles=child.roles.but(only=cohort.roles.only),
        attributes=tuple(_named_like(each, earlier[each.name]) for each in described.attributes),
        population=population_of(cohort),
        horizons=people.horizons,
        settings=retraining_settings(parent),
        stopped_early=False,
        baselines=described.baselines,
    )


def _child(parent: Model, cohort: Cohort, predictor: Predictor, validation: Validation) -> Model:
    condition = parent.condition
    roles = parent.roles
    if cohort.visits:  # its risks are now those of the onset as these visits defined it
        rule = cohort.visits.rule
        condition = condition.but(systolic=rule.systolic, diastolic=rule.diastolic)
        if roles.visits:
            roles = roles.but(visits=roles.visits.but(rule=rule))
    return parent.but(
        id=predictor.new_id(),
        parent=parent.id,
        app_version=__version__,
        date=datetime.date.today().isoformat(),
        condition=condition,
        roles=roles,
        predictor=predictor,
        validation=validation,
    )


def _named_like(attribute: Attribute, earlier: Attribute) -> Attribute:
    setup = attribute.setup
    merged = tuple((spelling, level) for spelling, level in setup.merged if level in setup.levels)
    pooled_level = attribute.pooled_level
    if pooled_level is None and earlier.pooled_level is not None:
        pool = earlier.setup.levels[earlier.pooled_level]
        pooled_level = setup.levels.index(pool) if pool in setup.levels else None
    return attribute.but(
        setup=setup.but(merged=merged),
        level_titles=earlier.level_titles,
        pooled_level=pooled_level,
    )
