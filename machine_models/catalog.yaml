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

  aarch64: {}
