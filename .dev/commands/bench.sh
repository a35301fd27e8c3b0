# shellcheck shell=bash disable=SC2154,SC2034
choices=(runner verify scaling checksums model)
choose part "$@"
need "${program_packages[@]}" nodejs libbenchmark-dev libxxhash-dev libsimdjson-dev pkg-config valgrind time
# The benchmarks must not need the tests' libraries.
cmake_options=(-DTURNSPEC_TESTS=OFF)
build default turnspec turnspec-bench >&2
node bench/report.js "${chosen[@]}"
