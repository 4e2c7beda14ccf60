"""The report of a spelling list: what to teach, and who missed what."""
