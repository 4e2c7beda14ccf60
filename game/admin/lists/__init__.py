"""Importing and exporting word lists."""
