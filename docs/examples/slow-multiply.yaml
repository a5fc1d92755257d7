format: 1
extends: skylake
description: Skylake with a slower multiplier and a larger window
pipeline:
  reorder_buffer: 448
instructions:
  - {match: [imul], latency: 5}
