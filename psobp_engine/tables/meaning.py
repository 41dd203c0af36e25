"""What a column stands for. It is proposed once from the header; later steps read only this."""

from enum import StrEnum


class Meaning(StrEnum):
    NONE = "none"

    IDENTIFIER = "identifier"
    BIRTH = "birth"
    DATE = "date"

    ONSET_AGE = "onset_age"
    LAST_AGE = "last_age"
    LAST_HEALTHY = "last_healthy"
    FOLLOW_UP = "follow_up"  # its length
    EVENT = "event"
    NO_EVENT = "no_event"  # marks those without the onset, as "censored" does
    AFTERMATH = "aftermath"  # known only after the onset, such as its treatment

    AGE = "age"
    EXAM_AGE = "exam_age"  # where a follow-up starts. Its role gives it, never a header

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
