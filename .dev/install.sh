# shellcheck shell=bash disable=SC2034
# What ./dev's commands share: installing what is missing, and building.

# need PACKAGE... installs those of these Debian or Ubuntu packages that are missing. Of NAME|OTHER, either will
# do, and the first that this system offers is taken.
need() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "dev: this system has no apt. Install the equivalents of these Debian packages: $*" >&2
    return
  fi
  local choice missing=() packages=() as_root=()
  for choice in "$@"; do
    [[ $choice == nodejs || $choice == npm ]] && command -v "${choice%js}" >/dev/null && continue
    is_installed "$choice" || missing+=("$choice")
  done
  ((${#missing[@]})) || return 0

  if ((EUID != 0)); then
    command -v sudo >/dev/null || { echo "dev: there is no sudo; install these as root, and run this again: ${missing[*]}" >&2; exit 2; }
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq
  for choice in "${missing[@]}"; do
    packages+=("$(first_offered "$choice")") || { echo "dev: this system offers none of: $choice" >&2; exit 2; }
  done
  echo "dev: installing ${packages[*]}" >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}" >/dev/null
}

is_installed() {
  local package
  for package in ${1//|/ }; do
    [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) != installed ]] || return 0
  done
  return 1
}

first_offered() {
  local package
  for package in ${1//|/ }; do
    if [[ $(LC_ALL=C apt-cache policy "$package" 2>/dev/null) =~ Candidate:\ [0-9] ]]; then
      echo "$package"
      return
    fi
  done
  return 1
}

# Debian 12's default Boost is too old, and it alone names 1.81.
program_packages=(g++ cmake ninja-build "libboost-json1.81-dev|libboost-json-dev" libfmt-dev libcli11-dev libhwy-dev
  libmd4c-dev libmd4c-html0-dev esbuild libjs-highlight.js rapidjson-dev)
test_packages=(nodejs libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev libxxhash-dev pkg-config
  python3 python3-jsonschema libxml2-utils graphviz "chromium|chromium-browser" git procps)

# The lint and mutation tools need Node 20. Where the system has 18, conda-forge's is used.
need_node_20() {
  need nodejs
  (($(node -p 'parseInt(process.versions.node)') < 20)) || return 0
  need_conda .dev/node nodejs=20
  PATH=$PWD/.dev/node/bin:$PATH
}

# need_npm_packages FOLDER installs those that the folder locks.
need_npm_packages() {
  need nodejs npm
  [[ ! $1/node_modules/.package-lock.json -nt $1/package-lock.json ]] || return 0
  echo "dev: installing the npm packages of $1" >&2
  (cd "$1" && npm ci --loglevel=error --no-audit --no-fund)
}

# need_conda FOLDER PACKAGE... installs conda-forge's packages there, once.
need_conda() {
  local folder=$1
  shift
  [[ ! -f $folder/.installed || $(<"$folder/.installed") != "$*" ]] || return 0
  command -v micromamba >/dev/null || { echo "dev: this needs micromamba on the PATH, for conda-forge's $*" >&2; exit 2; }
  echo "dev: installing $* from conda-forge into $folder" >&2
  rm -rf "$folder"
  micromamba create -q -y -p "$PWD/$folder" -c conda-forge --override-channels "$@"
  echo "$*" >"$folder/.installed"
}

# What proptests/long/starters.test.js builds the starters with. Debian has no .NET.
need_starter_toolchains() {
  need nlohmann-json3-dev libgoogle-gson-java librust-serde-json-dev librust-serde-derive-dev pyflakes3 mypy
  command -v cargo >/dev/null || need cargo
  command -v go >/dev/null || need golang-go
  command -v javac >/dev/null || need default-jdk-headless
  need_conda .dev/dotnet dotnet-sdk=10
  need_conda .dev/actionlint actionlint
}

# Sets `clang` to the oldest version from 16 that this system has, and installs it with its other parts.
need_clang() {
  need "clang-16|clang-17|clang-18|clang-19"
  local version
  for version in 16 17 18 19; do
    command -v "clang++-$version" >/dev/null && break
  done
  clang=clang++-$version
  need "libclang-rt-$version-dev" "libc++-$version-dev" "libc++abi-$version-dev"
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
  build default
}

# files PATTERN... lists the project's files, whether or not they are committed yet.
files() {
  local file
  git ls-files --cached --others --exclude-standard "$@" | while read -r file; do
    [[ ! -f $file ]] || echo "$file"
  done
}
