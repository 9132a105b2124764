#!/usr/bin/env bash
# Does Oclgrind find a race, an uninitialised read or an access out of bounds in any kernel? It
# watches the self-check that starts every run on a device: three small seas that use every kernel, and
# whose results must also be the processor's.
#
# Usage: experiments/oclgrind.sh [FOLDER]     Started again, it skips the checks that are done.
# It needs the package oclgrind, and the build that './dev test' makes.
set -euo pipefail

folder=${1:-runs/oclgrind}
seeds=(races uninitialised)
# shellcheck source=experiments/lib.sh
source "$(dirname "$0")/lib.sh"
shim=$(dirname "$biotope")/tests/compute/libwhole_writes.so
# The self-check is to run here, where its reports are seen, and not first in another process.
export BIOTOPE_TRUSTS_DEVICES=1

# Oclgrind 21.10 does not know all that LLVM's optimiser writes, so the kernels run as they stand.
watch() {
  rm -rf "$folder/$1-run"
  # shellcheck disable=SC2016 # The inner shell has Oclgrind's LD_PRELOAD.
  timeout --foreground --signal KILL "${patience:-40m}" \
    oclgrind --build-options -cl-opt-disable --check-api --num-threads 1 "${@:2}" \
    sh -c 'LD_PRELOAD=$0:$LD_PRELOAD exec "$@"' "$shim" \
    "$biotope" run ocean/tank --set sea.width=32 --set sea.height=32 --steps 1 --backend opencl \
    --work-group 16 --out "$folder/$1-run" --no-picture --no-report --quiet >/dev/null ||
    echo "The run failed."
} 2>&1

check() {
  if [[ $1 == races ]]; then
    once "$folder/$1.txt" watch "$1" --data-races --uniform-writes
  else
    once "$folder/$1.txt" watch "$1" --uninitialized
  fi
}

# The control: with an increment that is not atomic, it has to find a race.
control=$(BIOTOPE_OPENCL_OPTIONS='-Datomic_inc(p)=(*(p))++' patience=20s \
  watch control --data-races --max-errors 1)
if [[ $control != *'data race'* ]]; then
  echo "Oclgrind missed a race that was put there."
  exit 1
fi
for_each_seed check
if grep . "$folder"/*.txt; then exit 1; fi
echo "Oclgrind has nothing to report."
