"""The files that people save: models, projects, settings and column set-ups."""
