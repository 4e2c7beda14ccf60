"""The report on a spelling list's page in the admin."""
