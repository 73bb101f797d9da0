# shellcheck shell=bash
# Sourced by the scripts beside it, to get what they need. It sets `root` to the checkout, and leaves
# the working folder alone.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)

# Most scripts go on to change folder.
[[ -z ${PHI_DATA_DIR:-} || $PHI_DATA_DIR == /* ]] || PHI_DATA_DIR=$PWD/$PHI_DATA_DIR

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf '%s: %s\n' "${0##*/}" "$*" >&2
  exit 1
}

_has_command() { command -v -- "$1" >/dev/null; }

_has_header() { echo "#include <$1>" | "${CXX:-c++}" -std=c++20 -E -x c++ - &>/dev/null; }

_has_module() { python3 -c "import $1" &>/dev/null || /usr/bin/python3 -c "import $1" &>/dev/null; }

# Whether this machine has what the Debian package $1 provides, from that package or from elsewhere.
_is_present() {
  [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]] && return
  case $1 in
    g++) _has_header concepts ;;
    ninja-build) _has_command ninja ;;
    pkgconf) _has_command pkg-config ;;
    qemu-user) _has_command qemu-x86_64 ;;
    g++-aarch64-linux-gnu) _has_command aarch64-linux-gnu-g++ ;;
    binutils) _has_command nm ;;
    libbenchmark-dev) _has_header benchmark/benchmark.h ;;
    libeigen3-dev) _has_header eigen3/Eigen/src/Core/util/Macros.h ;;
    libgmock-dev) _has_header gmock/gmock.h ;;
    libgtest-dev) _has_header gtest/gtest.h ;;
    libhwy-dev) _has_header hwy/base.h ;;
    libopenmpi-dev) _has_command mpicxx ;;
    openmpi-bin) _has_command mpirun ;;
    libxxhash-dev) _has_header xxhash.h ;;
    nlohmann-json3-dev) _has_header nlohmann/json_fwd.hpp ;;
    zlib1g-dev) _has_header zlib.h ;;
    python3-dev) false ;;
    python3-venv) _has_module ensurepip ;;
    python3-*) _has_module "${1#python3-}" ;;
    *) _has_command "$1" ;;
  esac
}

# need_packages APT_PACKAGE...
# Installs those that are missing, on Debian and Ubuntu. Elsewhere it names them and exits.
need_packages() {
  local package missing=() as_root=(env)
  for package; do _is_present "$package" || missing+=("$package"); done
  ((${#missing[@]})) || return 0

  _has_command apt-get && _has_command dpkg-query ||
    fail "install this system's equivalents of these Debian packages first: ${missing[*]}"
  if ((EUID != 0)); then
    _has_command sudo || fail "there is no sudo here; as root, run: apt-get install ${missing[*]}"
    as_root=(sudo env)
  fi
  say "Installing with ${as_root[1]:+sudo }apt-get: ${missing[*]}"
  # One unreachable source fails the update, though the packages may well come from another.
  "${as_root[@]}" apt-get -qq update >&2 || true
  "${as_root[@]}" DEBIAN_FRONTEND=noninteractive \
    apt-get -qq install --yes --no-install-recommends "${missing[@]}" >&2 ||
    fail "apt-get could not install ${missing[*]}"
}

# need_build_tools [APT_PACKAGE...]
# What the library's build needs, and any further packages.
need_build_tools() {
  need_packages g++ cmake ninja-build ccache libeigen3-dev libhwy-dev libxxhash-dev zlib1g-dev \
    python3-yaml python3-jinja2 "$@"
}

# need_venv NAME REQUIREMENTS_FILE
# Sets `venv` to build/venv/NAME, a virtual environment with those requirements. It is made anew when
# they change, when the checkout has moved, and after an install that did not finish.
need_venv() {
  venv=$root/build/venv/$1
  local wanted python=python3
  wanted=$(echo "$venv" && cat -- "$2") || fail "cannot read $2"
  [[ -x $venv/bin/python && $(cat "$venv/installed" 2>/dev/null) == "$wanted" ]] && return

  if ! python3 -c 'import ensurepip' &>/dev/null; then
    need_packages python3-venv
    python=/usr/bin/python3
  fi
  say "Installing ${2#"$root"/} into build/venv/$1"
  "$python" -m venv --clear "$venv" &&
    "$venv/bin/python" -m pip install --quiet --disable-pip-version-check --requirement "$2" >&2 ||
    fail "could not install $2"
  printf '%s\n' "$wanted" >"$venv/installed"
}

# Those of the Python in `venv`, to compile the package's extension with.
need_python_headers() {
  local folder
  folder=$("$venv/bin/python" -c 'import sysconfig; print(sysconfig.get_path("include"))')
  [[ -f $folder/Python.h ]] || need_packages python3-dev
}

# Sets `cuda` to ON if the CUDA Toolkit is here, in a version that phi takes, and else to OFF.
find_cuda() {
  local nvcc version
  nvcc=$(command -v "${CUDACXX:-nvcc}" || command -v /usr/local/cuda/bin/nvcc) || nvcc=false
  version=$("$nvcc" --version | sed -n 's/.*release \([0-9.]*\).*/\1/p') || true
  cuda=OFF
  if [[ -n $version ]] && printf '12.8\n%s\n' "$version" | sort --check=quiet --version-sort; then
    cuda=ON
  fi
}

# on_emulator BUILD_FOLDER COMMAND...
# Runs tests of that build. Without the allocator's cache, each tensor has bounds of its own.
on_emulator() { PHI_GPU_CACHE=0 PHI_TEST_BUILD=$1 "${@:2}"; }

# under_asan COMMAND...
# Runs a Python, which is not built with ASan, on build/sanitize. Python frees little at exit.
under_asan() {
  local runtimes
  runtimes=$(for name in libasan.so libstdc++.so; do "${CXX:-c++}" -print-file-name=$name; done | xargs)
  on_emulator build/sanitize env LD_PRELOAD="$runtimes" UBSAN_OPTIONS=print_stacktrace=1 \
    ASAN_OPTIONS=detect_leaks=0:max_allocation_size_mb=4096 "$@"
}

# side_by_side COMMAND OTHER
# For an OTHER that would leave cores idle. Its output comes last, and either may fail the pair.
side_by_side() {
  local log other status=0
  log=$(mktemp)
  "$2" &>"$log" &
  other=$!
  "$1" || status=$?
  wait "$other" || status=$?
  cat -- "$log" && rm -- "$log"
  return "$status"
}

# Ninja would run two more jobs than there are cores, and a compiler can take a gigabyte.
: "${CMAKE_BUILD_PARALLEL_LEVEL:=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}"
export CMAKE_BUILD_PARALLEL_LEVEL
