"""Writes machine_models/tables from published measurements. Not shipped; docs/tables.md says how to run it."""
