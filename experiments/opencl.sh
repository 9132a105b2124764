#!/usr/bin/env bash
# Does every built-in scenario end with the same hash and the same rows in run.sqlite on an OpenCL
# device as on simd? Each runs 5,000 steps (the benchmarks 500) in groups of 64 and of 256, and also
# changes back end halfway, in both directions. It needs the package sqlite3.
#
# Usage: experiments/opencl.sh [FOLDER]     Started again, it goes on where it stopped.
# DEVICE is a number from 'biotope devices'.
set -euo pipefail

folder=${1:-runs/opencl}
seeds=(1)
# shellcheck source=experiments/lib.sh
source "$(dirname "$0")/lib.sh"
device=(--backend opencl --device "${DEVICE:-0}")

# leg RUN STEP OPTION...: takes RUN on to STEP with those options.
leg() {
  local run=$1 step=$2 start=(run "$scenario" --seed "$seed" --out "$1")
  if [[ -e $run/run.sqlite ]]; then
    (($("$biotope" inspect "$run" --json | field step) < step)) || return 0
    start=(resume "$run")
  fi
  "$biotope" "${start[@]}" --steps "$step" --no-picture --no-report --quiet "${@:3}" >/dev/null
}

hash_of() { "$biotope" inspect "$1" --json | field hash | tr -d '"'; }
outcome() { hash_of "$1" && sqlite3 "$1/run.sqlite" .dump | sort; }

differing=0
row scenario seed step hash groups_of_64 groups_of_256 simd_then_opencl opencl_then_simd
for seed in "${seeds[@]}"; do
  for scenario in $("$biotope" list | grep -o '^ *ocean/[a-z]*'); do
    runs=$folder/${scenario#ocean/}-$seed
    steps=5000
    [[ $scenario != ocean/discs && $scenario != ocean/crowd ]] || steps=500
    halfway=$((steps / 2 + 17))
    leg "$runs-simd" $steps --backend simd
    leg "$runs-64" $steps "${device[@]}" --work-group 64
    leg "$runs-256" $steps "${device[@]}" --work-group 256
    leg "$runs-there" $halfway --backend simd
    leg "$runs-there" $steps "${device[@]}"
    leg "$runs-back" $halfway "${device[@]}"
    leg "$runs-back" $steps --backend simd
    verdicts=()
    for run in 64 256 there back; do
      if cmp -s <(outcome "$runs-simd") <(outcome "$runs-$run"); then
        verdicts+=(same)
      else
        verdicts+=(DIFFERS)
        ((++differing))
      fi
    done
    row "$scenario" "$seed" "$(last "$runs-simd" step)" "$(hash_of "$runs-simd")" "${verdicts[@]}"
  done
done
echo "$differing runs differ from simd."
((differing == 0))
