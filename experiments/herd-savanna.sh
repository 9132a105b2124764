#!/usr/bin/env bash
# Do the gazelles of herd/savanna evolve to outlive their ancestors?
#
# Each seed evolves for 10,000 steps. Then 300 gazelles with the living's mean traits meet the
# founding lions, with no births, and so do 300 founders on the same map. A life is counted up to
# 1,500 steps. In the control gazelles evolve without lions.
#
# Usage: experiments/herd-savanna.sh [FOLDER]     Started again, it goes on where it stopped.
set -euo pipefail

folder=${1:-runs/herd-savanna}
seeds=(601 602 603 604 605 606 607 608 609 610)
# shellcheck source=experiments/lib.sh
source "$(dirname "$0")/lib.sh"

# species RUN NUMBER: that entry of [[species]].
species() { "$biotope" export "$1" species | awk -v RS= -v wanted="$2" 'NR == wanted'; }

trial_of() {
  printf 'base = "herd/savanna"\nevolution.birth_gap = 10000\n'
  species "$1" 1
  species "$2" 2
}

run_seed() {
  local run=$folder/$1 gazelles
  reach "$run-founders" 0 run herd/savanna --seed "$1"
  reach "$run-evolved" 10000 run herd/savanna --seed "$1"
  reach "$run-unhunted" 10000 run herd/savanna --seed "$1" --set founders.2.count=0
  for gazelles in founders evolved unhunted; do
    once "$run-$gazelles.toml" trial_of "$run-$gazelles" "$run-founders"
    reach "$run-$gazelles.trial" 1500 run "$run-$gazelles.toml" --seed $(($1 + 1000))
  done
}

mean_life() {
  paste <(column "$1" step) <(column "$1" beasts) <(column "$1" hunters) |
    awk '{ lived += ($1 - then) * ($2 - $3 + before) / 2; then = $1; before = $2 - $3 }
         END { printf "%.0f", lived / 300 }'
}

for_each_seed run_seed

longer=0
row seed founders evolved unhunted species_left
for seed in "${seeds[@]}"; do
  run=$folder/$seed
  before=$(mean_life "$run-founders.trial")
  after=$(mean_life "$run-evolved.trial")
  row "$seed" "$before" "$after" "$(mean_life "$run-unhunted.trial")" "$(last "$run-evolved" species)"
  if ((after > before)); then longer=$((longer + 1)); fi
done
echo "The evolved outlive the founders: $longer of ${#seeds[@]}."
