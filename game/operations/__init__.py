"""What the site does with its data, one module a subject."""
