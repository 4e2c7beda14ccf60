"""Sets, which the admin calls lists: making one, and its words, settings and results."""
