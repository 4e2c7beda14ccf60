"""Measurements of speed and size. docs/performance.md gives each command and its figures."""
