#!/usr/bin/env bash
# Makes the .deb and uses what is in it, away from the checkout. In CI, as root, it is really installed.
# usage: deb_test.sh BUILD_FOLDER
set -euo pipefail
build=$1
scratch=$(mktemp -d)
editor=
installed=
clean_up() {
  [ -z "$editor" ] || kill "$editor" 2>/dev/null || true
  [ -z "$installed" ] || dpkg --purge waygate >/dev/null
  rm -rf "$scratch"
}
trap clean_up EXIT
cd "$scratch"

cpack --config "$build/CPackConfig.cmake" -B "$scratch" >/dev/null
dpkg-deb --field waygate_*.deb Depends | grep -q libembree
if [ "${CI:-}" = true ] && [ "$(id -u)" -eq 0 ] && ! dpkg --status waygate &>/dev/null; then
  installed=yes
  # Slim images tell dpkg to leave out manuals.
  dpkg --path-include='/usr/share/*' --install waygate_*.deb
  prefix=/usr
else
  dpkg-deb --extract waygate_*.deb root
  prefix=$scratch/root/usr
fi

for file in applications/waygate.desktop icons/hicolor/scalable/apps/waygate.svg man/man1/waygate.1 doc/waygate/README.md; do
  [ -s "$prefix/share/$file" ] || { echo "the package lacks $file"; exit 1; }
done
if ldd "$prefix/bin/waygate" | grep -E 'Qt6(Gui|Widgets)|libX11'; then
  echo "the command line loads a GUI library"
  exit 1
fi

project=$prefix/share/waygate/samples/project
"$prefix/bin/waygate" run "$project" flow_seamless_promoted --log Client.log >/dev/null
"$prefix/bin/waygate" diagnose Client.log --json | grep promoted_loading
dpkg-deb --field waygate_*.deb Recommends | grep -q node-typescript
echo "class TeleportFlow { Finish() { Log.Info(ELogModule.Net, ELogAuthor.A, 'Teleport finished'); } }" >Flow.ts
"$prefix/bin/waygate" learn Flow.ts --project "$project" | grep 'teleport_finished.*Flow.ts:1'

HOME=$scratch XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch "$prefix/bin/waygate-editor" "$project" &
editor=$!
for _ in $(seq 100); do
  # The project's name reaches the title only once it has loaded.
  if LC_ALL=C.UTF-8 xwininfo -root -tree | grep 'Gull Island' >title; then
    break
  fi
  sleep 0.2
done
[ -s title ] || { echo "the editor did not open the project"; exit 1; }
