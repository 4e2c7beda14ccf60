class BuildError(Exception):
    """Something the person running the builder can put right; the message says how."""
