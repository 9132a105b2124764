#!/usr/bin/env bash
# Do plants and animals both last in garden/meadow, and is it food that holds their numbers?
#
# Each seed runs for 54,000 steps with nothing restocked. It lasts if seeds and eggs are still made
# in the last 10,000 steps, and is free if a limit is reached for at most 5% of the run. The numbers
# of beetles are those after the first 10,000 steps. The control, on three seeds, has half the light.
#
# Usage: experiments/garden-meadow.sh [FOLDER]     Started again, it goes on where it stopped.
set -euo pipefail

folder=${1:-runs/garden-meadow}
seeds=(211 212 213 214 215 216 217 218 219 220)
# shellcheck source=experiments/lib.sh
source "$(dirname "$0")/lib.sh"
steps=54000
window=10000
dim_seeds=("${seeds[@]:0:3}")

printf 'base = "garden/meadow"\nreactions = [{name = "photosynthesis", rate = 2}]\n' >"$folder/dim.toml"

run_seed() {
  reach "$folder/$1" $steps run garden/meadow --seed "$1"
  [[ " ${dim_seeds[*]} " != *" $1 "* ]] || reach "$folder/dim-$1" $steps run "$folder/dim.toml" --seed "$1"
}

gain() { awk 'NR == 1 { first = $1 } END { print $1 - first }'; }
range() { sort -g | awk 'NR == 1 { least = $1 } { sum += $1 } END { print least, sum / NR, $1 }'; }

for_each_seed run_seed

lasting=0
free=0
row run plants fewest_beetles mean_beetles most_beetles animal_generation late_seeds late_eggs \
  shrub_generation blown_up audit_error share_at_a_limit
for name in "${seeds[@]}" "${dim_seeds[@]/#/dim-}"; do
  run=$folder/$name
  late_seeds=$(since $((steps - window)) "$run" plant_births | gain)
  late_eggs=$(since $((steps - window)) "$run" animal_births | gain)
  limited=$(column "$run" limits_reached | awk '{ at += $1 > 0 } END { print at / NR }')
  read -ra beetles < <(since $window "$run" animals | range)
  row "$name" "$(last "$run" plants)" "${beetles[@]}" "$(last "$run" animal_generation)" \
    "$late_seeds" "$late_eggs" \
    "$("$biotope" export "$run" organisms | awk -F, '$2 == "shrub" { print $NF }' | sort -n | tail -n 1)" \
    "$(last "$run" blown_up)" "$(column "$run" audit_error | sort -g | tail -n 1)" "$limited"
  [[ $name != dim-* ]] || continue
  if ((late_seeds > 0 && late_eggs > 0)); then lasting=$((lasting + 1)); fi
  if holds "$limited <= 0.05"; then free=$((free + 1)); fi
done
echo "Both still breeding: $lasting of ${#seeds[@]}."
echo "At a limit for at most 5% of the run: $free of ${#seeds[@]}."
