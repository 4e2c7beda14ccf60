"""Pure rules: no Django, no clock and no randomness but what is passed in."""
