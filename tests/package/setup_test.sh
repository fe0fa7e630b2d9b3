#!/usr/bin/env bash
# scripts/setup on made-up systems. Their PATH holds only stand-ins for the package tools, so nothing is installed.
# usage: setup_test.sh CHECKOUT
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp "$1/scripts/setup" "$scratch"
echo "build libone-dev libtwo-dev" >"$scratch/packages.txt"
mkdir "$scratch/bin"
for tool in bash dirname env sed tr; do
  ln -s "$(command -v "$tool")" "$scratch/bin"
done

stand_in() {
  { echo "#!$BASH" && cat; } >"$scratch/bin/$1"
  chmod +x "$scratch/bin/$1"
}

# expect STATUS WHAT_IT_SAYS WHAT_RAN_AS_ROOT; the last two are patterns.
expect() {
  local status=0 said ran
  : >"$scratch/as_root"
  said=$(CXX='' LOG=$scratch/as_root PATH=$scratch/bin "$scratch/setup" 2>&1) || status=$?
  ran=$(<"$scratch/as_root")
  # shellcheck disable=SC2053
  [[ $status == "$1" && $said == $2 && $ran == $3 ]] || {
    echo "line ${BASH_LINENO[0]}: status $status; said: $said; as root: $ran"
    exit 1
  }
}

echo "a system with no apt"
stand_in cmake </dev/null
stand_in c++ </dev/null
expect 2 "*libone-dev libtwo-dev*again: ninja" ""
stand_in ninja </dev/null
expect 0 "*equivalents: libone-dev libtwo-dev" ""

stand_in id <<<'echo 1000'
stand_in sudo <<'END'
echo "$*" >>"$LOG"
END
stand_in dpkg-query <<'END'
echo -e "$PACKAGES"
END
stand_in apt-get <<'END'
[ "$1" != indextargets ] || { echo -n "$LISTS" && exit; }
for package in "${@:3}"; do [[ " $OFFERED " == *" $package "* ]] || exit 100; done
END
export PACKAGES OFFERED="libone-dev libtwo-dev" LISTS=some

echo "a package that another provides"
PACKAGES="installed libone-dev \ninstalled libmerged-dev libzero-dev, libtwo-dev (= 6.8)"
expect 0 "" ""

echo "a package that was removed"
PACKAGES="installed libone-dev \nconfig-files libtwo-dev "
expect 0 "Installing: libtwo-dev" "apt-get update*recommends libtwo-dev"

echo "an apt that does not know one of the names"
PACKAGES="" OFFERED=libone-dev
expect 0 "*equivalents: libtwo-dev" "apt-get update*recommends libone-dev"
PACKAGES="installed libone-dev "
expect 0 "*equivalents: libtwo-dev" ""

echo "an apt with no lists yet"
LISTS=""
expect 0 "*equivalents: libtwo-dev" "apt-get update -qq"
