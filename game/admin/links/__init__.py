"""Links, sets, and handing out their addresses."""
