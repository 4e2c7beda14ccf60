"""The projector's page, and the record of each race."""
