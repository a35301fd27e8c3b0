#!/usr/bin/env bash
# Installs a build, checks a port with the installed program, and builds the example both ways, all
# outside the checkout. FetchContent sees what is committed.
set -euo pipefail
root=$(git rev-parse --show-toplevel)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cmake --install "$1" --prefix "$work/prefix" >/dev/null
cp -r "$root/proptests/library" "$work/engine"
cd "$work"

for game in enchantoria sanctum; do
  prefix/bin/turnspec check "$game" --cases 20 -- node prefix/share/doc/turnspec/impl/ports/js/port.js
done

cmake -S engine -B installed -G Ninja -DCMAKE_PREFIX_PATH="$work/prefix" >/dev/null
cmake -S engine -B fetched -G Ninja -DCMAKE_CXX_FLAGS=-g \
  -DTURNSPEC_GIT="file://$root" -DTURNSPEC_TAG="$(git -C "$root" rev-parse HEAD)" >/dev/null
# With debug information, the machines must still compile in 4 GB.
ulimit -v 4000000
for way in installed fetched; do
  cmake --build "$way" >build.log || { cat build.log >&2; exit 1; }
  "$way/engine_test" --gtest_brief=1
done

# The parent keeps its build type and flags, and gets none of turnspec's programs.
grep -qx 'CMAKE_BUILD_TYPE:STRING=' fetched/CMakeCache.txt
[[ $(ninja -C fetched -t commands engine_test | grep 'engine_test\.cpp$') != *-Wall* ]]
[[ -z $(find fetched -type f -name 'turnspec*' -executable) ]]

# machine_command OPTION prints how Sanctum's machine is compiled if that is the last option that it inherits.
machine_command() {
  echo "add_compile_options($1)" >inherited.cmake
  cmake -S "$root" -B inherited -G Ninja -DTURNSPEC_PROGRAM=OFF -DCMAKE_PROJECT_INCLUDE="$work/inherited.cmake" >/dev/null
  ninja -C inherited -t commands turnspec_model | grep 'sanctum/machine\.cpp$'
}
[[ $(machine_command -g) == *' -g1 '* ]]
without_information=$(machine_command -g0)
[[ $without_information != *' -g1 '* ]]
