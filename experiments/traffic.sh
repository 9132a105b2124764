#!/usr/bin/env bash
# How many launches does a step of ocean/crowd take on a device, and how many bytes of the device's
# memory does it move for each cell? Oclgrind counts both, so no graphics card is needed.
#
# Usage: experiments/traffic.sh [FOLDER]     It takes about 20 minutes, most of them for the self-check.
# It needs the packages oclgrind, liboclgrind-dev and llvm-14-dev.
set -euo pipefail

folder=${1:-runs/traffic}
seeds=()
# shellcheck source=experiments/lib.sh
source "$(dirname "$0")/lib.sh"
export BIOTOPE_TRUSTS_DEVICES=1
# All work that comes only every so many steps falls into these.
first=512 steps=32

c++ -O2 -shared -fPIC -fno-rtti -DCL_TARGET_OPENCL_VERSION=300 -I"$(llvm-config-14 --includedir)" \
  "$(dirname "$0")/traffic_plugin.cpp" -loclgrind -o "$folder/plugin.so"
reach "$folder/run" "$first" run ocean/crowd --set bench.bodies=2000
# Oclgrind 21.10 does not know all that LLVM's optimiser writes, so the kernels run as they stand.
once "$folder/launches.txt" oclgrind --build-options -cl-opt-disable --plugins "$folder/plugin.so" \
  "$biotope" resume "$folder/run" --steps $((first + steps)) --out "$folder/counted" \
  --backend opencl --work-group 64 --no-picture --no-report --quiet

# From the end backward, since the self-check comes first. Under Oclgrind a batch is one step and
# not a hundred, so the kernel that starts a batch is left out.
tac "$folder/launches.txt" | awk -v steps=$steps -v cells="$(last "$folder/run" cells)" '
  $2 == "close_step" { closed++ }
  $1 != "launch" || closed == 0 || $2 == "count_into_bins" { next }
  closed > steps || $2 == "count_bodies" { exit }
  { launches[$2]++; bytes[$2] += $3; launches["all"]++; bytes["all"] += $3 }
  END {
    print "kernel,launches a step,bytes a cell and step"
    for (name in bytes)
      printf "%s,%.2f,%.1f\n", name, launches[name] / steps, bytes[name] / steps / cells | "sort -t, -k3,3nr"
  }'
