# shellcheck shell=bash
# What the forest's experiments share. With the same folder, they share their calm forests too.

seeds=(211 212 213 214 215 216 217 218 219 220)
# shellcheck source=experiments/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

# evolve NAME SEED OPTION...: runs garden/forest in NAME-SEED, and exports its commonest genome.
evolve() {
  reach "$folder/$1-$2" "$(setting garden/forest steps)" run garden/forest --seed "$2" "${@:3}"
  once "$folder/$1-$2.genome" "$biotope" export "$folder/$1-$2" dominant
}

# contest FILE A B OPTION...: keeps the result of two bouts, with places swapped, in FILE.
contest() {
  once "$1" "$biotope" compete "${@:2}" --in garden/forest --seeds 1..2 --threads 1 --quiet --json
}
