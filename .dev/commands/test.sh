# shellcheck shell=bash disable=SC2154,SC2034
[[ $# == 0 || $* == --full ]] || { usage >&2; exit 2; }
need "${program_packages[@]}" "${test_packages[@]}"
need_npm_packages .dev
build default
ctest --test-dir build --parallel "$(nproc)" --output-on-failure --no-tests=error --label-exclude long
[[ ${1:-} == --full ]] || exit 0

echo "The pages, in Firefox:"
need "firefox-esr|firefox"
TURNSPEC_BROWSERS=firefox ctest --test-dir build --parallel "$(nproc)" --output-on-failure --no-tests=error --tests-regex '^browser/'

./dev toolchains
./dev platforms

export TURNSPEC_SEED=${TURNSPEC_SEED:-$(date +%s)}
echo "The properties, with TURNSPEC_SEED=$TURNSPEC_SEED:"
ctest --test-dir build --parallel "$(nproc)" --output-on-failure --no-tests=error --label-exclude long \
  --tests-regex '^(AnyState|EveryGame|Enchantoria|Sanctum|Replicas|Sums)[./]'
./dev invariants
./dev lines --check

echo "The long tests:"
need_starter_toolchains
ctest --test-dir build --parallel "$(nproc)" --output-on-failure --no-tests=error --label-regex long

echo "The release workflow, and the porting guide's:"
need_conda .dev/actionlint actionlint
.dev/actionlint/bin/actionlint .github/workflows/release.yml
# shellcheck disable=SC2016
sed -n '/^```yaml$/,/^```$/{//!p}' docs/porting.md | .dev/actionlint/bin/actionlint -

./dev lint --all
./dev coverage

echo "Under AddressSanitizer and UndefinedBehaviorSanitizer:"
need_clang
cmake_options=("-DCMAKE_CXX_COMPILER=$clang")
build sanitize
# A program without the sanitizers' runtime cannot link to these libraries.
ctest --test-dir build-sanitize --parallel "$(nproc)" --output-on-failure --no-tests=error --exclude-regex '^long/|^e2e/libraries'

echo "Installed, and fetched by another project:"
bash proptests/library/use-from-outside.sh build
