"""The compiled simulator, one module per stage. Importing any of them imports numba."""
