"""Limits on input, set well above real use. docs/limits.md lists them."""

TEXT_BYTES = 64 << 20
EXPANDED_STATEMENTS = 500_000
MACRO_DEPTH = 100
INCLUDED_FILES = 1000
ASSEMBLER_SECONDS = 60
REGION_INSTRUCTIONS = 200_000
ITERATIONS = 1_000_000_000
ADVISED_REGIONS = 12  # with more, or more instructions in all, advice has to be asked for
ADVISED_INSTRUCTIONS = 500
TIMELINE_ROWS = 250_000
TIMELINE_CELLS = 20_000_000
MODEL_BYTES = 16 << 20
BATCH_LINE_BYTES = 4 << 20
PATHS = 16  # simulated for each loop
PATH_INSTRUCTIONS = 20_000  # a long loop has fewer paths simulated, to stay near this many instructions
PATH_NUMBER = 1000
BINARY_BYTES = 2 << 30
BINARY_CODE_BYTES = 32 << 20  # decoded in one run
COMPILER_SECONDS = 600
PAGE_INSTRUCTIONS = 500_000
PAGE_OTHER_CORES_INSTRUCTIONS = 5000  # in loops; with more, a written page holds only the chosen core
PAGE_OTHER_DETAILS_INSTRUCTIONS = 600  # with more, it holds advice and timelines only for that one
BUILD_SECONDS = 1800
KEPT_BUILDS = 1000
PLOT_REGIONS = 20
PLOT_INSTRUCTIONS = 1_000
