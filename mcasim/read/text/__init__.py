"""The steps from text to a program that all dialects share."""
