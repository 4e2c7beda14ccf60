"""The organiser's pages, which `site` adds to the admin."""
