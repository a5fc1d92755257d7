"""Joins the templates of instructions into the slots, uops and edges of regions."""
