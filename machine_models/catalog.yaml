# The shipped cores. An alias is another name of the same core; a core that it stands in for only resembles it.
format: 1
defaults:
  x86-64: skylake

  aarch64: neoverse-v2
cores:
  x86-64:
    haswell: {aliases: [hsw, core-avx2], stands_in_for: [broadwell]}
    skylake: {aliases: [skl, kabylake, coffeelake, cometlake]}
    znver3: {aliases: [zen3, milan]}

  aarch64:
    cortex-a72: {aliases: [a72, graviton, graviton1, raspberry-pi-4]}
    neoverse-n1: {aliases: [n1, graviton2, altra, ampere-altra], stands_in_for: [cortex-a76]}
    neoverse-v1: {aliases: [v1, graviton3]}
    neoverse-v2: {aliases: [v2, graviton4, grace, axion]}
    apple-m1: {aliases: [m1, firestorm], stands_in_for: [apple-a14, apple-m2, m2]}
