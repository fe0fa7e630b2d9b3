#!/usr/bin/env bash
# Runs the commands that the manual shows, page by page, and follows its links.
# A command with a placeholder (PROJECT, MyGame, [OPTION]) or one that waits for a game cannot be run as it stands.
# usage: manual_test.sh CHECKOUT PROGRAM_FOLDER
set -euo pipefail
checkout=$1
PATH=$2:$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
ran=0 failed=0

for page in "$checkout"/README.md "$checkout"/docs/*.md; do
  folder=$scratch/$(basename "$page")
  mkdir "$folder"
  cp -r "$checkout/samples" "$folder"
  while read -r command; do
    ran=$((ran + 1))
    # Status 1 is a finding, which some examples are there to show.
    (cd "$folder" && bash -c "$command") >"$scratch/output" 2>&1 </dev/null || [ $? -eq 1 ] || {
      echo "$page: $command"
      tail -n 3 "$scratch/output"
      failed=$((failed + 1))
    }
  done < <(grep -E '^ *waygate [a-z]+ ' "$page" | grep -vE ' [A-Z]{3,}\b|MyGame| \[-|waygate listen' || true)

  while read -r target; do
    [ -e "$(dirname "$page")/$target" ] || {
      echo "$page: no such file: $target"
      failed=$((failed + 1))
    }
  done < <(grep -oE '\]\([^)#: ]+[)#]' "$page" | sed -E 's/^\]\(//; s/.$//' || true)
done

echo "$ran commands run, $failed faults"
[ "$ran" -ge 5 ] && [ "$failed" -eq 0 ]
