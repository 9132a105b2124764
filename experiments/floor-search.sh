#!/usr/bin/env bash
# Does racing beat the classic search, and random search, on the same model and budget?
#
# Each seed searches floor/office with 500,000 trials by each method. The champion is scored on unseen
# floors at every fiftieth of the way. floor_curves.py compares the means, and draws search.png.
#
# Usage: experiments/floor-search.sh [FOLDER]     Needs Debian's python3-matplotlib.
set -euo pipefail

folder=${1:-runs/floor-search}
mapfile -t seeds < <(seq 701 720)
# shellcheck source=experiments/lib.sh
source "$(dirname "$0")/lib.sh"

# search NAME SEED METHOD TRIES
search() {
  local run=$folder/$1.$2
  [[ -e $run.csv ]] || reach "$run" 20000 run floor/office --seed "$2" --set search.trials=500000 \
    --set search.method="$3" --set classic.tries="$4"
  once "$run.csv" "$biotope" export "$run" history
}

run_seed() {
  search racing "$1" racing 10
  search classic-10 "$1" classic 10
  search classic-100 "$1" classic 100
  search random "$1" random 10
}

for_each_seed run_seed
"$(dirname "$0")/floor_curves.py" "$folder" "${seeds[@]}"
