# shellcheck shell=bash disable=SC2154
[[ $# == 0 || $* == --check ]] || { usage >&2; exit 2; }
need "${program_packages[@]}" "${test_packages[@]}"
build default turnspec-lines
node .dev/lines/measure.mjs build/turnspec-lines build/proptests/lines/marked/marks.json "$@"
