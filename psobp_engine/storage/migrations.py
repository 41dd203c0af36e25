"""From each version's content to the next one's. A model must give the answers that it gave."""

from typing import Any

from psobp_engine.tables.values.vocabulary import propose_meaning

Json = dict[str, Any]


def model_to_version_2(content: Json) -> Json:
    """Version 1 read meanings from headers, and held every patient to 140/90."""
    old = content["model"]
    attributes = [each | {"setup": _with_meaning(each["setup"])} for each in old["attributes"]]
    horizons = []
    longest_risk = 0
    if old["study"] == "follow_up":
        attributes[-1]["setup"]["meaning"] = "exam_age"  # it was always the last
        horizons = [5, 10]
        longest_risk = old["population"]["follow_up"]
    model = old | {
        "id": content["id"],
        "condition": {"name": old["condition"], "systolic": 140, "diastolic": 90},
        "population": old["population"] | {"risk_times": [0, longest_risk]},
        "horizons": horizons,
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
