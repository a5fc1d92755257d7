format: 1
timings: []
