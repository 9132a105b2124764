#!/usr/bin/env bash
# Do `compete` and `explain` err as seldom as they say?
#
# The sea is evenly fed, and the same in a mirror. In `compete`, one genome swims left and the other
# right. In `explain`, a genome swims aslant, and each `hormone` line but the first turns it by a tenth
# of a degree or so. So every bout takes its own course, but no genome and no such line is worth
# anything. Larger turns, and any turn from straight up, do have a small effect. The control is the
# line that lays eggs, which `explain` must find. Each repeat has seeds of its own.
#
# Usage: experiments/error-rates.sh [FOLDER]     Started again, it goes on where it stopped.
set -euo pipefail

folder=${1:-runs/error-rates}
mapfile -t seeds < <(seq 301 500)
# shellcheck source=experiments/lib.sh
source "$(dirname "$0")/lib.sh"

cat >"$folder/even.toml" <<'END'
base = "ocean/tank"
sea = { width = 48, height = 48, wrap_vertically = true }
fluid.enabled = false
bubbles = { energy = 1000, rising = 0, cooling = 0 }
cells.lifespan = 150
corpses = { decay = 50, sinking = 0 }
dna.steps = 1
births.steps = 10
events = [{ step = 1, every = 5, place.bubbles = { count = 4 } }]
END
# swimmer DIRECTION TURN...: both in hundredths of a full turn.
swimmer() {
  cat <<END
organelle compass hormone growth_steps=1
organelle oar flagellum growth_steps=1
hormone 1 = $1
$(printf 'hormone 1 += %s\n' "${@:2}")
grow 1 compass hormone 1
prio 1 = slot 1 * 0.01
grow 2 oar prio 1..1
breed: egg absolute 0.25
jump breed
END
}
turns=(0.02 -0.02 0.03 -0.03 0.04 -0.04)
swimmer 0 0 >"$folder/right.dna"
swimmer 50 0 >"$folder/left.dna"
swimmer 9 "${turns[@]}" >"$folder/turning.dna"

run_repeat() {
  local terms=(--in "$folder/even.toml" --steps 400 --count 20 --threads 1 --json --quiet)
  once "$folder/compete-$1.json" "$biotope" compete "$folder/right.dna" "$folder/left.dna" \
    "${terms[@]}" --seeds "$(($1 * 100 + 1))..$(($1 * 100 + 10))"
  once "$folder/explain-$1.json" "$biotope" explain "$folder/turning.dna" \
    "${terms[@]}" --seeds "$(($1 * 100 + 1))..$(($1 * 100 + 12))"
}

for_each_seed run_repeat

# verdicts REPEAT LINE: those of the lines that begin so.
verdicts() {
  grep -oE "\"text\": \"$2[^\"]*\", \"verdict\": \"[^\"]*" "$folder/explain-$1.json" | sed 's/.*"//'
}
missed=0 misjudged=0 untouched=0 found=0
for repeat in "${seeds[@]}"; do
  read -r least most < <(field interval <"$folder/compete-$repeat.json")
  if holds "$least > 0.5 || $most < 0.5"; then missed=$((missed + 1)); fi
  idle=$(verdicts "$repeat" 'hormone 1 [+]')
  if [[ $idle =~ vital|helps|harms ]]; then misjudged=$((misjudged + 1)); fi
  if [[ $idle =~ "no effect" ]]; then untouched=$((untouched + 1)); fi
  if [[ $(verdicts "$repeat" '[^"]*egg') =~ vital|helps ]]; then found=$((found + 1)); fi
done
echo "Of ${#seeds[@]} repeats:"
echo "  compete's interval missed one half in $missed."
echo "  explain called any of ${#turns[@]} idle lines useful or harmful in $misjudged."
echo "  explain saw no effect at all of an idle line in $untouched."
echo "  explain found the line that lays eggs in $found."
