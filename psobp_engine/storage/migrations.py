"""From each version's content to the next one's. A model must give the answers that it gave."""

from typing import Any

from psobp_engine.tables.values.vocabulary import propose_meaning

Json = dict[str, Any]


def model_to_version_2(content: Json) -> Json:
    """Version 1 read meanings from headers, and held every patient to 140/90."""
    old = content["model"]
    attributes = [each | {"setup": _with_meaning(each["setup"])} for each in old["attributes"]]
    if old["study"] == "follow_up":  # its exam age was the last attribute
        attributes[-1]["setup"]["meaning"] = "exam_age"
    model = old | {
        "id": content["id"],
        "condition": {"name": old["condition"], "systolic": 140, "diastolic": 90},
        "attributes": attributes,
        "other_columns": [_with_meaning(column) for column in old["other_columns"]],
    }
    return content | {"version": 2, "model": model}


def columns_to_version_2(content: Json) -> Json:
    """For a project's manifest, or a column set-up."""
    columns = [_with_meaning(column) for column in content["columns"]]
    return content | {"version": 2, "columns": columns}


def _with_meaning(column: Json) -> Json:
    return column | {"meaning": propose_meaning(column["name"], column["label"]).value}
