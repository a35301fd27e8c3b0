# shellcheck shell=bash disable=SC2154,SC2034
seconds=${1:-600}
need "${program_packages[@]}" nodejs
need_clang
cmake_options=("-DCMAKE_CXX_COMPILER=$clang")
build fuzz turnspec-fuzz
node proptests/fuzz/seed.js build-fuzz/corpus

found=0
for target in states inputs cards scenarios traces peer-messages logs deck-lists; do
  log=build-fuzz/$target.log
  TURNSPEC_FUZZ=$target build-fuzz/turnspec-fuzz "build-fuzz/corpus/$target" -dict=build-fuzz/corpus/words.dict \
    -max_total_time="$seconds" -max_len=16384 -timeout=30 -artifact_prefix="build-fuzz/$target-" >"$log" 2>&1 || found=1
  echo "$target: $(tail -n 1 "$log")"
done
((!found)) || echo "dev: see build-fuzz/*.log. Once it is fixed, keep the input in proptests/fuzz/kept/TARGET." >&2
exit $found
