# shellcheck shell=bash
if [[ " $* " == *" --blame "* ]]; then
  [[ -n ${TURNSPEC:-} ]] || build_program
  need_node_20
  exec node .dev/blame/measure.mjs "$@"
fi

# File by file, so that a run which is cut short can go on. Delete build-mutate to begin afresh.
build_program
need_node_20
need_npm_packages .dev/mutation
export MUTATION_SEED=${MUTATION_SEED:-$(date +%Y%m%d)}
echo "Generated games use seed $MUTATION_SEED."
mkdir -p build-mutate
cp build/turnspec build-mutate/turnspec

games=("$@")
((${#games[@]})) || games=(enchantoria sanctum)
for game in "${games[@]}"; do
  results=$PWD/build-mutate/$game
  mkdir -p "$results"
  for path in impl/ports/js/{amounts,random}.js "impl/ports/js/$game"/*.js; do
    name=$(basename "$path" .js)
    [[ $name != types && ! -f $results/$name.json ]] || continue
    rm -rf build-mutate/port
    : >"$results/$name.log"
    cp -r impl/ports/js build-mutate/port
    printf -v check '%q ' "$PWD/.dev/mutation/try-mutant.sh" "$PWD/build-mutate/turnspec" "$game" "$results/$name.log"
    node -e '
      const [mutate, command, fileName, concurrency] = process.argv.slice(1);
      console.log(JSON.stringify({testRunner: "command", commandRunner: {command}, mutate: [mutate], reporters: ["json"],
        jsonReporter: {fileName}, concurrency: Number(concurrency), timeoutMS: 600000, dryRunTimeoutMinutes: 20, logLevel: "warn"}))
    ' "${path#impl/ports/js/}" "$check" "$results/$name.json" "$(nproc)" >build-mutate/port/stryker.config.json
    echo "Mutating $path"
    (cd build-mutate/port && ../../.dev/mutation/node_modules/.bin/stryker run)
  done
  echo "$game:"
  node .dev/mutation/score.mjs "$results"
done
