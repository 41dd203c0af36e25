"""A clinic's list of patients for the sample's model, with every kind of row."""

import numpy as np

from psobp_engine.model.bands import RiskBand, RiskBands
from psobp_engine.tables.export import Sheet, save_sheet

BANDS = RiskBands(
    horizon=5,
    bands=(
        RiskBand(from_risk=0, name="Low", follow_up="Check in two years"),
        RiskBand(from_risk=0.25, name="Raised", follow_up="Check in a year"),
        RiskBand(from_risk=0.4, name="High", follow_up="=Call this month"),
    ),
)


def patient_entries(people, seed=0):
    """What each person's form would hold. Some are high, some impossible, some incomplete."""
    random = np.random.default_rng(seed)
    entries = []
    for _ in range(people):
        systolic = random.choice([108, 117, 124, 131, 138, 140, 156, 190])
        entries.append(
            {
                "sex": str(random.choice(["male", "female"])),
                "education": "college",
                "weight_kg": str(random.choice(["55", "64.5", "72", "81", "88", "?", "700"])),
                "diet": "heavy",
                "smoking": "never",
                "drinking": "daily",
                "diastolic": str(random.choice([68, 72, 76, 80, 84, 88, 92])),
                "systolic": str(systolic),
                "family_history": str(random.choice(["yes", "no"])),
                "age_at_exam": str(random.integers(32, 60)),
            }
        )
    return entries


def save_patients(entries, path):
    """The name and phone come last, where a list must not leave them."""
    rows = [
        [f"{at:05}", *each.values(), f"Person {at}", f"138{at:08}"]
        for at, each in enumerate(entries)
    ]
    save_sheet(Sheet.of_rows(["id", *entries[0], "name", "phone"], rows), path)
    return path


def in_chinese_with_jin(entries):
    """Everyone weighs 70 kg, under a header that does not say it is written in 斤."""
    headers = {"weight_kg": "体重", "systolic": "收缩压", "diastolic": "舒张压"}
    return [
        {headers.get(name, name): text for name, text in (each | {"weight_kg": "140"}).items()}
        for each in entries
    ]
