#!/usr/bin/env bash
# Does wind shape the plants of garden/forest, and does each kind win at home?
#
# Each seed evolves in the forest's breeze, and in a gale. Stems thicken under load, so the
# commonest genomes of both are then grown in the same breeze, without mutation, and any difference
# between them is inherited. One of under 5% does not count. Last, they compete in each wind.
#
# Usage: experiments/garden-wind.sh [FOLDER]     Started again, it goes on where it stopped.
set -euo pipefail

folder=${1:-runs/garden-forest}
# shellcheck source=experiments/forests.sh
source "$(dirname "$0")/forests.sh"
gale=(--set wind.speed=18)

run_seed() {
  local calm=$folder/calm-$1 windy=$folder/windy-$1 run
  evolve calm "$1"
  evolve windy "$1" "${gale[@]}"
  for run in "$calm" "$windy"; do
    reach "$run.alone" 9000 run garden/forest --seed "$1" --set mutation.rate=0 \
      --set "founders.1.genome=$run.genome"
  done
  contest "$calm.home" "$calm.genome" "$windy.genome"
  contest "$windy.home" "$windy.genome" "$calm.genome" "${gale[@]}"
}

for_each_seed run_seed

sturdier=0
met=0
row seed calm_height windy_height calm_thickness windy_thickness calm_at_home windy_at_home
for seed in "${seeds[@]}"; do
  calm=$folder/calm-$seed
  windy=$folder/windy-$seed
  heights=("$(last "$calm.alone" plant_height)" "$(last "$windy.alone" plant_height)")
  stems=("$(last "$calm.alone" stem_thickness)" "$(last "$windy.alone" stem_thickness)")
  shares=("$(field share_a <"$calm.home")" "$(field share_a <"$windy.home")")
  row "$seed" "${heights[@]}" "${stems[@]}" "${shares[@]}"
  holds "${heights[1]:-0} < 0.95 * ${heights[0]:-0} || ${stems[1]:-0} > 1.05 * ${stems[0]:-0}" || continue
  sturdier=$((sturdier + 1))
  if holds "${shares[0]} > 0.5 && ${shares[1]} > 0.5"; then met=$((met + 1)); fi
done
echo "Shorter or thicker from the gale: $sturdier of ${#seeds[@]}."
echo "That, and each wins at home: $met of ${#seeds[@]}."
