# A made-up core for snapshots, so that tuning a real model rewrites none of them.
format: 1
description: A made-up two-wide core
isa: x86-64
extensions: [sse, sse2, avx]
ports:
  A: integer, multiply, branch
  B: integer
  M: load, store
  V: vector
units:
  divider: divide
schedulers:
  integer: {size: 12, ports: [A, B, M]}
  vector: {size: 8, ports: [V]}
pipeline:
  dispatch_width: 2
  retire_width: 2
  reorder_buffer: 32
  general_registers: 24
  vector_registers: 16
memory:
  load: M
  store_address: M
  load_queue: 8
  store_queue: 6
  load_latency: 3
  forward_latency: 4
fusion:
  pairs: [{first: [cmp, dec], second: [jne]}]
rename:
  zero_idioms: ['xor r32, r32']
  eliminated_moves: ['mov r64, r64']
instructions:
  - forms: ['add r64, r64', 'add r64, i', 'add r64, m64', 'add m64, r64', 'cmp r64, r64', 'dec r64', 'xor r32, r32',
      'mov r64, r64']
    uops: [A/B]
  - {forms: ['mov r64, m64', 'mov m64, r64', 'vmovss xmm, m32', nop], latency: 0}
  - {forms: ['imul r64, r64'], uops: [A], latency: 3}
  - {forms: [jne rel], uops: [A]}
  - {forms: ['vaddss xmm, xmm, xmm', 'vaddss xmm, xmm, m32', 'vhaddps xmm, xmm, xmm'], uops: [V], latency: 3}
  - {forms: ['vmulss xmm, xmm, xmm', 'vmulss xmm, xmm, m32', 'vmulps xmm, xmm, xmm'], uops: [V], latency: 4}
  - {forms: ['vdivss xmm, xmm, xmm'], uops: ['V+divider:6'], latency: 10}
