# shellcheck shell=bash disable=SC2154
need "${program_packages[@]}" "${test_packages[@]}"
build default turnspec-planted
node .dev/invariants/measure.mjs build/turnspec-planted build/counterexamples "$@"
