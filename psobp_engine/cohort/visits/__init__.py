"""From a table with a row for each visit to a cohort."""
