# shellcheck shell=bash
# Sourced by ./dev: fills the tool cache and puts the tools on PATH.

readonly packages=(
  actionlint=1.7.12 ccache=4.14 clang=21.1.8 clang-format=21.1.8 clangxx=21.1.8 cli11=2.7.2 cmake=4.4.4
  compiler-rt=21.1.8 doctest=2.5.2 emscripten=4.0.9 fmt=12.2.0 libedit=3.1.20260512 lld=21.1.8 llvm-tools=21.1.8
  ninja=1.13.2 nlohmann_json=3.12.0 nodejs=26.10.0 python=3.13 shellcheck=0.11.0 zlib=1.3.2
  'sysroot_linux-64=2.28' # an old glibc, so that the runner starts on old systems too
)
readonly debian_archives='
ecce377df0f90b292f15dcbd83d438bddc162b2388c881132bde18c787572a1c  imgui_1.90.1+ds.orig.tar.xz
d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277  libsdl2_2.32.4+dfsg.orig.tar.gz
60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb  zlib_1.3.dfsg+really1.3.1.orig.tar.gz'

fingerprint() { cksum | cut -d ' ' -f 1; }

# A folder is named after what it holds, so checkouts with different pins share one cache.
cache=$(realpath --canonicalize-missing "${SANDTABLE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/sandtable}")
tools=$cache/tools-$(fingerprint <<<"${packages[*]}")
sources=$cache/sources-$(fingerprint <<<"$debian_archives")
# Emscripten's package pins binaryen 117, which cannot finish an optimised link.
readonly binaryen=$cache/binaryen-121

# provide FOLDER COMMAND…: runs COMMAND once to fill FOLDER, even if several checkouts ask at the same moment.
provide() {
  local folder=$1
  shift
  [[ -e $folder/.complete ]] && return
  mkdir -p "$cache"
  (
    flock 9
    [[ -e $folder/.complete ]] && exit
    echo "dev: installing $folder" >&2
    rm -rf "$folder"
    "$@" >&2
    touch "$folder/.complete"
  ) 9>"$cache/lock"
}

download_micromamba() {
  local url=https://github.com/mamba-org/micromamba-releases/releases/download/2.3.2-0/micromamba-linux-64
  curl --fail --location --output "$cache/micromamba" "$url"
  sha256sum --check <<<"ffc3cb8d52d4d6b354bdbb979c407719c485392b74e462cbd50811aa88e58f85  $cache/micromamba"
  chmod +x "$cache/micromamba"
}

# The client checks every package against the channel's SHA-256.
conda_create() {
  local client
  client=$(command -v micromamba mamba conda "$cache/micromamba" | head -n 1) || true
  if [[ ! -x $client ]]; then
    download_micromamba
    client=$cache/micromamba
  fi
  CONDA_PKGS_DIRS=$cache/packages "$client" create --yes --quiet --override-channels --channel conda-forge --prefix "$@" ||
    fail "could not get from conda-forge: ${*:2}"
}

# Prints the machine's own Debian mirror, or nothing on another system.
debian_mirror() {
  [[ -e /usr/share/keyrings/debian-archive-keyring.gpg ]] || return 0
  # shellcheck disable=SC2016 # apt expands this itself
  local list=(apt-get indextargets --format '$(REPO_URI)')
  # apt knows a mirror's origin only once it has been updated; before that there is just the address to go by.
  {
    "${list[@]}" 'Origin: Debian' 'Label: Debian'
    "${list[@]}" --no-release-info 'Component: main' | grep '/debian/$'
  } | sed -n 1p || true
}

# A private package list leaves the system's own untouched, and needs no root.
download_debian_sources() {
  local apt=(apt-get -qq -o Dir::Etc::sourcelist="$PWD/sources.list" -o Dir::Etc::sourceparts=-
    -o Dir::State::lists="$PWD/lists" -o Dir::Cache="$PWD/cache" -o APT::Sandbox::User="$(id -un)")
  mkdir -p lists/partial cache
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $1 trixie main" >sources.list
  "${apt[@]}" update
  "${apt[@]}" source --download-only imgui libsdl2 zlib >/dev/null
  sha256sum --check --quiet <<<"${debian_archives#$'\n'}"
}

unpack_sources() {
  local name
  mkdir -p "$sources/download"
  cd "$sources/download" || return
  download_debian_sources "$(debian_mirror)"
  for name in imgui libsdl2 zlib; do
    mkdir "../$name"
    # SDL's Ant project is dangling links, which Emscripten cannot copy.
    tar --extract --file "$name"_*.orig.tar.?z --directory "../$name" --strip-components 1 --no-same-owner \
      --exclude android-project-ant
  done
  cd .. && rm -r download
}

# Locked, since a build and the linters may ask at the same moment.
install_node_modules() (
  exec 9<package-lock.json
  flock 9
  cmp --silent package-lock.json node_modules/.installed && exit
  npm ci --no-audit --no-fund --loglevel error >&2
  cp package-lock.json node_modules/.installed
)

use_toolchain() {
  [[ $(uname -sm) == 'Linux x86_64' ]] || fail "the pinned tools are for x86-64 Linux; docs/building.md shows plain CMake"
  provide "$tools" conda_create "$tools" "${packages[@]}"
  provide "$binaryen" conda_create "$binaryen" binaryen=121

  export PATH=$tools/bin:$PATH CMAKE_PREFIX_PATH=$tools CC=clang CXX=clang++
  export EM_BINARYEN_ROOT=$binaryen SANDTABLE_CACHE=$cache
  # Without a Debian mirror, CMake and Emscripten fetch the same libraries from their makers.
  if [[ -e $sources/.complete || $(debian_mirror) ]]; then
    provide "$sources" unpack_sources
    export SANDTABLE_SOURCES=$sources EMCC_LOCAL_PORTS=sdl2=$sources/libsdl2
  fi

  # Paths under the checkout are hashed as relative ones, so every checkout hits the same entries.
  export CMAKE_C_COMPILER_LAUNCHER=ccache CMAKE_CXX_COMPILER_LAUNCHER=$PWD/.ci/cached-compile
  export CCACHE_DIR=$cache/ccache CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1 CCACHE_PCH_EXTSUM=1
  export CCACHE_SLOPPINESS=pch_defines,time_macros
}
