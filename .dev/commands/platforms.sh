# shellcheck shell=bash disable=SC2154,SC2034
# Tests each platform's archive as its users get it, and a build with POSIX alone, against the usual program.
choices=(portable "${all_platforms[@]}")
choose platform "$@"
need nodejs python3 nlohmann-json3-dev libxml2-utils pkg-config procps unzip
[[ -n ${TURNSPEC:-} ]] || build_program

archives=()
for platform in "${chosen[@]}"; do
  [[ $platform == portable ]] || archives+=("$platform")
done
((${#archives[@]} == 0)) || ./dev package "${archives[@]}"

# test_ports_and_files PROGRAM runs those end-to-end tests that lean most on the system.
test_ports_and_files() {
  local name
  for name in misbehaving outputs tcp; do
    TURNSPEC=$1 node --test "proptests/e2e/$name.test.js"
  done
}

# The prefix is our own, so its server may be ended. Without one that stays, each program would start it anew.
start_wine() {
  need wine wine64
  export WINEPREFIX=$PWD/build-windows-x86_64/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
  unset DISPLAY
  mkdir -p "$WINEPREFIX"
  trap 'wineserver --kill' EXIT
  wineserver --persistent >/dev/null 2>&1
  wine wineboot >/dev/null 2>&1
}

for platform in "${chosen[@]}"; do
  echo "On the platform $platform:"
  case $platform in
    portable)
      build portable turnspec
      TURNSPEC_IS_PORTABLE=1 test_ports_and_files build-portable/turnspec
      ;;
    windows-*) start_wine ;;
    "linux-$(uname -m | sed s/aarch64/arm64/)") test_ports_and_files "build-$platform/turnspec" ;;
    *) need qemu-user ;;
  esac
  node --test "proptests/platforms/$platform.test.js"
done
