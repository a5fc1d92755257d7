format: 1
description: Arm Cortex-A72 (Graviton, Raspberry Pi 4; 2016)
isa: aarch64
table: cortex-a72
extensions: [crc, aes, sha2]

ports:
  B: branch
  I0: integer
  I1: integer
  M: integer with a shifted operand, multiply, divide, bit field, CRC
  L: load
  S: store
  V0: floating point and vector; vector multiply, divide, convert, cryptography
  V1: floating point and vector; vector shift, compare to flags
units:
  multiplier: integer multiply, which takes 64-bit operands in several passes
  integer_divider: integer divide
  divider0: floating-point divide and square root
schedulers:
  branch: {size: 10, ports: [B]}
  integer0: {size: 8, ports: [I0]}
  integer1: {size: 8, ports: [I1]}
  complex: {size: 8, ports: [M]}
  load: {size: 8, ports: [L]}
  store: {size: 8, ports: [S]}
  vector0: {size: 8, ports: [V0]}
  vector1: {size: 8, ports: [V1]}

pipeline:
  dispatch_width: 3
  retire_width: 3
  reorder_buffer: 128
  general_registers: 64
  vector_registers: 64

front_end:
  enabled: true
  decoders: 3
  taken_interval: 2

fusion:
  pairs:
    - {first: [aese], second: [aesmc], ports_of: first}
    - {first: [aesd], second: [aesimc], ports_of: first}

memory:
  load: L
  store_address: S
  writeback: I0/I1
  load_queue: 32
  store_queue: 16
  load_latency: 4
  vector_load_latency: {16: 5}
  forward_latency: 6.5
  vector_forward_latency: 7

sources:
  arm: Arm's Cortex-A72 software optimization guide, as LLVM's scheduling model cites it
  insn_bench: Measured by Hajime Suzuki (github.com/ocxtal/insn_bench_aarch64)
provenance:
  ports: arm
  schedulers: guess
  pipeline: guess
  pipeline.dispatch_width: arm
  front_end: guess
  fusion: arm
  memory: insn_bench
  memory.load_queue: guess
  memory.store_queue: guess
