"""Anonymous counts of how games went."""
