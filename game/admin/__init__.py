"""Django's admin, for curators: `site` gathers a folder of views for each subject."""
