#!/usr/bin/env bash
# Does the search give floor plans, and how many newcomers are wasted?
#
# Each seed searches the office, the L and a block of 24 by 20 cells, with their own budgets, on two
# threads. Its champion then lays out 100 unseen floors. The control is the champion of the first
# generation, tidied alike. Debian's ezdxf reads each drawing. Last, floor/wide counts the newcomers that
# score nothing, with our thresholds and with blind ones on every signal.
#
# Usage: experiments/floor-plans.sh [FOLDER]     Needs Debian's python3-ezdxf, and idle cores.
set -euo pipefail

folder=${1:-runs/floor-plans}
seeds=(801 802 803 804)
# shellcheck source=experiments/lib.sh
source "$(dirname "$0")/lib.sh"
merits=(fresh_score usable_share usable_untidied variety rooms on_corridor_share mean_fill corridor_share
  reachable_share)

# timed RUN OPTION...: the summary of a whole search, then its seconds by the clock.
timed() {
  local TIMEFORMAT='{"wall": %R}'
  rm -rf "$1"
  { time "$biotope" run "${@:2}" --out "$1" --threads 2 --json --quiet; } 2>&1
}

# judge NAME SEED OPTION...
judge() {
  local run=$folder/$1.$2 search=("${@:3}" --seed "$2") stage merit
  once "$run.json" timed "$run" "${search[@]}"
  "$biotope" export "$run" genomes >"$run.evolved.toml"
  reach "$run.first" 1 run "${search[@]}"
  "$biotope" export "$run.first" genomes >"$run.unevolved.toml"
  "$biotope" export "$run" dxf -o "$run.dxf"
  "$biotope" export "$run" plan -o "$run.plan.json"
  "$(dirname "$0")/floor_dxf.py" "$run.dxf" "$run.plan.json"
  for stage in evolved unevolved; do
    { echo "base = '$3'" && cat "$run.$stage.toml"; } >"$run.$stage.trial.toml"
    reach "$run.$stage" 0 run "$run.$stage.trial.toml" "${search[@]:1}" --set fresh.plans=100
    printf '%s,%s,%s,%s' "$1" "$2" "$stage" "$([[ $stage != evolved ]] || field wall <"$run.json")"
    for merit in "${merits[@]}"; do printf ',%.2f' "$(last "$run.$stage" "$merit")"; done
    echo
  done
}

# zeros RUN: the percentage of all its newcomers.
zeros() { awk "BEGIN { printf \"%.1f\", 100 * $(last "$1" zeros) / $(last "$1" newcomers) }"; }

count_zeros() {
  local blind=(--set cells.every_signal=true --set search.probe=false)
  reach "$folder/wide.$1" 20000 run floor/wide --seed "$1"
  reach "$folder/blind.$1" 20000 run floor/wide --seed "$1" "${blind[@]}"
  reach "$folder/wide-new.$1" 100 run floor/wide --seed "$1" --set search.new=1
  reach "$folder/blind-new.$1" 100 run floor/wide --seed "$1" --set search.new=1 "${blind[@]}"
}

row outline seed genome seconds "${merits[@]}"
for seed in "${seeds[@]}"; do judge office "$seed" floor/office; done
for seed in "${seeds[@]}"; do judge ell "$seed" floor/ell; done
for seed in "${seeds[@]}"; do judge deep "$seed" floor/office --set outline.height=30; done

for_each_seed count_zeros
row seed percent_zeros blind of_the_parentless blind
for seed in "${seeds[@]}"; do
  row "$seed" "$(zeros "$folder/wide.$seed")" "$(zeros "$folder/blind.$seed")" \
    "$(zeros "$folder/wide-new.$seed")" "$(zeros "$folder/blind-new.$seed")"
done
