#!/usr/bin/env bash
# fuzz.sh BUILD SECONDS TARGET, for './dev fuzz'. The corpus stays in BUILD, and grows with each run.
set -euo pipefail
build=$1 seconds=$2 target=$3
mkdir -p "$build/corpus/$target" "$build/findings"
log=$build/$target.log
export UBSAN_OPTIONS=print_stacktrace=1
if "$build/fuzzer" "--target=$target" "$build/corpus/$target" -max_total_time="$seconds" -timeout=60 \
  -rss_limit_mb=2048 -artifact_prefix="$build/findings/$target-" >"$log" 2>&1; then
  echo "$target is clean: $(grep -E '^#[0-9]+\s+DONE' "$log")"
else
  echo "$target has a finding, in $log: $(grep -E '^SUMMARY|Test unit written' "$log")"
  exit 1
fi
