#!/usr/bin/env bash
# Puts into the folder given what compiles the engine to WebAssembly: Emscripten from conda-forge,
# and Debian's source of each library that is more than headers. It needs no root.
set -euo pipefail
mkdir -p "$1"
cd "$1"

from_conda_forge() {
  [[ -e $1/complete ]] && return
  if ! command -v micromamba >/dev/null; then
    echo "dev: the web page's compiler comes from conda-forge, so install micromamba first." >&2
    exit 1
  fi
  echo "dev: installing $2" >&2
  rm -rf "$1"
  micromamba create --yes --quiet --prefix "$PWD/$1" --override-channels -c conda-forge "${@:2}" >&2
  touch "$1/complete"
}

from_conda_forge emscripten emscripten=4.0.9 'nodejs>=24'
# The version that Emscripten's package asks for is too old to optimise its output.
from_conda_forge binaryen binaryen=121

[[ -e sources/complete ]] && exit
echo "dev: fetching the libraries' sources" >&2
rm -rf sources
mkdir -p sources/apt/{lists/partial,parts}
cd sources
# The mirrors that this machine takes its packages from, with lists of our own.
release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
apt-get indextargets --no-release-info --format "deb-src \$(REPO_URI) $release main" \
  "Release: $release" 'Component: main' | sort -u >apt/sources.list
apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/apt/sources.list" -o APT::Sandbox::User="$(id -un)"
  -o "Dir::Etc::SourceParts=$PWD/apt/parts" -o "Dir::State::Lists=$PWD/apt/lists"
  -o "Dir::Cache=$PWD/apt")
# One of them may have no sources. Fetching says so if it matters.
"${apt[@]}" update >&2 || true
for library in bullet libpng1.6 libzstd lua5.4 zlib; do
  "${apt[@]}" source --download-only --only-source "$library" >/dev/null
  dpkg-source --no-check --extract "$library"_*.dsc "$library" >/dev/null
done
rm -r apt ./*_*
touch complete
