#!/usr/bin/env bash
# Does ocean/drift adapt, and does it invent steering?
#
# Each seed runs for the scenario's 400,000 steps. Its commonest bubble-eating genome then meets
# drifter, and a blind copy of itself whose bubble senses are knocked out. Whether it steers is
# seen in the tank: how far it goes toward a bubble, on average over eight directions.
#
# Usage: experiments/drift.sh [FOLDER]     Started again, it goes on where it stopped.
set -euo pipefail

folder=${1:-runs/drift}
seeds=(101 102 103 104 105 106 107 108 109 110)
# shellcheck source=experiments/lib.sh
source "$(dirname "$0")/lib.sh"
steps=400000
# A grazer goes about 8 radii in those 100 steps, and a cell that cannot steer averages 0.
least_approach=2

place_of() { "$biotope" export "$1" cells | awk -F, 'NR == 2 { print $5, $6 }'; }

# approach GENOME: radii gained in 100 steps on a bubble 12 away, by a grown cell that cannot breed.
approach() {
  local tank x y turn quietly=(--no-picture --no-report --quiet --threads 1)
  tank=$(mktemp -d)
  "$biotope" run ocean/tank --out "$tank/grown" --steps 3000 "${quietly[@]}" \
    --set founders.1.genome="$1" --set founders.1.energy=9000 --set cells.max_energy=20000 \
    --set cells.limit=1 --set sea.height=256 --set sea.wrap_vertically=true \
    --set bubbles.rising=0 >/dev/null
  read -r x y < <(place_of "$tank/grown") || true
  for turn in 0 1 2 3 4 5 6 7; do
    [[ -n $x ]] || break
    "$biotope" resume "$tank/grown" --out "$tank/$turn" --steps 3101 "${quietly[@]}" \
      --set events.1.step=3001 --set events.1.place.bubbles.at="$(
        awk -v x="$x" -v y="$y" -v turn="$turn" 'BEGIN { angle = turn * atan2(1, 1)
          print (x + 12 * cos(angle) + 256) % 256 "," (y + 12 * sin(angle) + 256) % 256 }'
      )" >/dev/null
    echo "$turn $(place_of "$tank/$turn")"
  done | awk -v x="$x" -v y="$y" '
    function wrapped(way) { return (way + 384) % 256 - 128 }
    NF == 3 { angle = $1 * atan2(1, 1); sum += wrapped($2 - x) * cos(angle) + wrapped($3 - y) * sin(angle) }
    END { printf "%.1f\n", sum / 8 }'
  rm -r "$tank"
}

contest() { once "$1" "$biotope" compete "$2" "$3" --threads 1 --json --quiet; }

run_seed() {
  local run=$folder/$1
  reach "$run" "$steps" run ocean/drift --seed "$1"
  once "$run.dna" "$biotope" export "$run" dominant --diet bubbles
  once "$run-blind.dna" sed -E 's/grow [1-8] sense-bubble.*/mutated/' "$run.dna"
  contest "$run-drifter.json" "$run.dna" drifter
  contest "$run-blind.json" "$run.dna" "$run-blind.dna"
  once "$run.approach" approach "$run.dna"
  once "$run-blind.approach" approach "$run-blind.dna"
}

# score FILE: the share and its interval.
score() { echo "$(field share_a <"$1") $(field interval <"$1")" | awk '{ printf "%.2f,%.2f,%.2f", $1, $2, $3 }'; }
is_won() { holds "$(field interval <"$1" | cut -d' ' -f1) > 0.5"; }

for_each_seed run_seed
# Swapping places makes equal genomes tie exactly. A twin that lays a hair to the left does not.
echo "egg absolute 0.251" >"$folder/twin.dna"
contest "$folder/itself.json" drifter drifter
once "$folder/twin.json" "$biotope" compete drifter "$folder/twin.dna" --seeds 1..200 --json --quiet

adapted=0
steering=0
row seed generations corpse_eaters share_against_drifter least most share_against_blind least most \
  approach approach_blind
for seed in "${seeds[@]}"; do
  run=$folder/$seed
  row "$seed" "$(last "$run" mean_generation | cut -d. -f1)" "$(last "$run" corpse_eaters)" \
    "$(score "$run-drifter.json")" "$(score "$run-blind.json")" \
    "$(<"$run.approach")" "$(<"$run-blind.approach")"
  if is_won "$run-drifter.json"; then adapted=$((adapted + 1)); fi
  if is_won "$run-blind.json" && holds "$(<"$run.approach") >= $least_approach" &&
    grep -q 'grow . flagellum' "$run.dna"; then
    steering=$((steering + 1))
  fi
done
echo "Beat drifter: $adapted of ${#seeds[@]}. Steer to food and beat their blind copy: $steering."
echo "Controls (share, least, most): drifter against itself $(score "$folder/itself.json")," \
  "and against its twin $(score "$folder/twin.json")."
