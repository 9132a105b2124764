# shellcheck shell=bash
# Sourced by ./dev: what each job needs, and how to install it from Debian or from conda-forge.

# debian_names GROUP..., as Debian 12 has them.
debian_names() {
  case $1 in
    build)
      echo ccache cmake g++ ninja-build pkgconf fonts-dejavu-core libboost-dev libbullet-dev \
        libcli11-dev libepoxy-dev libfmt-dev libfreetype-dev libhwy-dev libicu-dev liblua5.4-dev \
        libpng-dev libsqlite3-dev libtomlplusplus-dev libturbojpeg0-dev libxxhash-dev libzstd-dev \
        nlohmann-json3-dev opencl-c-headers libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri libopengl0
      ;;
    ranks) echo libopenmpi-dev openmpi-bin ;;
    window) echo libqt6opengl6-dev qt6-base-dev qt6-charts-dev qt6-qpa-plugins qt6-wayland ;;
    python) echo pybind11-dev python3-dev python3-numpy ;;
    display) echo weston xauth xvfb ;;
    tests)
      echo libgmock-dev libgtest-dev librapidcheck-dev ocl-icd-opencl-dev pocl-opencl-icd ffmpeg \
        python3-ezdxf python3-ipykernel python3-matplotlib python3-nbclient python3-pandas \
        python3-scipy python3-shapely gdal-bin sqlite3
      ;;
    lammps) echo lammps openmpi-bin ;;
    lint) echo clang-format clang-tidy-22 flake8 mypy shellcheck ;;
    fuzz) echo clang-22 libclang-rt-22-dev llvm-22 ;;
    packaging) echo dpkg-dev ;;
    web) echo dpkg-dev python3 webp zopfli ;;
    browser) echo chromium ;;
  esac
  (($# < 2)) || debian_names "${@:2}"
}

conda_base_names() { sed -n '/^dependencies:/,$s/^ *- //p' environment.yml; }

# conda_names GROUP, beside those. It fails for a job that needs Debian.
conda_names() {
  case $1 in
    build) echo ccache ;;
    ranks) echo openmpi ;;
    window) echo qt6-charts qt6-main ;;
    tests)
      echo ezdxf ffmpeg gmock ipykernel libgdal-core matplotlib-base nbclient pandas rapidcheck \
        scipy shapely sqlite
      ;;
    packaging) echo auditwheel findutils rattler-build ;;
    python | display | lammps) ;;
    *) return 1 ;;
  esac
}

install_with_apt() {
  local package missing=() as_root=()
  for package in $(debian_names "$@"); do
    if [[ $(dpkg-query -W -f='${db:Status-Abbrev}' "$package" 2>/dev/null) != *[ih]i* ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "dev: there is no sudo. Install micromamba, which needs no root, and try again." \
        "Or, as root, run: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    as_root=(sudo)
  fi
  echo "dev: installing ${missing[*]}" >&2
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300)
  # One unreachable source need not stop us: the install says so if it matters.
  "${apt[@]}" -qq update >&2 || true
  "${apt[@]}" -qq install --yes --no-install-recommends "${missing[@]}" >&2
}

install_with_conda() {
  local group names wanted record=$conda_prefix/biotope-packages.txt action=install
  wanted=$(conda_base_names)
  for group in "$@"; do
    if ! names=$(conda_names "$group"); then
      echo "dev: this command needs Debian's packages ($(debian_names "$group"))." \
        "On Debian 12, give it PACKAGES=apt." >&2
      exit 1
    fi
    wanted+=" $names"
  done
  local missing=() name
  for name in $wanted; do grep -qsFx -- "$name" "$record" || missing+=("$name"); done
  ((${#missing[@]} > 0)) || return 0
  if ! command -v micromamba >/dev/null; then
    echo "dev: the compiler and the libraries come from conda-forge." \
      "Install micromamba, which needs no root, and try again." >&2
    exit 1
  fi
  [[ -f $record ]] || { action=create && rm -rf "$conda_prefix"; }
  echo "dev: installing ${missing[*]} in $conda_prefix" >&2
  micromamba "$action" --yes --quiet --prefix "$conda_prefix" --override-channels -c conda-forge \
    "${missing[@]}" >&2
  printf '%s\n' "${missing[@]}" >>"$record"
}

install_with_none() {
  echo "dev: nothing is installed for you, so this machine needs the likes of: $(debian_names "$@")." \
    "With micromamba on the path, ./dev would fetch all that from conda-forge, without root." >&2
}

# install GROUP...
install() { "install_with_$source" "$@"; }

usual_source() {
  local can_use_apt=no
  if command -v dpkg-query >/dev/null && { ((EUID == 0)) || command -v sudo >/dev/null; }; then
    can_use_apt=yes
  fi
  if [[ -d $conda_prefix ]] || { [[ $can_use_apt == no ]] && command -v micromamba >/dev/null; }; then
    echo conda
  elif command -v dpkg-query >/dev/null; then
    echo apt
  else
    echo none
  fi
}

conda_prefix=$PWD/build-conda
source=${PACKAGES:-$(usual_source)}
case $source in
  apt | none) cmake_options=() ;;
  conda)
    export PATH=$conda_prefix/bin:$PATH CMAKE_PREFIX_PATH=$conda_prefix CXX=$conda_prefix/bin/c++
    # shellcheck disable=SC2034 # For ./dev.
    cmake_options=(-Wno-dev -DPython3_EXECUTABLE="$conda_prefix/bin/python3"
      -DCMAKE_INSTALL_RPATH_USE_LINK_PATH=ON)
    ;;
  *)
    echo "dev: PACKAGES must be apt, conda or none, not '$source'." >&2
    exit 2
    ;;
esac
