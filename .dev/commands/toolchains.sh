# shellcheck shell=bash disable=SC2154,SC2034
# Builds the program with other compilers and libraries. Each has to give the same traces, and pass the JavaScript port.
choices=(newest libcxx debug clang clang-debug)
choose toolchain "$@"
need nodejs
[[ -x build/turnspec ]] || build_program

# conda-forge has no md4c. In the system's folders, it would bring the system's C++ library with it.
prepare_newest() {
  need_conda .dev/newest "gxx_linux-$([[ $(uname -m) == aarch64 ]] && echo aarch64 || echo 64)" libboost-devel fmt cli11 libhwy rapidjson
  local own=$PWD/.dev/newest/md4c
  mkdir -p "$own"
  cp -P /usr/include/md4c*.h /usr/lib/*/libmd4c*.so* "$own"
  cmake_options=("-DCMAKE_PREFIX_PATH=$PWD/.dev/newest" "-DCMAKE_CXX_COMPILER=$(echo "$PWD"/.dev/newest/bin/*-conda-linux-gnu-g++)"
    "-DMD4C_HTML_INCLUDE_DIR=$own" "-DMD4C_HTML_LIBRARY=$own/libmd4c-html.so")
}

for preset in "${chosen[@]}"; do
  echo "With the toolchain $preset:"
  case $preset in
    newest) prepare_newest ;;
    debug) cmake_options=() ;;
    *)
      need_clang
      cmake_options=("-DCMAKE_CXX_COMPILER=$clang")
      ;;
  esac
  build "$preset" turnspec
  bash proptests/same-traces.sh build/turnspec "build-$preset/turnspec"
  for game in enchantoria sanctum; do
    "build-$preset/turnspec" check "$game" --strict --cases 20 -- node impl/ports/js/port.js
  done
done
