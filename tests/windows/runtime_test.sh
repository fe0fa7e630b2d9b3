#!/usr/bin/env bash
# What scripts/test_wine checks, once it has built the programs.
# usage: runtime_test.sh CHECKOUT LINUX_PROGRAMS WINDOWS_PROGRAMS
set -euo pipefail
checkout=$1 linux=$2 windows=$3
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$scratch"' EXIT
wine=$checkout/scripts/windows/wine
unset DISPLAY WAYLAND_DISPLAY
cd "$scratch"
cp -r "$checkout/samples/project" 工程
printf 'born: [0, 0, 0]\r\ngeometry: [{id: 地面, box: {center: [0, 0, -50], size: [9000, 9000, 100]}}]\r\n' >工程/levels/地牢.yaml

"$linux/seeded_game" >linux.log
timeout 300 "$wine" "$windows/seeded_game.exe" >wine.log
cmp linux.log wine.log
for words in completed 坠落重生 地牢; do
  grep -q "$words" wine.log
done
echo "the same $(wc -l <wine.log) lines on Linux and under Wine"

timeout 60 "$linux/waygate" listen --port 0 --once --json >report.json 2>listen.err &
listener=$!
until port=$(grep -soP '127\.0\.0\.1\D+\K\d+' listen.err); do
  kill -0 "$listener"
  sleep 0.1
done
cp -r "$checkout/samples/project" project
timeout 60 "$wine" "$windows/minimal_game.exe" --link "$port" project harbour summit_to_quay >/dev/null
wait "$listener"
grep -q '"outcome": *"completed"' report.json
echo "a teleport under Wine reached waygate listen"
