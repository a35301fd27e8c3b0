# shellcheck shell=bash disable=SC2154,SC2034
[[ $# == 0 || $1 == --full ]] || { usage >&2; exit 2; }
need "${program_packages[@]}" "${test_packages[@]}"
need_npm_packages .dev
build default

if (($# == 0)); then
  run_tests build --label-exclude long
else
  shift
  # shellcheck source=.dev/full-test.sh
  source .dev/full-test.sh
fi
