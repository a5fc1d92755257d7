"""A region and a machine in; the engine's integer arrays out."""
