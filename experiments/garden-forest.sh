#!/usr/bin/env bash
# Does garden/forest grow tall, and is it the contest for light that makes it?
#
# Each seed runs as it is, and as a control in which plants cast no shade on each other. A height is
# the mean over the rooted plants. The first is taken after one life span, when the ancestor has
# filled the ground. The commonest genome at the end then competes with the ancestor.
#
# Usage: experiments/garden-forest.sh [FOLDER]     Started again, it goes on where it stopped.
set -euo pipefail

folder=${1:-runs/garden-forest}
# shellcheck source=experiments/forests.sh
source "$(dirname "$0")/forests.sh"
steps_in_a_second=60
life_span=$(awk "BEGIN { print $steps_in_a_second * $(setting garden/forest plants.life_span) }")

run_seed() {
  evolve calm "$1"
  evolve shadeless "$1" --set light.rivals=false
  contest "$folder/calm-$1.ancestor" "$folder/calm-$1.genome" sprig
}

for_each_seed run_seed

first_height() { since "$life_span" "$1" plant_height | sed -n 1p; }

met=0
controls=0
row seed generations first_height last_height parts forks share_against_ancestor control_first control_last
for seed in "${seeds[@]}"; do
  run=$folder/calm-$seed
  control=$folder/shadeless-$seed
  share=$(field share_a <"$run.ancestor")
  row "$seed" "$(last "$run" plant_generation)" "$(first_height "$run")" "$(last "$run" plant_height)" \
    $(($(last "$run" parts) / $(last "$run" plants))) "$(last "$run" forks)" "$share" \
    "$(first_height "$control")" "$(last "$control" plant_height)"
  if holds "$(last "$run" plant_height) >= 3 * $(first_height "$run") && $share > 0.5"; then
    met=$((met + 1))
  fi
  if holds "$(last "$control" plant_height) >= 3 * $(first_height "$control")"; then
    controls=$((controls + 1))
  fi
done
echo "Three times as tall, and beats the ancestor: $met of ${#seeds[@]}."
echo "Three times as tall without shade: $controls of ${#seeds[@]}."
