#!/usr/bin/env bash
# Are lineages exported rightly, cheap to record, and flat in memory?
#
# Each seed runs ocean/drift for 30,000 steps. DendroPy reads its Newick export, which must be the
# tree of its CSV. The cost is all the time that the run spends outside the biology and
# physics: pruning, statistics, lineages, snapshots and starting up. Then one small sea runs for a
# million steps, and its peak memory is read at each tenth of the way.
#
# Usage: experiments/lineages.sh [FOLDER]     Needs Debian's python3-dendropy, and idle cores.
set -euo pipefail

folder=${1:-runs/lineages}
seeds=(101 102 103 104 105 106 107 108 109 110)
# shellcheck source=experiments/lib.sh
source "$(dirname "$0")/lib.sh"
quietly=(--threads 1 --no-picture --no-report --quiet)

# timed RUN SEED: the run's summary, then its seconds by the clock.
timed() {
  local TIMEFORMAT='{"wall": %R}'
  rm -rf "$1"
  { time "$biotope" run ocean/drift --seed "$2" --steps 30000 --out "$1" --json --profile "${quietly[@]}"; } 2>&1
}

run_seed() {
  local run=$folder/$1
  once "$run.json" timed "$run" "$1"
  "$biotope" export "$run" newick -o "$run.nwk"
  "$biotope" export "$run" phylogeny -o "$run.csv"
  once "$run.genomes" "$(dirname "$0")/newick.py" "$run.nwk" "$run.csv"
}

# Memory belongs to a process, so this run cannot be resumed.
watch_memory() {
  local run=$folder/million process step
  rm -rf "$run"
  "$biotope" run ocean/arena --set mutation.rate=0.3 --set founders.1.genome=drifter \
    --set founders.1.count=200 --steps 1000001 --snapshot-every 50000 --out "$run" "${quietly[@]}" >/dev/null &
  process=$!
  row step peak_kilobytes
  for ((step = 50000; step < 1000000; step += 100000)); do
    until [[ -e $run/snapshots/$(printf 'step-%09d' "$step").biotope ]]; do
      kill -0 "$process"
      sleep 0.05
    done
    row "$step" "$(awk '$1 == "VmHWM:" { print $2 }' "/proc/$process/status")"
  done
  wait "$process"
}

for_each_seed run_seed
once "$folder/memory.csv" watch_memory

row seed genomes_in_both_trees percent_spent_recording
for seed in "${seeds[@]}"; do
  run=$folder/$seed
  row "$seed" "$(<"$run.genomes")" "$(
    echo "$(field wall <"$run.json") $(field seconds <"$run.json") $(field lineages <"$run.json")" |
      awk '{ printf "%.1f", 100 * ($1 - $2 + $3) / $1 }'
  )"
done
cat "$folder/memory.csv"
