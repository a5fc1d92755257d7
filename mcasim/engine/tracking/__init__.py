"""Follows addresses symbolically, through registers and memory. `lower/tracker.py` is the way in."""
