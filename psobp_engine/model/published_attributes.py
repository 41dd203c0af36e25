"""What the Framingham equation asks, and the usual spellings of the answers.

Only the ages are the article's. The other ranges, and the typical values that stand in for an
unknown one, are round figures of ours for adults without hypertension.
"""

from psobp_engine.model.attribute import Attribute
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import ColumnSetup, Kind
from psobp_engine.tables.values.vocabulary import concept_for

_AGES = (20, 69.99)  # to the end of 69, since an age worked out from dates has a fraction


def _number(
    name: str,
    meaning: Meaning,
    typical: float,
    usual: tuple[float, float],
    accepted: tuple[float, float],
) -> Attribute:
    concept = concept_for(meaning)
    setup = ColumnSetup(name=name, kind=Kind.NUMBER, meaning=meaning, unit=concept.unit)
    if concept.plausible:
        setup = setup.but(low=concept.plausible.low, high=concept.plausible.high)
    return Attribute(setup=setup, typical=typical, usual=usual, accepted=accepted, missing_share=0)


def _category(name: str, meaning: Meaning, typical: str, spellings: dict[str, str]) -> Attribute:
    """`spellings` has each level's other spellings, with bars between them."""
    levels = tuple(spellings)
    merged = tuple((each, level) for level in levels for each in spellings[level].split("|"))
    setup = ColumnSetup(
        name=name, kind=Kind.CATEGORY, meaning=meaning, levels=levels, merged=merged
    )
    positions = (0, len(levels) - 1)
    return Attribute(
        setup=setup,
        typical=levels.index(typical),
        usual=positions,
        accepted=positions,
        missing_share=0,
    )


AGE = _number("age", Meaning.EXAM_AGE, 45, usual=_AGES, accepted=_AGES)
# A high pressure is no slip in typing: it is accepted, and gets its alert in place of a risk.
SYSTOLIC = _number("systolic", Meaning.SYSTOLIC, 115, usual=(90, 140), accepted=(70, 300))
DIASTOLIC = _number("diastolic", Meaning.DIASTOLIC, 75, usual=(55, 90), accepted=(40, 200))
BMI = _number("bmi", Meaning.BMI, 25, usual=(18, 36), accepted=(14, 55))

# No numbers: clinics code the sexes both ways round.
SEX = _category(
    "sex",
    Meaning.SEX,
    typical="female",
    spellings={"female": "f|woman|women|女|女性", "male": "m|man|men|男|男性"},
)
# Only smoking now counts. Former smokers have a level, so that nobody has to guess that.
SMOKING = _category(
    "smoking",
    Meaning.SMOKING,
    typical="no",
    spellings={
        "no": "0|n|false|never|none|never smoked|never smoker|non-smoker|nonsmoker|non smoker"
        "|否|无|不|从不|不吸|不吸烟|从不吸烟",
        "former": "ex|ex-smoker|ex smoker|former smoker|past|quit"
        "|已戒|已戒烟|戒烟|曾经吸烟|既往吸烟",
        "current": "1|yes|y|true|smoker|current smoker|daily|often|sometimes|occasionally"
        "|是|有|吸|吸烟|现在吸|现在吸烟|目前吸|目前吸烟|偶尔|有时|经常|每天",
    },
)
# Not "yes", which does not say how many.
PARENTS = _category(
    "parents_with_hypertension",
    Meaning.HYPERTENSIVE_PARENTS,
    typical="0",
    spellings={
        "0": "no|none|neither|无|否|均无",
        "1": "one|father|mother|一方|父|母|父亲|母亲",
        "2": "two|both|双方|双亲",
    },
)

ATTRIBUTES = (AGE, SEX, SYSTOLIC, DIASTOLIC, BMI, SMOKING, PARENTS)
