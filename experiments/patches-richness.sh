#!/usr/bin/env bash
# How many species does a patch of patches/planet hold after 20,000 steps, and does the limit
# planet.species have any part in that?
#
# Usage: experiments/patches-richness.sh [FOLDER]     Started again, it goes on where it stopped.
set -euo pipefail

folder=${1:-runs/patches-richness}
seeds=(701 702 703 704 705)
# shellcheck source=experiments/lib.sh
source "$(dirname "$0")/lib.sh"

run_seed() { reach "$folder/$1" 20000 run patches/planet --seed "$1"; }

# richness RUN: the number of species in each patch, from the least to the most.
richness() { "$biotope" export "$1" species | sed 1d | cut -d, -f1 | uniq -c | sort -n; }

# happenings RUN WHAT: how many of that sort its history has.
happenings() { "$biotope" export "$1" history | awk -F, -v what="$2" '$2 == what { n++ } END { print n + 0 }'; }

for_each_seed run_seed

row seed poorest_patch richest_patch local_extinctions oustings
for seed in "${seeds[@]}"; do
  run=$folder/$seed
  row "$seed" "$(richness "$run" | sed -n 1p | xargs)" "$(richness "$run" | tail -n 1 | xargs)" \
    "$(happenings "$run" extinction)" "$(happenings "$run" ousting)"
done
