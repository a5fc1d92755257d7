# The shipped cores. An alias is another name of the same core; a core that it stands in for only resembles it.
format: 1
defaults:
  x86-64: skylake

  aarch64: neoverse-v2
cores:
  x86-64:
    btver2: {aliases: [jaguar], stands_in_for: [puma]}
    haswell: {aliases: [hsw, core-avx2], stands_in_for: [broadwell]}
    skylake: {aliases: [skl, kabylake, coffeelake, cometlake]}
    skylake-avx512: {aliases: [skx, skylake-x, skylake-sp, skylake-server]}
    cascadelake: {aliases: [clx], stands_in_for: [cooperlake]}
    icelake-client: {aliases: [icl, icelake, sunny-cove], stands_in_for: [icelake-server, icx, rocketlake]}
    tigerlake: {aliases: [tgl, willow-cove]}
    alderlake: {aliases: [adl, alderlake-p, golden-cove], stands_in_for: [raptorlake, raptor-cove, meteorlake]}
    gracemont: {aliases: [alderlake-e, alderlake-n], stands_in_for: [crestmont, sierraforest, grandridge]}
    sapphirerapids: {aliases: [spr], stands_in_for: [emeraldrapids, graniterapids, graniterapids-d]}
    znver2: {aliases: [zen2, rome]}
    znver3: {aliases: [zen3, milan]}
    znver4: {aliases: [zen4, genoa], stands_in_for: [bergamo]}
    znver5: {aliases: [zen5, turin]}

  aarch64:
    cortex-a72: {aliases: [a72, graviton, graviton1, raspberry-pi-4]}
    neoverse-n1: {aliases: [n1, graviton2, altra, ampere-altra], stands_in_for: [cortex-a76]}
    neoverse-v1: {aliases: [v1, graviton3]}
    neoverse-v2: {aliases: [v2, graviton4, grace, axion]}
    apple-m1: {aliases: [m1, firestorm], stands_in_for: [apple-a14, apple-m2, m2]}
