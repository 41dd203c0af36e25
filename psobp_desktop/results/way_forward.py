"""What to do when a table that a model is tested on needs the analyst's answers."""

from psobp_engine.runtime.messages import Message, Refusal


def with_way_forward(obstacle: Message) -> Refusal:
    return Refusal(
        "settle_in_own_project",
        "{obstacle} To answer a question or change a column, open that table by itself, settle it "
        "in the Data step, and save it as a project. Then choose that project here.",
        obstacle=obstacle.values.get("question", obstacle),
    )
