#!/usr/bin/env bash
# Is ocean/vents alive after 200,000 steps, and is it food that limits it?
#
# Each seed runs that long with nothing restocked. It then branches for 20,000 more steps with half
# the bubbles: a population that is limited by food must fall with it.
#
# Usage: experiments/vents-survival.sh [FOLDER]     Started again, it goes on where it stopped.
set -euo pipefail

folder=${1:-runs/vents-survival}
seeds=(201 202 203 204 205 206 207 208 209 210)
# shellcheck source=experiments/lib.sh
source "$(dirname "$0")/lib.sh"
steps=200000
famine_steps=20000

run_seed() {
  local half
  half=$("$biotope" show ocean/vents | awk '/^\[/ { table = $1 } table == "[vents]" && $1 == "rate" { print $3 / 2 }')
  reach "$folder/$1" "$steps" run ocean/vents --seed "$1"
  reach "$folder/$1-famine" $((steps + famine_steps)) resume "$folder/$1" --set "vents.rate=$half"
}

for_each_seed run_seed

row seed step cells fewest_cells species births births_refused births_over_limit cells_on_half_the_food
for seed in "${seeds[@]}"; do
  run=$folder/$seed
  values=("$seed" "$(last "$run" step)" "$(last "$run" cells)" "$(least "$run" cells)")
  for name in species births births_refused births_over_limit; do values+=("$(last "$run" "$name")"); done
  row "${values[@]}" "$(last "$run-famine" cells)"
done
