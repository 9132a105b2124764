#!/usr/bin/env bash
# Do worm, stalk and colony do what they claim? Each is one founder in ocean/tank, with a control.
#
#   worm    Covers at least 50 radii in 6,000 steps, and under a tenth of that with no muscles.
#   stalk   Stays within its holdfast's swing while the current takes a drifter over 50 radii.
#   colony  Has at least two kinds of cell, and one with its hormone knocked out.
#
# Usage: experiments/bodies.sh [FOLDER]     Started again, it goes on where it stopped.
set -euo pipefail

folder=${1:-runs/bodies}
seeds=(301 302 303 304 305 306 307 308 309 310)
# shellcheck source=experiments/lib.sh
source "$(dirname "$0")/lib.sh"
energy=12000
width=1024

# without GENOME INSTRUCTION NAME: writes NAME.dna, in which that instruction is knocked out.
without() { "$biotope" show "$1" | sed -E "s/^ +$2\$/mutated/" >"$folder/$3.dna"; }

# trial SEED NAME FIRST LAST GENOME ENERGY SETTING...: keeps the cells at those two steps.
# The tank is lengthened so that nothing goes round it, and cells wander so that seeds differ.
trial() {
  local run=$folder/$1-$2 step setting start=(run ocean/tank --seed "$1")
  for setting in "sea.width=$width" motion.speed=0.05 "founders.1.genome=$5" "founders.1.energy=$6" "${@:7}"; do
    start+=(--set "$setting")
  done
  for step in "$3" "$4"; do
    reach "$run" "$step" "${start[@]}"
    once "$run-$step.csv" "$biotope" export "$run" cells
  done
}

run_seed() {
  local middle=founders.1.at=512,64 current=("founders.1.at=32,12" fluid.push=2e-5 fluid.density=100)
  trial "$1" worm 1 6000 worm "$energy" "$middle"
  trial "$1" limp 1 6000 "$folder/limp.dna" "$energy" "$middle"
  trial "$1" numb 1 6000 "$folder/numb.dna" "$energy" "$middle"
  trial "$1" lean 1 6000 worm 3000 "$middle"
  trial "$1" stalk 1500 6000 stalk "$energy" "${current[@]}"
  # Too little for an egg, which would leave it to starve.
  trial "$1" drifter 1500 6000 drifter 1300 "${current[@]}"
  trial "$1" colony 1 3000 colony "$energy" "$middle"
  trial "$1" uniform 1 3000 "$folder/uniform.dna" "$energy" "$middle"
}

# moved SEED NAME FIRST LAST: how far the founder is from where it was. Fails if it has died.
moved() {
  awk -F, '$2 == "0" { n++; x[n] = $5; y[n] = $6 }
    END { if (n != 2) exit 1; printf "%.1f", sqrt((x[2] - x[1]) ^ 2 + (y[2] - y[1]) ^ 2) }' \
    "$folder/$1-$2-$3.csv" "$folder/$1-$2-$4.csv"
}

# kinds SEED NAME: how many different sets of organelles the linked cells have.
kinds() { awk -F, 'NR > 1 && $11 > 0' "$folder/$1-$2-3000.csv" | cut -d, -f20-27 | sort -u | wc -l; }

without worm "grow 1 muscle 1" limp
without worm "grow 1 neuron-out" numb
without colony "hormone 1 = 1" uniform
for_each_seed run_seed

swims=0 stays=0 differs=0
row seed worm worm_no_muscles worm_no_nerves worm_3000_energy stalk drifter colony_kinds kinds_no_hormone
for seed in "${seeds[@]}"; do
  worm=$(moved "$seed" worm 1 6000)
  limp=$(moved "$seed" limp 1 6000)
  numb=$(moved "$seed" numb 1 6000)
  lean=$(moved "$seed" lean 1 6000)
  stalk=$(moved "$seed" stalk 1500 6000)
  drifter=$(moved "$seed" drifter 1500 6000)
  colony=$(kinds "$seed" colony)
  uniform=$(kinds "$seed" uniform)
  row "$seed" "$worm" "$limp" "$numb" "$lean" "$stalk" "$drifter" "$colony" "$uniform"
  if holds "$worm >= 50 && $limp < $worm / 10"; then ((++swims)); fi
  if holds "$stalk < 6 && $drifter > 50"; then ((++stays)); fi
  if ((colony >= 2 && uniform == 1)); then ((++differs)); fi
done
echo "Of ${#seeds[@]} seeds, the worm swims on $swims, the stalk holds on $stays, and the colony's cells differ on $differs."
((swims + stays + differs == 3 * ${#seeds[@]}))
