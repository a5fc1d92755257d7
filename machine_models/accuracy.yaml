# Written by benchmarks/accuracy.py.
format: 1
cores:
  skylake:
  - set: bhive/skylake
    rows: 10000
    mean_error_percent: 5.8
  - set: mixes/skylake
    rows: 2000
    mean_error_percent: 3.0
  haswell:
  - set: bhive/haswell
    rows: 10000
    mean_error_percent: 4.8
  znver3:
  - set: zen3/loops
    rows: 446
    mean_error_percent: 7.2
  - set: zen3/blocks
    rows: 627
    mean_error_percent: 9.9
  cortex-a72:
  - set: mixes/cortex-a72
    rows: 2000
    mean_error_percent: 12.1
  cascadelake:
  - set: osaca-loops/cascadelake
    rows: 22
    mean_error_percent: 14.8
