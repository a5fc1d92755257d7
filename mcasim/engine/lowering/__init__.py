"""Plans regions, and joins their instructions' templates into workloads. `lower/region.py` is the way in."""
