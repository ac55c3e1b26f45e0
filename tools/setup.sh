# shellcheck shell=bash
# Shared by the scripts beside it and .ci/run: installs what is missing, and builds.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# Outside the checkout, so that every clone shares it.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/outflank
jobs=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)

readonly -a library_packages=(libcli11-dev libevent-dev libfast-float-dev libfccp-dev libfmt-dev
  libminizip-dev libspdlog-dev libsqlite3-dev libutf8proc-dev libutfcpp-dev nlohmann-json3-dev
  zlib1g-dev)
# shellcheck disable=SC2034  # read by the scripts that source this one
readonly -a \
  build_packages=(g++ make cmake esbuild "${library_packages[@]}") \
  test_packages=(catch2 grhino libbenchmark-dev pkg-config python3)
# Older ones also walk the libraries' headers, which takes five times as long.
# shellcheck disable=SC2034
readonly clang_tidy=clang-tidy-22

# require PACKAGE...: installs those that are missing or, where it cannot, names them. The build
# is tried all the same, since they may have been installed in some other way.
require() {
  local -a missing=() as_root=()
  local package
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  if [[ $EUID -ne 0 ]]; then
    as_root=(sudo)
    [[ -t 0 ]] || as_root+=(--non-interactive)
  fi
  if command -v apt-get >/dev/null; then
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null && return 0
  fi
  echo "outflank needs these packages (by their Debian names): ${missing[*]}" >&2
}

# The tools that check and test web/, into node_modules.
require_node_modules() {
  command -v npm >/dev/null || require nodejs npm
  [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] ||
    npm ci --prefix "$root" --prefer-offline --loglevel=error >&2
}

# configure FOLDER [CMAKE_OPTION...]
configure() {
  # Joining a folder's sources reads the libraries' headers once and not once a file, which makes
  # a whole build several times faster. A folder that is already set up keeps its own choice.
  local -a joined=()
  [[ -f $root/$1/CMakeCache.txt ]] ||
    joined=(-DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=24)
  cmake -S "$root" -B "$root/$1" --log-level=WARNING "${joined[@]}" "${@:2}" >&2
}

# build FOLDER [TARGET]
build() {
  cmake --build "$root/$1" --parallel "$jobs" --target "${2:-all}" >&2
}

# run_tests FOLDER [CTEST_OPTION...]
run_tests() {
  # Many tests wait for a child or a clock, so one more than the cores keeps these busy.
  ctest --test-dir "$root/$1" --parallel "$((jobs + 1))" --output-on-failure --no-tests=error "${@:2}"
}

# configure_self_contained FOLDER [CMAKE_OPTION...]: with the libraries compiled in, from a folder
# that holds their headers and licences and nothing else of this system's.
configure_self_contained() {
  local headers=$root/$1/headers package
  mkdir -p "$headers/licences"
  ln -sf /usr/include/{CLI,catch2,fast_float,fmt,libfccp,minizip,nlohmann,spdlog} \
    /usr/include/{utf8cpp/utf8,utf8cpp/utf8.h,zconf.h,zlib.h} "$headers"
  for package in "${library_packages[@]}"; do
    cp "/usr/share/doc/$package/copyright" "$headers/licences/${package%-dev}.txt"
  done
  configure "$1" -DOUTFLANK_HEADERS="$headers" -DBUILD_TESTING=OFF "${@:2}"
}

# Prints the folder of a virtual environment with all that builds and tests the Python package. It
# is made once for each list and interpreter, and every clone shares it.
python_tools() {
  local list=$root/tests/python/requirements.txt folder
  folder=$cache/python-$(python3 -VV | cat - "$list" | cksum | cut -d' ' -f1)
  if [[ ! -e $folder/complete ]]; then
    require python3-dev python3-venv
    python3 -m venv --clear "$folder" &&
      "$folder/bin/python" -m pip install --quiet --upgrade 'pip>=24' &&
      "$folder/bin/pip" install --quiet --no-compile --requirement "$list" &&
      touch "$folder/complete" || return
  fi >&2
  echo "$folder"
}

# build_zlib FOLDER ARCHIVER COMPILER...: makes FOLDER/libz.a, with minizip's reader, from Debian's
# source. It is for the systems that Debian has no build for.
build_zlib() (
  mkdir -p "$root/$1/lists/partial"
  cd "$root/$1" || return
  [[ ! -f libz.a ]] || return 0
  # shellcheck disable=SC2016  # apt expands them
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' | sort -u >sources.list
  local -a apt=(apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=-
    -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" -o APT::Sandbox::User="$(id -un)")
  "${apt[@]}" update
  "${apt[@]}" source "zlib/$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" >&2
  "${@:3}" -I zlib-*/ -c zlib-*/{adler32,crc32,inffast,inflate,inftrees,zutil}.c \
    zlib-*/contrib/minizip/{ioapi,unzip}.c
  "$2" rcs libz.a ./*.o
)
