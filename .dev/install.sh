# shellcheck shell=bash disable=SC2034
# What ./dev's commands share: installing what is missing, building, and running tests.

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
test_packages=(nodejs libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev libxxhash-dev libsimdjson-dev pkg-config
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

# Puts the source of the system's md4c into .dev/md4c, since nobody packages it for static or Windows programs.
# apt checks it as it does any package, with lists of its own, so the system's settings stay as they are.
need_md4c_source() {
  [[ ! -f .dev/md4c/src/md4c.c ]] || return 0
  local work address suite
  read -r address suite _ < <(apt-cache madison libmd4c-dev | cut -d'|' -f3) || {
    echo "dev: apt does not know where md4c comes from. Run apt-get update, or unpack its source as .dev/md4c" >&2
    exit 2
  }
  echo "dev: fetching the source of md4c into .dev/md4c" >&2
  work=$(mktemp -d)
  mkdir -p "$work/lists/partial"
  echo "deb-src $address ${suite%/*} ${suite##*/}" >"$work/sources.list"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update
  (cd "$work" && "${apt[@]}" source --download-only --tar-only md4c >/dev/null)
  mkdir -p .dev/md4c
  tar -xf "$work"/md4c_*.orig.tar.* -C .dev/md4c --strip-components=1
  rm -rf "$work"
}

all_platforms=(linux-x86_64 linux-arm64 windows-x86_64)

# need_compiler PLATFORM
need_compiler() {
  case $1 in
    linux-x86_64) [[ $(uname -m) == x86_64 ]] || need g++-x86-64-linux-gnu ;;
    linux-arm64) [[ $(uname -m) == aarch64 ]] || need g++-aarch64-linux-gnu ;;
    windows-x86_64) need g++-mingw-w64-x86-64-posix ;;
  esac
}

# choose KIND WORD... puts the words into `chosen`, or all of `choices` if there are none.
choose() {
  local kind=$1 word
  shift
  chosen=("$@")
  (($#)) || chosen=("${choices[@]}")
  for word in "$@"; do
    [[ " ${choices[*]} " == *" $word "* ]] || { echo "dev: unknown $kind \"$word\"; there are: ${choices[*]}" >&2; exit 2; }
  done
}

# build PRESET [TARGET...] leaves its results in build, or in build-PRESET.
# TURNSPEC_RELEASE_FLAGS replaces the preset's optimisation, and CMAKE_BUILD_PARALLEL_LEVEL sets the number of jobs.
build() {
  local preset=$1 folder=build-$1
  shift
  [[ $preset == default ]] && folder=build
  cmake --preset "$preset" --log-level=WARNING "${cmake_options[@]}" \
    ${TURNSPEC_RELEASE_FLAGS:+"-DCMAKE_CXX_FLAGS_RELEASE=$TURNSPEC_RELEASE_FLAGS"} >/dev/null
  cmake --build "$folder" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" ${1:+--target} "$@"
}
cmake_options=()

build_program() {
  need "${program_packages[@]}" "$@"
  # The program alone must not need the tests' libraries.
  local cmake_options=(-DTURNSPEC_TESTS=OFF -DTURNSPEC_BENCH=OFF)
  build default
}

# run_tests FOLDER OPTION...
run_tests() {
  ctest --test-dir "$1" --parallel "$(nproc)" --output-on-failure --no-tests=error "${@:2}"
}

# files PATTERN... lists the project's files, whether or not they are committed yet.
files() {
  local file
  git ls-files --cached --others --exclude-standard "$@" | while read -r file; do
    [[ ! -f $file ]] || echo "$file"
  done
}
