format: 1
extends: skylake
description: Intel Skylake server with two 512-bit FMA units (1st generation Xeon Scalable, Core X; 2017)
table: skylake-avx512
extensions+: [avx512f, avx512cd, avx512vl, avx512dq, avx512bw, clwb, pku]

ports:
  p5: integer, lea; vector shuffle, integer add, logic, 512-bit FMA

pipeline:
  mask_registers: 120
  closed_by_wide_vectors: [p1]

memory:
  vector_load_latency: {64: 7}

instructions:
  - {match: ['i?div [rm]64'], latency: 31, source: bhive}  # as on Skylake, for a 64-bit dividend

provenance:
  pipeline.mask_registers: guess
