"""Making an edition, and its settings."""
