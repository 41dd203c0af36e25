"""What a clinician might type in the form."""

from psobp_engine.model.forecast import forecast
from psobp_engine.model.form_intake import read_form
from psobp_engine.model.intake import read_patients

# For the model of `follow_up_run`.
PATIENT = {
    "sex": "male",
    "education": "college",
    "weight_kg": "70.5",
    "diet": "heavy",
    "smoking": "never",
    "drinking": "daily",
    "diastolic": "80",
    "systolic": "128",
    "family_history": "yes",
    "age_at_exam": "45",
}
# For the model of `cases_run`.
CASE = {"sex": "male", "noise": "0", "drink": "2", "weight": "70"}


def forecast_form(model, entries):
    return forecast(model, read_form(model, entries))


def forecast_ages(model, table):
    """[row, quantile]."""
    return forecast(model, read_patients(model, table)).ages
