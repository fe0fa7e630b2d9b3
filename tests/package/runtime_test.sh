#!/usr/bin/env bash
# A studio's two ways to link the runtime, with Qt, Embree and Assimp out of reach.
# usage: runtime_test.sh CHECKOUT WAYGATE
set -euo pipefail
checkout=$1 waygate=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
without_editor=(-G Ninja -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 --no-warn-unused-cli)
for package in Qt6 embree assimp; do
  without_editor+=("-DCMAKE_DISABLE_FIND_PACKAGE_$package=ON")
done

plays() {
  timeout 60 "$1" "$checkout/samples/project" harbour summit_to_quay to_crypt >"$scratch/client.log"
  "$waygate" diagnose "$scratch/client.log" --json >"$scratch/report.json"
  [ "$(grep -c '"outcome": *"completed"' "$scratch/report.json")" -eq 2 ]
  grep -q '"mask_path": *"black_screen"' "$scratch/report.json"
}

echo "add_subdirectory"
cmake -S "$checkout/samples/game" -B "$scratch/embedded" "${without_editor[@]}" -DWAYGATE_SOURCE="$checkout"
cmake --build "$scratch/embedded"
plays "$scratch/embedded/minimal_game"

echo "find_package"
cmake --install "$scratch/embedded" --prefix "$scratch/prefix" --component runtime >/dev/null
cmake -S "$checkout/samples/game" -B "$scratch/installed" "${without_editor[@]}" -DCMAKE_PREFIX_PATH="$scratch/prefix"
cmake --build "$scratch/installed"
plays "$scratch/installed/minimal_game"

echo "the smallest host, as the manual shows it"
mkdir "$scratch/smallest"
cp "$checkout/samples/game/CMakeLists.txt" "$scratch/smallest"
touch "$scratch/smallest/game.h"
awk '/^## /{ours = /The smallest host/} /^```/{code = !code; next} ours && code' "$checkout/docs/embedding.md" \
  >"$scratch/smallest/main.cpp"
cmake -S "$scratch/smallest" -B "$scratch/smallest/build" "${without_editor[@]}" -DCMAKE_PREFIX_PATH="$scratch/prefix"
cmake --build "$scratch/smallest/build"
(cd "$checkout" && timeout 60 "$scratch/smallest/build/minimal_game") >"$scratch/client.log"
"$waygate" diagnose "$scratch/client.log" --json >"$scratch/report.json"
grep -q '"outcome": *"completed"' "$scratch/report.json"

echo "every installed header, as standard C++ without exceptions and RTTI"
# With -I, and not as system headers, in which the compiler would let an extension pass.
(cd "$scratch/prefix/include/waygate" && find . -name '*.h' -printf '#include "%P"\n') |
  c++ -std=c++20 -fsyntax-only -pedantic-errors -fno-exceptions -fno-rtti -I"$scratch/prefix/include/waygate" -x c++ -
# -pedantic-errors accepts the extensions that have reserved names, GNU attributes, and POSIX headers.
if grep -rnP '\b__(?!FILE__|LINE__|VA_ARGS__)\w|gnu::|pragma (?!once)|include <(?!waygate/).*\.h>' "$scratch/prefix/include"; then
  exit 1
fi
