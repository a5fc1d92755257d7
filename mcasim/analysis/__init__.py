"""Runs of the engine in; figures and findings out."""
