"""The results under the headings, columns and JSON keys of llvm-mca."""
