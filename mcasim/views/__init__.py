"""Results in; text, JSON, plots and HTML out. Views only format: every figure comes from `analysis`."""
