# shellcheck shell=bash
if [[ " $* " == *" --blame "* ]]; then
  [[ -n ${TURNSPEC:-} ]] || build_program
  need_node_20
  exec node .dev/blame/measure.mjs "$@"
fi

[[ -n ${TURNSPEC:-} ]] || build_program
need esbuild
need_node_20
need_npm_packages .dev/mutation
exec node .dev/mutation/measure.mjs "$@"
