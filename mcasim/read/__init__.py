"""Assembly text, listings, binaries and source in; a program and its regions out."""
