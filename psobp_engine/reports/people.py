"""Who took part: how they were chosen, and what they were like."""

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.visit_record import Flow
from psobp_engine.reports.baseline_table import baseline_table
from psobp_engine.reports.parts import FlowDiagram, FlowStage, Section
from psobp_engine.reports.privacy import without_cells
from psobp_engine.reports.subject import Subject
from psobp_engine.runtime.messages import Message


def people_section(subject: Subject) -> Section | None:
    """None without the cohort, since a model holds nobody's row."""
    cohort = subject.cohort
    if cohort is None:
        return None
    if cohort.visits:
        stages = _visit_stages(cohort.visits.flow, cohort.people.distinct)
    else:
        stages = _row_stages(cohort)
    if cohort.people.study.censored:
        stages.append(FlowStage(cohort.totals))
    flow = FlowDiagram(Message("flow_title", "Who took part"), tuple(stages))
    table = baseline_table(subject.model, cohort.people)
    return Section(Message("people_title", "Participants"), (flow, table))


def _visit_stages(flow: Flow, included: int) -> list[FlowStage]:
    everyone = Message(
        "flow_visits",
        "{people:,} people, with {visits:,} visits",
        people=flow.people,
        visits=flow.visits,
    )
    lost = [_lost(step.title, step.people) for step in flow.steps if step.is_left_out]
    if included < flow.included:  # as in a test on another table
        untested = Message("flow_untested", "In training, or outside the model's data")
        lost.append(_lost(untested, flow.included - included))
    return [FlowStage(everyone, tuple(lost)), FlowStage(_included(included))]


def _row_stages(cohort: Cohort) -> list[FlowStage]:
    people = cohort.people
    everyone = Message("flow_rows", "{n:,} rows in the table", n=len(cohort.table))
    included = _included(people.distinct)
    if people.distinct < len(people):
        included = Message(
            "flow_repeats",
            "{people:,} people included, with {rows:,} rows",
            people=people.distinct,
            rows=len(people),
        )
    lost = tuple(without_cells(exclusion.count) for exclusion in cohort.exclusions)
    return [FlowStage(everyone, lost), FlowStage(included)]


def _included(people: int) -> Message:
    return Message("flow_kept", "{n:,} people included", n=people)


def _lost(reason: Message, count: int) -> Message:
    return Message("flow_lost", "{reason}: {n:,}", reason=reason, n=count)
