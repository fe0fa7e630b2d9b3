#!/usr/bin/env bash
# Every sample scenario, and each command that reports, must give the same bytes under Wine as on Linux.
# usage: same_bytes_test.sh CHECKOUT LINUX_WAYGATE WINDOWS_WAYGATE
set -euo pipefail
checkout=$1 linux=$2 windows=$3
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# record NAME ARGUMENT... keeps what the command prints, and its exit status.
record() {
  local status=0
  "${waygate[@]}" "${@:2}" >"out/$1" 2>>errors </dev/null || status=$?
  [ "$status" -le 1 ] || { cat errors; exit 1; }
  echo "$1 $status" >>out/statuses
}

use_everything() (
  mkdir -p "$scratch/$1/out"
  cd "$scratch/$1"
  waygate=("${@:2}")
  cp -r "$checkout/samples/project" 工程
  cp -r "$checkout/samples/logs" logs
  for file in 工程/scenarios/*.yaml; do
    name=$(basename "$file" .yaml)
    record "$name.json" run 工程 "$name" --json --log "out/$name.log" --trace "out/$name.wgtrace"
  done
  record check.json check 工程 --json
  record explore.json explore 工程 --runs 300 --json
  record diagnose.txt diagnose logs/party --language zh --html out/report.html --csv out/episodes.csv
  record triage.json triage logs --json
  sed -i -E "s#(.:)?$PWD/##g" out/triage.json # it has whole paths
  record export.txt export 工程 --out out/tables
  record set.txt set 工程 levels.crypt.id 地窖
  cp -r 工程 out
)

use_everything linux "$linux"
use_everything wine "$checkout/scripts/windows/wine" "$windows"
diff -r "$scratch"/{linux,wine}/out
echo "$(find "$scratch/wine/out" -type f | wc -l) files are the same on Linux and under Wine"
