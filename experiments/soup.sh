#!/usr/bin/env bash
# Does ocean/soup, with random genomes and a random catalogue, give rise to lasting life?
#
# A population counts as lasting if it has at least 100 cells after 100,000 steps: ten lifespans.
#
# Usage: experiments/soup.sh [FOLDER]     Started again, it goes on where it stopped.
set -euo pipefail

folder=${1:-runs/soup}
seeds=(101 102 103 104 105 106 107 108 109 110)
# shellcheck source=experiments/lib.sh
source "$(dirname "$0")/lib.sh"
steps=100000

run_seed() { reach "$folder/$1" "$steps" run ocean/soup --seed "$1"; }

for_each_seed run_seed

lasting=0
row seed step cells fewest_cells founders_with_descendants swimming_cells corpse_eaters
for seed in "${seeds[@]}"; do
  run=$folder/$seed
  founders=$("$biotope" export "$run/snapshots/$(printf 'step-%09d' "$(last "$run" step)").biotope" phylogeny |
    grep -c ',\[none\],' || true)
  row "$seed" "$(last "$run" step)" "$(last "$run" cells)" "$(least "$run" cells)" "$founders" \
    "$(last "$run" swimming_cells)" "$(last "$run" corpse_eaters)"
  if (($(last "$run" cells) >= 100)); then lasting=$((lasting + 1)); fi
done
echo "Lasting: $lasting of ${#seeds[@]}."
