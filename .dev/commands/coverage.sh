# shellcheck shell=bash disable=SC2154
need "${program_packages[@]}" "${test_packages[@]}" gcovr
need_npm_packages .dev
build coverage
find build-coverage -name '*.gcda' -delete
# The longest tests only repeat what others reach, and are slow when every branch is counted.
run_tests build-coverage \
  --exclude-regex '^long/|^Long|e2e/(abilities|conforming|docs|faults-|limits|unlike)|of_1000_simulated_games|never_ends'

mkdir -p build-coverage/report
gcovr --root . --filter model/ --filter impl/ --exclude impl/ports/ --exclude-throw-branches --exclude-unreachable-branches \
  -j "$(nproc)" --html-details build-coverage/report/index.html --xml build-coverage/report/cobertura.xml \
  --json build-coverage/report/lines.json build-coverage/model build-coverage/impl build-coverage/proptests
node .dev/coverage.mjs build-coverage/report/lines.json
