#!/usr/bin/env bash
# Makes the zip and the installer, and uses each in a clean Wine prefix, away from the build's libraries.
# usage: packages_test.sh CHECKOUT BUILD_FOLDER
set -euo pipefail
wine=$1/scripts/windows/wine build=$2
scratch=$(mktemp -d)
export WINEPREFIX=$scratch/wine LC_ALL=C.UTF-8
trap 'wineserver --kill || true; wineserver --wait; rm -rf "$scratch"' EXIT
trap 'echo "failed at line $LINENO"' ERR
unset WINEPATH
cd "$scratch"

wait_for() {
  for _ in $(seq 300); do
    ! "$@" || return 0
    sleep 0.2
  done
  return 1
}
has_window() { xwininfo -root -tree | grep "$1" >/dev/null; }
has_key() { "$wine" reg query "HKCU\\Software\\$1" &>/dev/null; }
lacks_key() { ! has_key "$1"; }
listing='Microsoft\Windows\CurrentVersion\Uninstall\Waygate'

cpack --config "$build/CPackConfig.cmake" -B packages >/dev/null
"$wine" winecfg /v win10 2>/dev/null

cmake -E tar xf packages/waygate-*-win64.zip
mv waygate-*-win64 '便携 版'
"$wine" '便携 版/bin/waygate.exe' check '便携 版/share/waygate/samples/project' >/dev/null
for library in qt6-base qt6-3d assimp embree libarchive node-iconv yaml-cpp LGPL-3; do
  grep -qi licen "便携 版/licences/$library"*
done

"$wine" packages/waygate-*-win64.exe /S
home=$WINEPREFIX/drive_c/users/$(id -un)
installed=$home/AppData/Local/Programs/Waygate
shortcut="$home/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Waygate.lnk"
[ -s "$shortcut" ]
has_key "$listing"
has_key 'Classes\SystemFileAssociations\.log\shell\Waygate\command'
wineserver --wait
if grep -qi 'Uninstall\\\\Waygate\|wgtrace' "$WINEPREFIX/system.reg"; then
  echo "the installer wrote a key of the machine, which needs an administrator"
  exit 1
fi

# The main job, with the logs on a network share and the programs on another drive.
share=$WINEPREFIX/dosdevices/unc/server/qa
mkdir -p "$share"
waygate() { "$wine" "$installed/bin/waygate.exe" "$@"; }
cp -r "$installed/share/waygate/samples/project" "$share/工程"
waygate run '\\server\qa\工程' flow_seamless_promoted --log '\\server\qa\日志\Client.log' --trace 'C:\flow.wgtrace' >/dev/null
waygate diagnose '\\server\qa\日志' --html '\\server\qa\report.html' --json | grep promoted_loading >/dev/null
waygate triage '\\server\qa\日志' --save '\\server\qa\play_test.db' >/dev/null
waygate set '\\server\qa\工程' levels.crypt.id vault >/dev/null
[ -s "$share/report.html" ]
[ -s "$share/play_test.db" ]
[ -s "$share/工程/levels/vault.yaml" ]

# On a console, and not through a pipe.
script -qec "'$wine' '$installed/bin/waygate.exe' --language zh --help" /dev/null | grep 用法 >/dev/null

x86_64-w64-mingw32-objdump -p "$installed/bin/waygate-editor.exe" | grep 'Subsystem.*GUI' >/dev/null
# Wine 8 opens files only by the machine's associations, so the user's is followed here.
value_of() { "$wine" reg query "HKCU\\Software\\Classes\\$1" /ve | sed -n 's/.*REG_SZ *//p' | tr -d '\r'; }
opening=$(value_of "$(value_of .wgtrace)\\shell\\open\\command")
[[ $opening =~ ^\"(.*)\"\ \"%1\"$ ]]
"$wine" "${BASH_REMATCH[1]}" 'C:\flow.wgtrace' &
wait_for has_window Waygate
wineserver --kill
wineserver --wait
"$wine" "$installed/bin/waygate-editor.exe" '\\server\qa\工程' &
wait_for has_window 'Gull Island'
wineserver --kill
wineserver --wait

echo mine >"$installed/notes.txt"
"$wine" "$installed/Uninstall.exe" /S
wait_for lacks_key "$listing"
lacks_key 'Classes\.wgtrace'
[ ! -e "$shortcut" ]
[ "$(ls "$installed")" = notes.txt ]
