# shellcheck shell=bash disable=SC2154,SC2034
# The stages of `./dev test --full`. They take hours, so a failure does not stop the others, and a stage that has
# passed on the same files is not run again.

# All that CI runs.
stage_tests() {
  ./dev lint
  run_tests build --label-exclude long
}

stage_firefox() {
  need "firefox-esr|firefox"
  TURNSPEC_BROWSERS=firefox run_tests build --tests-regex '^browser/'
}

stage_properties() {
  run_tests build --label-exclude long --tests-regex '^(AnyState|EveryGame|Enchantoria|Sanctum|Replicas|Sums)[./]'
}

stage_invariants() { ./dev invariants; }
stage_lines() { ./dev lines --check; }

stage_long() {
  need_starter_toolchains
  run_tests build --label-regex long
}

# The release workflow, and the porting guide's.
stage_workflows() {
  need_conda .dev/actionlint actionlint
  .dev/actionlint/bin/actionlint .github/workflows/release.yml
  # shellcheck disable=SC2016
  sed -n '/^```yaml$/,/^```$/{//!p}' docs/porting.md | .dev/actionlint/bin/actionlint -
}

stage_lint() { ./dev lint --all; }
stage_coverage() { ./dev coverage; }

# The long tests would take ten times as long, and a program without the sanitizers' runtime cannot link to these libraries.
stage_sanitizers() {
  need_clang
  cmake_options=("-DCMAKE_CXX_COMPILER=$clang")
  build sanitize
  run_tests build-sanitize --label-exclude long --exclude-regex '^e2e/libraries'
}

stage_toolchains() { ./dev toolchains; }
stage_platforms() { ./dev platforms; }
stage_installed() { bash proptests/library/use-from-outside.sh build; }

# stamp_of STAGE names the file that says it has passed on what it depends on: all but another stage's own tests and
# the figures that the stages yield. The stage tests reads and lints those too.
stamp_of() {
  local unread=(':!.dev/linted.json')
  if [[ $1 != tests ]]; then
    unread+=(':!README.md' ':!docs/evidence.md' ':!docs/performance.md')
    [[ $1 == long ]] || unread+=(':!proptests/long')
    [[ $1 == platforms ]] || unread+=(':!proptests/platforms')
  fi
  echo "build/passed/$1-$(files "${unread[@]}" | xargs -d '\n' sha256sum | sha256sum | cut -c1-16)"
}

choices=(tests firefox properties invariants lines long workflows lint coverage sanitizers toolchains platforms installed)
choose stage "$@"
seed=${TURNSPEC_SEED:-$(date +%s)}
mkdir -p build/passed

echo "After the stage tests, properties are drawn with TURNSPEC_SEED=$seed."
failed=()
for stage in "${chosen[@]}"; do
  stamp=$(stamp_of "$stage")
  if (($# == 0)) && [[ -f $stamp ]]; then
    echo "The stage $stage has passed on these files."
    continue
  fi
  echo "The stage $stage:"
  rm -f "$stamp"
  # In a condition, the stage would go on after an error.
  set +e
  (
    set -e
    [[ $stage == tests ]] || export TURNSPEC_SEED=$seed
    "stage_$stage"
    touch "$stamp"
  )
  set -e
  [[ -f $stamp ]] || failed+=("$stage")
done
((${#failed[@]} == 0)) || { echo "dev: these stages failed: ${failed[*]}" >&2; exit 1; }
echo "These stages passed: ${chosen[*]}"
