# shellcheck shell=bash disable=SC2154,SC2034
[[ $# == 0 || $1 == --full ]] || { usage >&2; exit 2; }
need "${program_packages[@]}" "${test_packages[@]}"
need_npm_packages .dev
build default

# run_tests FOLDER OPTION...
run_tests() {
  ctest --test-dir "$1" --parallel "$(nproc)" --output-on-failure --no-tests=error "${@:2}"
}

if (($# == 0)); then
  run_tests build --label-exclude long
else
  shift
  # shellcheck source=.dev/full-test.sh
  source .dev/full-test.sh
fi
