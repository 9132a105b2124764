#!/usr/bin/env bash
# Under what conditions do hunters last with mutation on?
#
# Each seed runs ocean/feud for 200,000 steps under five conditions: spikes cheap or dear, walls dear
# or free, and dear spikes in a sea where every mutant is a stranger to its parent. Hunters have
# lasted if at least 20 cells live on their own species' kills at the end.
#
# Usage: experiments/hunters.sh [FOLDER]     Started again, it goes on where it stopped.
set -euo pipefail

folder=${1:-runs/hunters}
seeds=(101 102 103 104 105 106 107 108 109 110)
# shellcheck source=experiments/lib.sh
source "$(dirname "$0")/lib.sh"
steps=200000

conditions=(feud free-walls dear-spikes dear-spikes-free-walls dear-spikes-no-kin)

run_seed() {
  local condition changes
  for condition in "${conditions[@]}"; do
    changes=()
    [[ $condition != *dear-spikes* ]] || changes+=(--set organelles.1.upkeep=0.9)
    [[ $condition != *free-walls* ]] || changes+=(--set organelles.2.upkeep=0)
    [[ $condition != *no-kin* ]] || changes+=(--set mutation.keep_species=0)
    reach "$folder/$1-$condition" "$steps" run ocean/feud --seed "$1" "${changes[@]}"
  done
}

# percent RUN FILTER ORGANELLE: of the living cells that pass the awk filter, those that have it.
percent() {
  "$biotope" export "$1" cells | awk -v organelle="$3" "NR > 1 && $2"' { all++; with += $0 ~ organelle }
    END { if (all) printf "%.0f", 100 * with / all }'
}

for_each_seed run_seed

row condition seed prey_eaters corpse_eaters bubble_eaters percent_of_grazers_walled \
  percent_of_flesh_eaters_spiked
verdicts=()
for condition in "${conditions[@]}"; do
  lasted=0
  for seed in "${seeds[@]}"; do
    run=$folder/$seed-$condition
    row "$condition" "$seed" "$(last "$run" prey_eaters)" "$(last "$run" corpse_eaters)" \
      "$(last "$run" bubble_eaters)" "$(percent "$run" '!/eat-dead/' cell-wall)" \
      "$(percent "$run" /eat-dead/ spikes)"
    if (($(last "$run" prey_eaters) >= 20)); then lasted=$((lasted + 1)); fi
  done
  verdicts+=("$condition: hunters lasted on $lasted of ${#seeds[@]}.")
done
printf '%s\n' "${verdicts[@]}"
