#!/usr/bin/env bash
# Do Clang, and GCC for 64-bit Arm, make the same worlds as the plain build?
#
# Each builds the program and the ocean's tests; Arm's run under qemu-user. Each must pass the tests of
# the pinned hashes, reach the plain build's hash in every built-in scenario but the garden's on each of
# its instruction sets, and go on from the plain build's snapshots.
#
# Usage: experiments/compilers.sh [FOLDER]     Started again, it goes on where it stopped.
# It needs './dev test' and Debian's clang-22, g++-aarch64-linux-gnu, mmdebstrap and qemu-user.
# SEEDS=arm takes one build.
set -euo pipefail

folder=$(realpath -m "${1:-runs/compilers}")
seeds=(clang arm)
# shellcheck source=experiments/lib.sh
source "$(dirname "$0")/lib.sh"
checkout=$(realpath "$(dirname "$0")/..")
sysroot=$folder/sysroot
declare -A steps_in=([ocean]=520 [patches]=200 [herd]=40 [floor]=4)
mapfile -t scenes < <("$biotope" list | grep -oE '\b(ocean|patches|herd|floor)/[a-z]+' | uniq)

unpack_arm_libraries() {
  local packages link
  packages=$(sed -n '/^build_packages=(/,/^)/p; /^test_packages=(/,/^)/p' "$checkout/dev" |
    grep -oE '\b(lib|nlohmann)[a-z0-9.-]+-dev' | paste -sd,)
  rm -rf "$sysroot"
  mmdebstrap --variant=extract --architectures=arm64 --include="libstdc++-12-dev,$packages" \
    bookworm "$sysroot" "$(debian_mirror)"
  # Absolute links would lead out of it.
  find "$sysroot" -type l -lname '/*' | while read -r link; do
    ln -sfn "$sysroot$(readlink "$link")" "$link"
  done
}

configure_clang() { "$@" -DCMAKE_CXX_COMPILER=clang++-22; }

configure_arm() {
  once "$folder/sysroot.log" unpack_arm_libraries
  PKG_CONFIG_SYSROOT_DIR=$sysroot \
    PKG_CONFIG_LIBDIR=$sysroot/usr/lib/aarch64-linux-gnu/pkgconfig:$sysroot/usr/share/pkgconfig \
    "$@" -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DCMAKE_SYSTEM_NAME=Linux \
    -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_SYSROOT="$sysroot" -DCMAKE_CROSSCOMPILING_EMULATOR=true \
    -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}=ONLY -DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=NEVER
}

# hash_of COMMAND...: it is a run or a resume.
hash_of() {
  rm -rf "$folder/run"
  "$@" --out "$folder/run" --json --quiet --no-picture --no-report | field hash
}

try_build() {
  local build=$folder/$1 launcher=() targets ways target scene steps wanted found
  [[ $1 != arm ]] || launcher=(qemu-aarch64 -L "$sysroot")
  "configure_$1" cmake -S "$checkout" -B "$build" -G Ninja -DBIOTOPE_WINDOW=OFF \
    -DCMAKE_DISABLE_FIND_PACKAGE_{MPI,OpenCL,pybind11}=ON >"$build.log" 2>&1
  cmake --build "$build" --parallel "${JOBS:-$(nproc)}" --target biotope ocean_simulation_tests >>"$build.log"
  "${launcher[@]}" "$build/tests/worlds/ocean/simulation/ocean_simulation_tests" --gtest_filter='*.ThePinned*' |
    grep ' OK '
  launcher+=("$build/biotope")
  targets=$("${launcher[@]}" devices --json | field vector_targets | tr -d '"')
  for scene in "${scenes[@]}"; do
    steps=${steps_in[${scene%/*}]}
    [[ $scene != */crowd && $scene != */discs ]] || steps=4
    wanted=$(hash_of "$biotope" run "$scene" --steps "$steps" --snapshot-every $((steps / 2)))
    cp "$(printf '%s/run/snapshots/step-%09d.biotope' "$folder" $((steps / 2)))" "$folder/half.biotope"
    ways=scalar
    [[ $scene != ocean/* && $scene != floor/* ]] || ways+=" $targets"
    for target in $ways; do
      if [[ $target == scalar ]]; then set -- --backend scalar; else set -- --target "$target"; fi
      found=$(hash_of "${launcher[@]}" run "$scene" --steps "$steps" "$@")
      [[ $found == "$wanted" ]] || { echo "$scene on $target: $found, not $wanted" >&2 && exit 1; }
    done
    found=$(hash_of "${launcher[@]}" resume "$folder/half.biotope" --steps "$steps")
    [[ $found == "$wanted" ]] || { echo "$scene, resumed: $found, not $wanted" >&2 && exit 1; }
    echo "$scene: $wanted on $ways, and when resumed"
  done
}

for compiler in "${seeds[@]}"; do
  echo "== $compiler (its log is $folder/$compiler.log)"
  once "$folder/$compiler.txt" try_build "$compiler"
  cat "$folder/$compiler.txt"
done
