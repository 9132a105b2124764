#!/usr/bin/env bash
# Do grazers, hunters and scavengers live side by side in ocean/hunt, with mutation off?
#
# Each seed runs for 300,000 steps with nothing restocked. Cells are told apart by what their
# genome's carriers have eaten: bubbles, corpses that they found, or corpses that they made.
#
# Usage: experiments/hunt.sh [FOLDER]     Started again, it goes on where it stopped.
set -euo pipefail

folder=${1:-runs/hunt}
seeds=(101 102 103 104 105 106 107 108 109 110)
# shellcheck source=experiments/lib.sh
source "$(dirname "$0")/lib.sh"
steps=300000

run_seed() { reach "$folder/$1" "$steps" run ocean/hunt --seed "$1" --set mutation.rate=0; }

for_each_seed run_seed

together=0
row seed step bubble_eaters corpse_eaters prey_eaters
for seed in "${seeds[@]}"; do
  run=$folder/$seed
  counts=("$(last "$run" bubble_eaters)" "$(last "$run" corpse_eaters)" "$(last "$run" prey_eaters)")
  row "$seed" "$(last "$run" step)" "${counts[@]}"
  if ((counts[0] > 0 && counts[1] > 0 && counts[2] > 0)); then together=$((together + 1)); fi
done
echo "All three alive: $together of ${#seeds[@]}."
