"""What a column stands for. It is proposed once from the header; later steps read only this."""

from enum import StrEnum


class Meaning(StrEnum):
    NONE = "none"

    IDENTIFIER = "identifier"
    BIRTH = "birth"
    DATE = "date"
    VISIT_TIME = "visit_time"  # a visit's year, or its time since the first
    VISIT_MONTH = "visit_month"

    ONSET_AGE = "onset_age"
    LAST_AGE = "last_age"
    LAST_HEALTHY = "last_healthy"
    FOLLOW_UP = "follow_up"  # its length
    EVENT = "event"
    NO_EVENT = "no_event"  # marks those without the onset, as "censored" does
    AFTERMATH = "aftermath"  # known only after the onset, such as the years since it
    DIAGNOSIS = "diagnosis"  # what a visit records of the condition
    TREATMENT = "treatment"  # and of medicines against it

    AGE = "age"
    EXAM_AGE = "exam_age"  # where a follow-up starts. Its role gives it, never a header

    # Worked out from a person's visits, so no header gives these either.
    MEAN_SYSTOLIC = "mean_systolic"
    MEAN_DIASTOLIC = "mean_diastolic"
    EARLIER_VISITS = "earlier_visits"

    SYSTOLIC = "systolic"
    DIASTOLIC = "diastolic"
    SEX = "sex"
    EDUCATION = "education"
    WEIGHT = "weight"
    HEIGHT = "height"
    BMI = "bmi"
    DIET = "diet"
    SMOKING = "smoking"
    CIGARETTES = "cigarettes"
    DRINKING = "drinking"
    GLUCOSE = "glucose"
    CHOLESTEROL = "cholesterol"
    HEART_RATE = "heart_rate"
    DIABETES = "diabetes"
    FAMILY_HISTORY = "family_history"
    HYPERTENSIVE_PARENTS = "hypertensive_parents"  # how many


HISTORY = (Meaning.MEAN_SYSTOLIC, Meaning.MEAN_DIASTOLIC, Meaning.EARLIER_VISITS)
CHOOSABLE = tuple(each for each in Meaning if each not in (Meaning.EXAM_AGE, *HISTORY))
MEASURED = (
    Meaning.SYSTOLIC,
    Meaning.DIASTOLIC,
    Meaning.WEIGHT,
    Meaning.HEIGHT,
    Meaning.BMI,
    Meaning.CIGARETTES,
    Meaning.GLUCOSE,
    Meaning.CHOLESTEROL,
    Meaning.HEART_RATE,
)
