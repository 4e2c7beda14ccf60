"""The curator's desk. `site` gathers its pages."""
