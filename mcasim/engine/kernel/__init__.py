"""The compiled simulator, one module per stage."""
