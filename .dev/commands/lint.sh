# shellcheck shell=bash disable=SC2154
[[ $# == 0 || $* == --all ]] || { usage >&2; exit 2; }
need "${program_packages[@]}" "${test_packages[@]}" clang-16 clang-format-16 clang-tidy-16 shellcheck pyflakes3 mypy
need_node_20
need_npm_packages .dev

files '*.cpp' '*.hpp' '*.c' '*.h' | xargs clang-format-16 --dry-run --Werror
files dev '*.sh' .ci/run | xargs shellcheck --external-sources
files '*.py' | xargs pyflakes3
files 'impl/*.py' | xargs mypy --strict --no-error-summary --cache-dir=/dev/null
.dev/node_modules/.bin/eslint --config .dev/eslint.config.js --max-warnings 0 .
.dev/node_modules/.bin/tsc --project .dev/tsconfig.json

cmake --preset lint --log-level=WARNING >/dev/null
node .dev/tidy.mjs "$@"
echo "lint: no findings"
