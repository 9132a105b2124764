#!/usr/bin/env bash
# Does garden/breed find a gait that holds up on fresh starts, and at half the time step?
#
# Each seed breeds for forty generations of two trials. Its champion then runs 32 trials from starts
# that it never saw: with one substep, and with two, which breeding never uses. The control has no
# mutation, and so needs only five generations to find its best.
#
# Usage: experiments/garden-breed.sh [FOLDER]     Started again, it goes on where it stopped.
set -euo pipefail

folder=${1:-runs/garden-breed}
seeds=(211 212 213 214 215 216 217 218 219 220)
# shellcheck source=experiments/lib.sh
source "$(dirname "$0")/lib.sh"
trial=360

# retry RUN SEED SUBSTEPS: tries RUN's champion in RUN.SUBSTEPS.
retry() {
  once "$1.genome" "$biotope" export "$1" champion
  reach "$1.$3" "$trial" run garden/breed --seed $(($2 + 1000)) --set "breed.genome=$1.genome" \
    --set breed.scramble=0 --set breed.recheck=1 --set "physics.substeps=$3"
}

run_seed() {
  reach "$folder/$1" $((80 * trial)) run garden/breed --seed "$1"
  retry "$folder/$1" "$1" 1
  retry "$folder/$1" "$1" 2
  reach "$folder/$1-fixed" $((10 * trial)) run garden/breed --seed "$1" --set mutation.rate=0
  retry "$folder/$1-fixed" "$1" 1
}

for_each_seed run_seed

tripled=0
sound=0
row seed first_best champion at_half_the_step without_mutation
for seed in "${seeds[@]}"; do
  run=$folder/$seed
  first=$(column "$run" best_distance | awk 'NF && !seen++')
  fresh=$(last "$run.1" mean_distance)
  finer=$(last "$run.2" mean_distance)
  row "$seed" "$first" "$fresh" "$finer" "$(last "$run-fixed.1" mean_distance)"
  if holds "$fresh >= 3 * $first"; then tripled=$((tripled + 1)); fi
  if holds "$finer >= 0.7 * $fresh"; then sound=$((sound + 1)); fi
done
echo "Three times the first generation's best: $tripled of ${#seeds[@]}."
echo "At least 70% as far at half the time step: $sound of ${#seeds[@]}."
