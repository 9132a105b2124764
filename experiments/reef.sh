#!/usr/bin/env bash
# Are organisms of five or more cells still breeding in ocean/reef after 300,000 steps of mutation?
#
# They count only if their cells are linked and descend by fission from one egg. A seed passes if
# some are alive at the end and such organisms laid eggs in the last 10,000 steps, one lifetime.
# The claim is that 7 seeds in 10 pass. In the control, food is cool at the floor, so that height
# gains nothing: it shows whether the run is long enough for mutation to undo a useless body.
#
# Usage: experiments/reef.sh [FOLDER]     Started again, it goes on where it stopped.
set -euo pipefail

folder=${1:-runs/reef}
seeds=(301 302 303 304 305 306 307 308 309 310)
# shellcheck source=experiments/lib.sh
source "$(dirname "$0")/lib.sh"
steps=300000
lifetime=10000

# evolve RUN SEED OPTION...
evolve() {
  reach "$1" $((steps - lifetime)) run ocean/reef --seed "${@:2}"
  once "$1-eggs-before" last "$1" eggs_of_large_organisms
  reach "$1" "$steps"
}

run_seed() {
  evolve "$folder/$1" "$1"
  evolve "$folder/$1-cool" "$1" --set bubbles.cooling=0
}

recent_eggs() { echo $(($(last "$1" eggs_of_large_organisms) - $(<"$1-eggs-before"))); }

# cells_of RUN FOUNDER: the living cells of that species, and of those that branched from it.
cells_of() {
  "$biotope" export "$1" cells | awk -F, -v name="$2" 'index($3, name) == 1 { n++ } END { print n + 0 }'
}

for_each_seed run_seed

passed=0 passed_cool=0
row seed step cells stalk_cells worm_cells large_organisms their_recent_eggs \
  large_organisms_on_cool_food their_recent_eggs_on_cool_food
for seed in "${seeds[@]}"; do
  run=$folder/$seed
  large=$(last "$run" large_organisms)
  eggs=$(recent_eggs "$run")
  large_cool=$(last "$run-cool" large_organisms)
  eggs_cool=$(recent_eggs "$run-cool")
  row "$seed" "$(last "$run" step)" "$(last "$run" cells)" "$(cells_of "$run" stalk)" \
    "$(cells_of "$run" worm)" "$large" "$eggs" "$large_cool" "$eggs_cool"
  if ((large > 0 && eggs > 0)); then ((++passed)); fi
  if ((large_cool > 0 && eggs_cool > 0)); then ((++passed_cool)); fi
done
echo "Large organisms still breed on $passed of ${#seeds[@]} seeds, and on $passed_cool if food is cool."
((10 * passed >= 7 * ${#seeds[@]}))
