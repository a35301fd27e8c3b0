# shellcheck shell=bash disable=SC2034
# What ./dev's commands share: installing what is missing, and building.

# need PACKAGE... installs those of these Debian 12 packages that are missing.
need() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "dev: this system has no apt. Install the equivalents of these Debian 12 packages: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $package == nodejs || $package == npm ]] && command -v "${package%js}" >/dev/null && continue
    [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  echo "dev: installing ${missing[*]}" >&2
  if ((EUID != 0)); then
    command -v sudo >/dev/null || { echo "dev: there is no sudo; install these as root, and run this again" >&2; exit 2; }
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

program_packages=(g++ cmake ninja-build libboost1.81-dev libboost-json1.81-dev libfmt-dev libcli11-dev libhwy-dev
  libmd4c-dev libmd4c-html0-dev esbuild libjs-highlight.js rapidjson-dev)
test_packages=(nodejs libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev libxxhash-dev pkg-config
  python3 python3-jsonschema nlohmann-json3-dev libxml2-utils graphviz chromium git procps)

# The lint and mutation tools need Node 20. Debian 12 has 18, so conda-forge's is used if micromamba can fetch it.
need_node_20() {
  need nodejs
  (($(node -p 'parseInt(process.versions.node)') < 20)) || return 0
  if [[ ! -x .dev/node/bin/node ]] && command -v micromamba >/dev/null; then
    echo "dev: installing Node 20 from conda-forge into .dev/node" >&2
    micromamba create -q -y -p "$PWD/.dev/node" -c conda-forge --override-channels nodejs=20
  fi
  [[ -x .dev/node/bin/node ]] || { echo "dev: this command's tools need Node 20 or later on the PATH" >&2; exit 2; }
  PATH=$PWD/.dev/node/bin:$PATH
}

# need_npm_packages FOLDER installs those that the folder locks.
need_npm_packages() {
  need nodejs npm
  [[ ! $1/node_modules/.package-lock.json -nt $1/package-lock.json ]] || return 0
  echo "dev: installing the npm packages of $1" >&2
  (cd "$1" && npm ci --loglevel=error --no-audit --no-fund)
}

# build PRESET [TARGET...] leaves its results in build, or in build-PRESET.
build() {
  local preset=$1 folder=build-$1
  shift
  [[ $preset == default ]] && folder=build
  cmake --preset "$preset" --log-level=WARNING "${cmake_options[@]}" >/dev/null
  cmake --build "$folder" --parallel "$(nproc)" ${1:+--target} "$@"
}
cmake_options=()

build_program() {
  need "${program_packages[@]}" "$@"
  # The program alone must not need the tests' libraries.
  local cmake_options=(-DTURNSPEC_TESTS=OFF -DTURNSPEC_BENCH=OFF)
  build default turnspec
}

# files PATTERN... lists the project's files, whether or not they are committed yet.
files() {
  local file
  git ls-files --cached --others --exclude-standard "$@" | while read -r file; do
    [[ ! -f $file ]] || echo "$file"
  done
}
