"""Where everything lies in the child. Pages outside the harness and the loop are mapped when first touched."""

PAGE = 4096
HUGE_PAGE = 2 << 20

# Far from any address that the loop is likely to compute.
HARNESS = 0x2000_0000_0000
SIGNAL_STACK = HARNESS + 0x10_0000
SIGNAL_STACK_BYTES = 0x2_0000
STATE = SIGNAL_STACK + SIGNAL_STACK_BYTES

# Below 2 GiB, where displacements and 32-bit registers reach.
ENTRY = 0x0400_0000  # sets the registers, then jumps to the loop
GO_ON = 0x0410_0000  # the same, but with the general registers as the last run left them
SCOUT_ENTRY = 0x0420_0000
DRAW = 0x0430_0000  # draws new outcomes for the branches
SCOUT = 0x0480_0000  # a copy of the loop that also touches what its masked accesses may skip
LOOP = 0x0500_0000
COUNTER = 0x0600_0000  # if no register is free
SAVED = COUNTER + 0x40  # the general registers, between runs
DRAW_STATE = COUNTER + 0x100
OUTCOMES = 0x0601_0000  # for each steered branch, a random 16-bit number for each trip
OUTCOME_BYTES = 0x2240
CONSTANTS = 0x0610_0000  # a cache line for each
ARRAYS = 0x0700_0000
ARRAY_BYTES = 0x8_0000
SEGMENT_BASE = 0x0F00_0800  # of fs and gs
POINTERS = 0x1000_0000
POINTER_BYTES = 0x20_0000
POINTEE = 0x1C00_0000  # the page that pointers in memory point into

# For data beyond L1. Between these two, memory is mapped in huge pages.
FAR = 1 << 39
FAR_END = 0x1F00_0000_0000
FAR_POINTEES = 1 << 40
FAR_POINTER_BYTES = 1 << 34

# Places in the harness's code.
RESUME = HARNESS + 0x100
ON_SIGNAL = HARNESS + 0x200
AFTER_SIGNAL = HARNESS + 0x3C0
CLOCK_PROBE = HARNESS + 0x400
SLOW_CLOCK_PROBE = HARNESS + 0x4C0
WIDTH_PROBE = HARNESS + 0x540
TIGHT_PROBE = HARNESS + 0x700
GENTLE_PROBE = HARNESS + 0x780
NOP_PROBE = HARNESS + 0x880
