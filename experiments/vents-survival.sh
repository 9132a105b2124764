#!/usr/bin/env bash
# Is ocean/vents alive after 200,000 steps, and is it food that limits it?
#
# Each seed runs that long with nothing restocked. It then branches for 20,000 more steps with half
# the bubbles: a population that is limited by food must fall with it.
#
# Usage: experiments/vents-survival.sh [FOLDER]     Started again, it goes on where it stopped.
set -euo pipefail

biotope=${BIOTOPE:-$(dirname "$0")/../build/biotope}
folder=${1:-runs/vents-survival}
seeds=(101 102 103 104 105 106 107 108 109 110)
steps=200000
famine_steps=20000

# reach RUN STEP COMMAND...: resumes RUN to STEP, or starts it with COMMAND if it is not there.
reach() {
  local run=$1 options=(--steps "$2" --threads 1 --snapshot-every 20000 --quiet)
  shift 2
  if [[ -e $run/run.sqlite ]]; then
    "$biotope" resume "$run" "${options[@]}"
  else
    "$biotope" "$@" --out "$run" "${options[@]}"
  fi >/dev/null
}

run_seed() {
  local half
  half=$("$biotope" show ocean/vents | awk '/^\[/ { table = $1 } table == "[vents]" && $1 == "rate" { print $3 / 2 }')
  reach "$folder/$1" "$steps" run ocean/vents --seed "$1"
  reach "$folder/$1-famine" $((steps + famine_steps)) resume "$folder/$1" --set "vents.rate=$half"
}

# column RUN NAME: that statistic over time.
column() {
  "$biotope" export "$1" stats |
    awk -F, -v name="$2" 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == name) at = i; next } { print $at }'
}

last() { column "$@" | tail -n 1; }

for seed in "${seeds[@]}"; do
  while (($(jobs -rp | wc -l) >= $(nproc))); do wait -n; done
  run_seed "$seed" &
done
wait

echo "seed,step,cells,fewest_cells,species,births,births_refused,births_over_limit,cells_on_half_the_food"
for seed in "${seeds[@]}"; do
  run=$folder/$seed
  row=("$seed" "$(last "$run" step)" "$(last "$run" cells)" "$(column "$run" cells | sort -n | sed -n 1p)")
  for name in species births births_refused births_over_limit; do row+=("$(last "$run" "$name")"); done
  row+=("$(last "$run-famine" cells)")
  (IFS=, && echo "${row[*]}")
done
