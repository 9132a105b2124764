# shellcheck shell=bash
# What the experiments share. Source it after setting `folder` and `seeds`.
#
# BIOTOPE names the program, SEEDS replaces an experiment's own seeds, and JOBS limits how many run
# at once.

biotope=${BIOTOPE:-$(dirname "${BASH_SOURCE[0]}")/../build/biotope}
[[ -z ${SEEDS:-} ]] || read -ra seeds <<<"$SEEDS"
mkdir -p "${folder:?}"

# reach RUN STEP COMMAND...: resumes RUN to STEP, or starts it with COMMAND if it is not there.
reach() {
  local run=$1 step=$2 options=(--steps "$2" --threads 1 --snapshot-every 20000 --no-picture --no-report --quiet)
  shift 2
  if [[ ! -e $run/run.sqlite ]]; then
    "$biotope" "$@" --out "$run" "${options[@]}"
  elif (($("$biotope" inspect "$run" --json | field step) < step)); then
    "$biotope" resume "$run" "${options[@]}"
  fi >/dev/null
}

# once FILE COMMAND...: keeps what COMMAND prints in FILE, unless that is there already.
once() {
  local file=$1
  shift
  [[ -e $file ]] && return
  "$@" >"$file.part"
  mv "$file.part" "$file"
}

# for_each_seed FUNCTION: calls it with every seed, several at a time, and fails if any call does.
for_each_seed() {
  local seed running=0
  for seed in "${seeds[@]}"; do
    if ((running == ${JOBS:-$(nproc)})); then wait -n; else running=$((running + 1)); fi
    "$1" "$seed" &
  done
  for (( ; running > 0; running--)); do wait -n; done
}

# column RUN NAME: that statistic over time.
column() {
  "$biotope" export "$1" stats |
    awk -F, -v name="$2" 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == name) at = i; next } { print $at }'
}

last() { column "$@" | tail -n 1; }
least() { column "$@" | sort -n | sed -n 1p; }

# since STEP RUN NAME: that statistic from that step on.
since() { paste <(column "$2" step) <(column "$2" "$3") | awk -v step="$1" '$1 >= step { print $2 }'; }

# setting SCENARIO KEY: the number that the scenario has for that key.
setting() {
  "$biotope" show "$1" | python3 -c 'import functools, sys, tomllib
print(functools.reduce(dict.get, sys.argv[1].split("."), tomllib.load(sys.stdin.buffer)))' "$2"
}

# field KEY: the first number, or the numbers of the first array, under that key in JSON on input.
field() {
  grep -oE "\"$1\": ?(\[[^]]*\]|[^,}]*)" | sed -E '1!d; s/^[^:]*: ?//; s/[][]//g; s/, */ /g'
}

# holds EXPRESSION: whether a comparison of decimal numbers is true.
holds() { awk "BEGIN { exit !($1) }"; }

# row VALUE...: a line of CSV.
row() { (IFS=, && echo "$*"); }

# The one that this machine takes Debian 12 from.
debian_mirror() {
  # shellcheck disable=SC2016 # apt fills it in.
  apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Codename: bookworm' | sed -n 1p
}
