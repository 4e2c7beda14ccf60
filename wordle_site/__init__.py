"""The Django project: settings, URLs and the operator's commands."""
