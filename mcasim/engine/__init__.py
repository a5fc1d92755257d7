"""Integer arrays in; cycles, counters and a trace out. Knows no instruction set or core name."""
