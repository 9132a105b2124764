#!/usr/bin/env bash
# Do plants and animals in garden/meadow both still breed at the end, and how often is a limit reached?
#
# Each seed runs for 54,000 steps with nothing restocked. A generation count is the mean over the
# living. Births are those of the last 10,000 steps. The control has no photosynthesis.
#
# Usage: experiments/garden-meadow.sh [FOLDER]     Started again, it goes on where it stopped.
set -euo pipefail

folder=${1:-runs/garden-meadow}
seeds=(201 202)
# shellcheck source=experiments/lib.sh
source "$(dirname "$0")/lib.sh"
steps=54000
window=10000

printf 'base = "garden/meadow"\nreactions = [{name = "photosynthesis", rate = 0}]\n' >"$folder/dark.toml"

run_seed() {
  reach "$folder/$1" $((steps - window)) run garden/meadow --seed "$1"
  once "$folder/$1.before" "$biotope" inspect "$folder/$1" --json
  reach "$folder/$1" "$steps"
}

for_each_seed run_seed
reach "$folder/dark" "$steps" run "$folder/dark.toml" --seed "${seeds[0]}"

lasting=0
row seed plants animals plant_generation animal_generation late_seeds late_eggs blown_up audit_error share_at_a_limit
for seed in "${seeds[@]}"; do
  run=$folder/$seed
  plant_generation=$(last "$run" plant_generation)
  animal_generation=$(last "$run" animal_generation)
  late_seeds=$(($(last "$run" plant_births) - $(field plant_births <"$run.before")))
  late_eggs=$(($(last "$run" animal_births) - $(field animal_births <"$run.before")))
  row "$seed" "$(last "$run" plants)" "$(last "$run" animals)" "$plant_generation" \
    "$animal_generation" "$late_seeds" "$late_eggs" "$(last "$run" blown_up)" \
    "$(column "$run" audit_error | sort -g | tail -n 1)" \
    "$(column "$run" limits_reached | awk '{ at += $1 > 0 } END { print at / NR }')"
  if ((late_seeds > 0 && late_eggs > 0)); then lasting=$((lasting + 1)); fi
done
echo "Both still breeding: $lasting of ${#seeds[@]}."
echo "In the dark: $(last "$folder/dark" organisms) alive at $(last "$folder/dark" time) s."
