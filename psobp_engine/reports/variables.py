"""A cohort's attributes as a reader meets them: by their titles, units and levels."""

from dataclasses import dataclass

import numpy as np

from psobp_engine.cohort.extremes import CROWD
from psobp_engine.cohort.people import People
from psobp_engine.cohort.pooling import people_by_value
from psobp_engine.model.attribute import Attribute
from psobp_engine.model.encoding import fill_value
from psobp_engine.model.model import Model
from psobp_engine.reports.parts import Wording
from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.cells import as_text
from psobp_engine.tables.choices import few_whole_values
from psobp_engine.tables.meaning import Meaning

NO_FIGURE = "–"
_AGES = (Meaning.AGE, Meaning.EXAM_AGE)


@dataclass(frozen=True, eq=False)
class ReportedLevel:
    title: Wording
    rows: Flags


@dataclass(frozen=True, eq=False)
class Variable:
    attribute: Attribute
    values: Floats
    person: Ints

    @property
    def levels(self) -> list[ReportedLevel]:
        """Those that a crowd shares, since a report must not name the others."""
        attribute = self.attribute
        entries: dict[float, str] = dict(enumerate(attribute.setup.levels))
        entries |= {choice: as_text(choice) for choice in attribute.choices}
        options = attribute.options
        levels = []
        for value, entry in entries.items():
            rows = self.values == value
            if people_by_value(np.where(rows, 0, np.nan), self.person, 1)[0] >= CROWD:
                levels.append(ReportedLevel(options[entry], rows))
        return levels


def variable_at(at: int, people: People, model: Model) -> Variable:
    """Whether or not the model kept it. Levels take the titles that the model gives them."""
    setup = people.attributes[at]
    values = people.values[:, at]
    known = values[~np.isnan(values)]
    typical = fill_value(setup, known)
    level_titles = {each.name: each.level_titles for each in model.attributes}
    attribute = Attribute(
        setup=setup,
        typical=typical,
        usual=(typical, typical),
        accepted=(typical, typical),
        missing_share=1 - len(known) / len(values),
        choices=() if setup.levels else few_whole_values(setup, values),
        level_titles=level_titles.get(setup.name, ()),
    )
    return Variable(attribute, values, people.person)


def unit_of(attribute: Attribute) -> Wording:
    if attribute.meaning in _AGES:
        return Message("unit_years", "years")
    return attribute.unit


def title_with_unit(attribute: Attribute) -> Wording:
    unit = unit_of(attribute)
    if not unit:
        return attribute.title
    return Message("title_with_unit", "{title}, {unit}", title=attribute.title, unit=unit)
