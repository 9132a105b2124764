#!/usr/bin/env bash
# When does a many-celled body beat single cells?
#
# In ocean/oasis, stalks meet three kinds of single cell for 100,000 steps, with equal founders and
# no mutation. The body wins a seed if there are then more stalks than single cells of all kinds;
# a stalk counts once, however many cells it has. Each control takes away one thing that a stalk
# might need. The claim is that the body wins 7 seeds in 10, and loses as many when food is cool.
#
# Usage: experiments/body-against-cell.sh [FOLDER]     Started again, it goes on where it stopped.
set -euo pipefail

folder=${1:-runs/body-against-cell}
seeds=(301 302 303 304 305 306 307 308 309 310)
# shellcheck source=experiments/lib.sh
source "$(dirname "$0")/lib.sh"
steps=100000

conditions=(oasis cool-food still-water small-eggs)
declare -A settings=(
  [oasis]=""
  [cool-food]="bubbles.cooling=0"
  [still-water]="fluid.push=0"
  [small-eggs]="births.egg_energy=1000 births.body_charge=300"
)

run_seed() {
  local condition setting start
  for condition in "${conditions[@]}"; do
    start=(run ocean/oasis --seed "$1")
    for setting in ${settings[$condition]}; do start+=(--set "$setting"); done
    reach "$folder/$1-$condition" "$steps" "${start[@]}"
  done
}

# census RUN: stalk cells, stalks, limpets, drifters and grazers. A stalk is counted by its holdfast,
# which all but the base shed soon after birth.
census() {
  "$biotope" export "$1" cells | awk -F, '
    { cells[$3]++ }
    $3 == "stalk" && $20 == "connect-rock" { bases++ }
    END { printf "%d %d %d %d %d\n", cells["stalk"], bases, cells["limpet"], cells["drifter"], cells["grazer"] }'
}

for_each_seed run_seed

declare -A wins losses
row condition seed stalk_cells stalks limpets drifters grazers
for condition in "${conditions[@]}"; do
  wins[$condition]=0 losses[$condition]=0
  for seed in "${seeds[@]}"; do
    counts=$(census "$folder/$seed-$condition")
    read -r stalk_cells stalks limpets drifters grazers <<<"$counts"
    row "$condition" "$seed" "$stalk_cells" "$stalks" "$limpets" "$drifters" "$grazers"
    singles=$((limpets + drifters + grazers))
    wins[$condition]=$((${wins[$condition]} + (stalks > singles)))
    losses[$condition]=$((${losses[$condition]} + (stalks < singles)))
  done
done
for condition in "${conditions[@]}"; do
  echo "$condition: of ${#seeds[@]} seeds, the body wins ${wins[$condition]} and single cells ${losses[$condition]}."
done
holds "${wins[oasis]} / ${#seeds[@]} >= 0.7 && ${losses[cool-food]} / ${#seeds[@]} >= 0.7"
